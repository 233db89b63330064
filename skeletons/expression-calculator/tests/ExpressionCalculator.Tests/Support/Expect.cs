using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading.Tasks;
using NUnit.Framework;
using NUnit.Framework.Constraints;

namespace ExpressionCalculatorSupport;

/// <summary>Assertions about how a piece of code ends.</summary>
public static class Expect
{
    public static Exception Throws(Type type, Action body, string? message = null)
    {
        // Assert.Catch also makes NUnit forget any assertion that failed inside the body.
        Exception thrown = Assert.Catch(() => body(), "{0}", message ?? $"Expected {type.Name}.")!;
        return Exceptions.IsInstance(type, thrown)
            ? thrown
            : throw Failure(message, $"Expected {type.Name}, but {thrown.GetType().Name} was thrown.", thrown);
    }

    public static T Throws<T>(Type type, Action body, string? message = null) => (T)(object)Throws(type, body, message);

    private static AssertionException Failure(string? message, string detail, Exception? cause = null) =>
        new(message is null ? detail : $"{message}: {detail}", cause);
}
