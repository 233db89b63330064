using System;
using System.Collections.Generic;

namespace RoutePlannerSupport;

/// <summary>Builds and applies comparisons as Java's <c>Comparator</c> does. A null one is the natural order.</summary>
public static class Comparators
{
    public static Comparison<T> Natural<T>() => (left, right) => Ordering.Compare(left, right);

    public static Comparison<T> Descending<T>(Comparison<T>? order = null) => (order ?? Natural<T>()).Reversed();

    public static Comparison<T> By<T, TKey>(Func<T, TKey> key, Comparison<TKey>? order = null)
    {
        key.NotNull();
        order ??= Natural<TKey>();
        return (left, right) => order(key(left), key(right));
    }

    public static Comparison<T> Reversed<T>(this Comparison<T> order) => (left, right) => order(right, left);
}
