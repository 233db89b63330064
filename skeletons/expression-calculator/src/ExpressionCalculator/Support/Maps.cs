using System;
using System.Collections.Generic;
using System.Linq;

namespace ExpressionCalculatorSupport;

/// <summary>Java's map factories and operations: a missing key gives null, and a change gives the old value.</summary>
public static class Maps
{
    public static IDictionary<TKey, TValue> Of<TKey, TValue>(params (TKey Key, TValue Value)[] pairs)
    {
        var map = new HashMap<TKey, TValue>();
        foreach (var (key, value) in pairs)
        {
            map[key.NotNull()] = map.HasKey(key)
                ? throw new ArgumentException(JavaText.Of($"duplicate key: {key}"))
                : value.NotNull();
        }

        return ReadOnly(map);
    }

    public static IDictionary<TKey, TValue> ReadOnly<TKey, TValue>(IDictionary<TKey, TValue> map) =>
        new ReadOnlyMap<TKey, TValue>(map.NotNull());

    public static TValue Get<TKey, TValue>(this IDictionary<TKey, TValue> map, object? key) => Custom(map).Get(key);

    public static bool HasKey<TKey, TValue>(this IDictionary<TKey, TValue> map, object? key) => Custom(map).HasKey(key);

    public static TValue Put<TKey, TValue>(this IDictionary<TKey, TValue> map, TKey key, TValue value) =>
        Custom(map).Put(key, value);

    public static TValue RemoveKey<TKey, TValue>(this IDictionary<TKey, TValue> map, object? key) =>
        Custom(map).RemoveKey(key);

    public static ISet<MapEntry<TKey, TValue>> EntrySet<TKey, TValue>(this IDictionary<TKey, TValue> map) =>
        Custom(map).EntrySet();

    private static ICustomMap<TKey, TValue> Custom<TKey, TValue>(IDictionary<TKey, TValue> map) =>
        map as ICustomMap<TKey, TValue> ?? new DictionaryMap<TKey, TValue>(map.NotNull());

    private sealed class ReadOnlyMap<TKey, TValue>(IDictionary<TKey, TValue> map) : AbstractMap<TKey, TValue>
    {
        public override int Count => map.Count;

        public override bool IsReadOnly => true;

        public override TValue Get(object? key) => map.Get(key);

        public override bool HasKey(object? key) => map.HasKey(key);

        public override ISet<MapEntry<TKey, TValue>> EntrySet() =>
            Entries(() => map.EntrySet().Iterator()
                .Mapped(MapEntry<TKey, TValue> (entry) => new FixedEntry<TKey, TValue>(entry), readOnly: true));
    }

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
