using System;

namespace Support;

/// <summary>Combines delegates as the default methods of Java's functional interfaces do.</summary>
public static class Functions
{
    public static Func<T, T> Identity<T>() => value => value;

    public static Func<T, bool> IsEqualTo<T>(object? expected) => value => Equality.AreEqual(expected, value);

    public static Func<T, T, T> MinBy<T>(Comparison<T> order) =>
        (left, right) => Comparators.Smaller(left, right, order);

    public static Func<T, T, T> MaxBy<T>(Comparison<T> order) =>
        (left, right) => Comparators.Larger(left, right, order);

    public static Func<T, TResult> AndThen<T, TMiddle, TResult>(this Func<T, TMiddle> first, Func<TMiddle, TResult> second) =>
        value => second(first(value));

    public static Func<T1, T2, TResult> AndThen<T1, T2, TMiddle, TResult>(
        this Func<T1, T2, TMiddle> first, Func<TMiddle, TResult> second) =>
        (left, right) => second(first(left, right));

    public static Func<T, TResult> Compose<T, TMiddle, TResult>(this Func<TMiddle, TResult> second, Func<T, TMiddle> first) =>
        first.AndThen(second);

    // Delegate.Combine refuses delegates that agree only through variance, hence the new ones.
    public static Action<T> AndThen<T>(this Action<T> first, Action<T> second) =>
        new Action<T>(first.Invoke) + second.Invoke;

    public static Action<T1, T2> AndThen<T1, T2>(this Action<T1, T2> first, Action<T1, T2> second) =>
        new Action<T1, T2>(first.Invoke) + second.Invoke;

    public static Func<T, bool> AndAlso<T>(this Func<T, bool> first, Func<T, bool> second) =>
        value => first(value) && second(value);

    public static Func<T, bool> OrElseTest<T>(this Func<T, bool> first, Func<T, bool> second) =>
        value => first(value) || second(value);

    public static Func<T, bool> Negated<T>(this Func<T, bool> condition) => value => !condition(value);

    public static Func<T1, T2, bool> AndAlso<T1, T2>(this Func<T1, T2, bool> first, Func<T1, T2, bool> second) =>
        (x, y) => first(x, y) && second(x, y);

    public static Func<T1, T2, bool> OrElseTest<T1, T2>(this Func<T1, T2, bool> first, Func<T1, T2, bool> second) =>
        (x, y) => first(x, y) || second(x, y);

    public static Func<T1, T2, bool> Negated<T1, T2>(this Func<T1, T2, bool> condition) => (x, y) => !condition(x, y);
}
