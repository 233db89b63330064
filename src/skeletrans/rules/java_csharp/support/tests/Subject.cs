using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using NUnit.Framework;

namespace Support;

/// <summary>A value under test, with checks that can be chained. These apply to any value.</summary>
public sealed partial class Subject(object? actual, string? description = null)
{
    private object? Actual => actual;

    public static Subject Of(object? actual) => new(actual);

    public static Subject OfThrown(Action body) =>
        new(Caught(body) ?? throw new AssertionException("Expected the code to throw."));

    public static Exception? Caught(Action body)
    {
        try
        {
            body();
            return null;
        }
        catch (Exception thrown)
        {
            return thrown;
        }
    }

    public Subject As(string text, params object[] arguments) =>
        new(actual, arguments.Length == 0 ? text : JavaText.Format(text, arguments));

    public Subject IsEqualTo(object? expected) => Check(Inspect.DeepEqual(actual, expected), "to equal", expected);

    public Subject IsNotEqualTo(object? other) => Check(!Inspect.DeepEqual(actual, other), "not to equal", other);

    /// <summary>Truth's equality, in which integers of different widths can be equal.</summary>
    public Subject IsLooselyEqualTo(object? other, bool wanted) =>
        Check(Inspect.DeepEqual(Widened(actual), Widened(other)) == wanted, wanted ? "to equal" : "not to equal",
            other);

    public Subject IsSameAs(object? expected) =>
        Check(Equality.AreSame(actual, expected), "to be the instance", expected);

    public Subject IsNotSameAs(object? other) =>
        Check(!Equality.AreSame(actual, other), "not to be the instance", other);

    public Subject IsNull() => IsEqualTo(null);

    public Subject IsNotNull() => Check(actual is not null, "not to be", null);

    public Subject IsTrue() => IsEqualTo(true);

    public Subject IsFalse() => IsEqualTo(false);

    public Subject IsInstanceOf(Type type) => Check(RuntimeTypes.Accepts(type, actual), "to be a", type);

    public Subject IsNotInstanceOf(Type type) =>
        IsNotNull().Check(!RuntimeTypes.Accepts(type, actual), "not to be a", type);

    public Subject IsExactlyInstanceOf(Type type) => Check(actual?.GetClass() == type, "to be exactly a", type);

    public Subject IsIn(IEnumerable values) => Check(Has(Inspect.Items(values), actual), "to be among", values);

    public Subject IsNotIn(IEnumerable values) => Check(!Has(Inspect.Items(values), actual), "not to be among", values);

    public Subject HasToString(string text) => Check(Value<object>().ToText() == text, "to read", text);

    public Subject HasSameHashCodeAs(object other) =>
        Check(Value<object>().ValueHash() == other.ValueHash(), "to hash like", other);

    public Subject Passes<T>(Func<T, bool> test) => Check(test((T)actual!), "to match", "the predicate");

    public Subject Satisfies<T>(params Action<T>[] checks)
    {
        Array.ForEach(checks, check => check((T)actual!));
        return this;
    }

    public Subject Extract<T>(Func<T, object?> extract) => new(extract(Value<T>()), description);

    public Subject IsGreaterThan(object bound) => Check(CompareWith(bound) > 0, "to be greater than", bound);

    public Subject IsGreaterThanOrEqualTo(object bound) => Check(CompareWith(bound) >= 0, "to be at least", bound);

    public Subject IsLessThan(object bound) => Check(CompareWith(bound) < 0, "to be less than", bound);

    public Subject IsLessThanOrEqualTo(object bound) => Check(CompareWith(bound) <= 0, "to be at most", bound);

    public Subject IsEqualByComparingTo(object other) => Check(CompareWith(other) == 0, "to compare equal to", other);

    public Subject IsNotEqualByComparingTo(object other) =>
        Check(CompareWith(other) != 0, "not to compare equal to", other);

    public Subject IsCloseInTime(object other, (long Amount, ChronoUnit Unit) offset) =>
        Check(Math.Abs(offset.Unit.Between(Value<object>(), other)) <= offset.Amount, "to be close to", other);

    /// <summary>The value of a getter or field, by its Java name. Dots lead further in.</summary>
    public Subject Member(string path) => new(Inspect.Member(Value<object>(), path), description);

