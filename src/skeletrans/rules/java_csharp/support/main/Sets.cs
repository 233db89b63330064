using System;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>Java's set factories.</summary>
public static class Sets
{
    public static ISet<T> Of<T>(params T[] items)
    {
        var set = CopyOf(items);
        return set.Count == items.Length ? set : throw new ArgumentException("duplicate element");
    }

    public static ISet<T> CopyOf<T>(IEnumerable<T> items) =>
        Unmodifiable.Set(items.Select(item => item.NotNull()).ToSet());

    public static ISet<T> Single<T>(T item) => Unmodifiable.Set(new HashSet<T>(ValueComparer<T>.Instance) { item });

    public static ISet<T> ToSet<T>(this IEnumerable<T> items) => items.ToHashSet(ValueComparer<T>.Instance);
}
