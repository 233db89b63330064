using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using NUnit.Framework.Constraints;

namespace RoutePlannerSupport;

/// <summary>
/// Constraints that compare by <c>Equals</c> alone: NUnit's own also equates 1 with 1L, and any two collections.
/// </summary>
public static class Equal
{
    public static Constraint To(object? expected) => Satisfying(expected, Equality.AreEqual);

    public static Constraint To(double expected, double tolerance) =>
        Satisfying(expected, (_, actual) => IsClose(expected, (double)actual, tolerance));

    public static Constraint To(float expected, float tolerance) =>
        Satisfying(expected, (_, actual) => expected.Equals(actual) || Math.Abs(expected - (float)actual) <= tolerance);

    public static bool IsClose(double expected, double actual, double tolerance) =>
        expected.Equals(actual) || Math.Abs(expected - actual) <= tolerance;

    private static Constraint Satisfying(object? expected, Func<object, object, bool> test)
    {
        if (expected is null)
        {
            return Is.Null;
        }

        var expectation = new Expectation(expected, test);
        return Is.EqualTo((object)expectation).Using((IEqualityComparer<object>)expectation);
    }

    // Standing in for the expected value keeps NUnit from taking its shortcuts for identity and collections.
    private sealed class Expectation(object expected, Func<object, object, bool> test) : IEqualityComparer<object>
    {
        bool IEqualityComparer<object>.Equals(object? x, object? y) =>
            test(expected, (ReferenceEquals(x, this) ? y : x)!);

        int IEqualityComparer<object>.GetHashCode(object value) => 0;

        public override string ToString() =>
            expected is Array items ? JavaText.Of(items.Cast<object>().ToList()) : JavaText.Of(expected);
    }
}
