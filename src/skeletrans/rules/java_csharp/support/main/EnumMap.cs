using System;
using System.Collections.Generic;

namespace Support;

/// <summary>A map in the order of its enum keys.</summary>
[JavaName("java.util.EnumMap")]
public class EnumMap<TKey, TValue> : TreeMap<TKey, TValue>
{
    public EnumMap()
    {
    }

    public EnumMap(IDictionary<TKey, TValue> other)
        : base(other)
    {
    }

    public override TValue Put(TKey key, TValue value) => base.Put(key.NotNull(), value);

    public override object Clone() => new EnumMap<TKey, TValue>(this);

    protected override MapEntry<TKey, TValue>? Find(object? key) => key is TKey ? base.Find(key) : null;
}