    public Subject HoldsValue(object? expected) =>
        Also(Of(Value<object>().GetType().GetMethod("Get")!.Invoke(actual, null)).IsEqualTo(expected));

    public Subject IsBetween(object low, object high) => IsGreaterThanOrEqualTo(low).IsLessThanOrEqualTo(high);

    public Subject IsZero() => Check(Number == 0, "to be", 0);

    public Subject IsNotZero() => Check(Number != 0, "not to be", 0);

    public Subject IsOne() => Check(Number == 1, "to be", 1);

    public Subject IsPositive() => Check(Number > 0, "to be", "positive");

    public Subject IsNegative() => Check(Number < 0, "to be", "negative");

    public Subject IsNotPositive() => Check(Number <= 0, "not to be", "positive");

    public Subject IsNotNegative() => Check(Number >= 0, "not to be", "negative");

    public Subject IsNaN() => Check(double.IsNaN(Number), "to be", double.NaN);

    public Subject IsCloseTo(object expected, object offset) =>
        Check(Equal.IsClose(ToDouble(expected), Number, ToDouble(offset)), $"to be within {offset} of", expected);

    public Subject IsPresent() => Check(Inspect.Property(Value<object>(), "IsPresent") is true, "to be", "present");

    public Subject IsNotPresent() => Check(Inspect.Property(Value<object>(), "IsPresent") is false, "to be", "empty");

    public Subject Content() => new(IsPresent().Actual!.GetType().GetMethod("Get")!.Invoke(actual, null), description);

    public Subject HasValue(object expected) => Also(Content().IsEqualTo(expected));

    public Subject Message() => new(Value<Exception>().GetMessage(), description);

    public Subject Cause() => new(Value<Exception>().InnerException, description);

    public Subject RootCause() => new(Cause().Value<Exception>().GetBaseException(), description);

    public Subject HasMessage(string? text, params object[] arguments) =>
        Also(Message().IsEqualTo(arguments.Length == 0 ? text : JavaText.Format(text!, arguments)));

    public Subject HasMessageContaining(string part, params object[] arguments) =>
        Also(Message().ContainsText(arguments.Length == 0 ? part : JavaText.Format(part, arguments)));

    public Subject HasMessageStartingWith(string prefix) => Also(Message().StartsWithText(prefix));

    public Subject HasMessageEndingWith(string suffix) => Also(Message().EndsWithText(suffix));

    public Subject HasMessageMatching(string pattern) => Also(Message().MatchesText(pattern));

    public Subject HasCauseInstanceOf(Type type) => Also(Cause().IsInstanceOf(type));

    public Subject HasRootCauseInstanceOf(Type type) => Also(RootCause().IsInstanceOf(type));

    public Subject HasCause(Exception? cause) =>
        cause is null
            ? HasNoCause()
            : Also(Cause().IsExactlyInstanceOf(cause.GetClass()).HasMessage(cause.GetMessage()));

    public Subject HasCauseExactlyInstanceOf(Type type) => Also(Cause().IsExactlyInstanceOf(type));

    public Subject HasRootCauseMessage(string? text, params object[] arguments) =>
        Also(RootCause().HasMessage(text, arguments));

    public Subject HasMessageContainingAll(params string[] parts) => Also(Message().ContainsText(parts));

    public Subject AsString() => new(Value<object>().ToText(), description);

    public Subject HasNoCause() => Also(Cause().IsNull());

    private double Number => ToDouble(Value<object>());

    private static double ToDouble(object number) => double.Parse(JavaText.Of(number), CultureInfo.InvariantCulture);

    private static object? Widened(object? value) =>
        value is sbyte or short or char or int ? Convert.ToInt64(value, CultureInfo.InvariantCulture) : value;

    private static bool Has(List<object?> items, object? wanted) => items.Any(item => Inspect.DeepEqual(item, wanted));

    private static string Show(object? value) => JavaText.Of(value is Array items ? Inspect.Items(items) : value);

    private T Value<T>() => (T)IsNotNull().Actual!;

    private int CompareWith(object bound) => Ordering.Compare(Value<object>(), bound);

    private Subject Also(Subject _) => this;

    private Subject Check(bool holds, string relation, object? other) =>
        holds
            ? this
            : throw new AssertionException(
                $"{(description is null ? "" : $"[{description}] ")}Expected {Show(actual)} {relation} {Show(other)}");
}
