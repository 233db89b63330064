using System;
using System.Collections.Generic;
using System.Linq;

namespace LendingLibrarySupport;

/// <summary>Gathers a sequence as Java's <c>Collectors</c> do.</summary>
public static class Collectors
{
    public static IList<T> ToMutableList<T>(this IEnumerable<T> items) => items.ToList();

    public static string Joined(this IEnumerable<string?> items, string separator = "", string prefix = "", string suffix = "") =>
        prefix + Strings.Join(separator, items) + suffix;

    public static IDictionary<TKey, IList<T>> GroupInto<T, TKey>(this IEnumerable<T> items, Func<T, TKey> key) =>
        items.GroupInto(key, ToMutableList);

    public static IDictionary<TKey, TGroup> GroupInto<T, TKey, TGroup>(
        this IEnumerable<T> items, Func<T, TKey> key, Func<IEnumerable<T>, TGroup> collect) =>
        items.GroupInto(key, () => new HashMap<TKey, TGroup>(), collect);

    public static TMap GroupInto<T, TKey, TGroup, TMap>(this IEnumerable<T> items, Func<T, TKey> key,
        Func<TMap> create, Func<IEnumerable<T>, TGroup> collect)
    {
        var result = create();
        var map = result.AsMapOf<TKey, TGroup>();

        // The result decides which keys are the same.
        IDictionary<TKey, List<T>> groups = map is TreeMap<TKey, TGroup> sorted
            ? new TreeMap<TKey, List<T>>(sorted.Comparator())
            : new LinkedHashMap<TKey, List<T>>();
        items.ForEach(item =>
            groups.ComputeIfAbsent(key(item).NotNull("element cannot be mapped to a null key"), _ => []).Add(item));
        groups.ForEachPair((k, group) => map.PutIfAbsent(k, map.Compute(k, (_, _) => collect(group))));
        return result;
    }
}
