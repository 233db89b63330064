using System;
using System.Collections.Generic;
using System.Linq;

namespace RoutePlannerSupport;

/// <summary>Java's map factories and operations: a missing key gives null, and a change gives the old value.</summary>
public static class Maps
{
    public static TValue Get<TKey, TValue>(this IDictionary<TKey, TValue> map, object? key) => Custom(map).Get(key);

    public static bool HasKey<TKey, TValue>(this IDictionary<TKey, TValue> map, object? key) => Custom(map).HasKey(key);

    public static TValue Put<TKey, TValue>(this IDictionary<TKey, TValue> map, TKey key, TValue value) =>
        Custom(map).Put(key, value);

    public static TValue RemoveKey<TKey, TValue>(this IDictionary<TKey, TValue> map, object? key) =>
        Custom(map).RemoveKey(key);

    public static ISet<TKey> KeySet<TKey, TValue>(this IDictionary<TKey, TValue> map) => Custom(map).KeySet();

    public static ISet<MapEntry<TKey, TValue>> EntrySet<TKey, TValue>(this IDictionary<TKey, TValue> map) =>
        Custom(map).EntrySet();

    public static void ForEachPair<TKey, TValue>(this IDictionary<TKey, TValue> map, Action<TKey, TValue> action) =>
        map.EntrySet().ForEach(entry => action(entry.Key, entry.Value));

    public static TValue GetOrDefault<TKey, TValue>(this IDictionary<TKey, TValue> map, object? key, TValue fallback)
    {
        using var held = new CollectionLock(map);
        return map.Get(key) ?? (map.HasKey(key) ? default! : fallback);
    }

    public static TValue ComputeIfAbsent<TKey, TValue>(this IDictionary<TKey, TValue> map, TKey key,
        Func<TKey, TValue> create)
    {
        using var held = Changing(map);
        return map.Get(key) ?? (create(key) is { } value ? Store(map, key, value) : default!);
    }

    private static TValue Store<TKey, TValue>(IDictionary<TKey, TValue> map, TKey key, TValue value)
    {
        if (value is null)
        {
            map.RemoveKey(key);
        }
        else
        {
            Custom(map).PutComputed(key, value);
        }

        return value;
    }

    private static CollectionLock Changing<TKey, TValue>(IDictionary<TKey, TValue> map) =>
        new(CollectionOperations.Writable(map));

    private static ICustomMap<TKey, TValue> Custom<TKey, TValue>(IDictionary<TKey, TValue> map) =>
        map as ICustomMap<TKey, TValue> ?? new DictionaryMap<TKey, TValue>(map.NotNull());

    // Lets C# callers pass any dictionary.
    private sealed class DictionaryMap<TKey, TValue>(IDictionary<TKey, TValue> map) : AbstractMap<TKey, TValue>
    {
        public override int Count => map.Count;

        public override TValue Put(TKey key, TValue value)
        {
            (value, map[key]) = (Get(key), value);
            return value;
        }

        public override TValue RemoveKey(object? key) =>
            key is TKey typed && map.Remove(typed, out var value) ? value : default!;

        public override ISet<MapEntry<TKey, TValue>> EntrySet() =>
            Entries(() => Iterators.Over(map.Keys.ToList().Select(key => Find(key)!), entry => map.Remove(entry.Key)));

        protected override MapEntry<TKey, TValue>? Find(object? key) =>
            key is TKey typed && map.ContainsKey(typed) ? new Entry(map, typed) : null;

        private sealed class Entry(IDictionary<TKey, TValue> map, TKey key) : MapEntry<TKey, TValue>(key, map[key])
        {
            public override TValue SetValue(TValue value) => base.SetValue(map[Key] = value);
        }
    }
}
