using System;
using System.Collections.Generic;

namespace Support;

/// <summary>A hash map that compares its keys by identity.</summary>
[JavaName("java.util.IdentityHashMap")]
public class IdentityHashMap<TKey, TValue> : HashMap<TKey, TValue>
{
    public IdentityHashMap(int capacity = 16)
        : base(capacity)
    {
    }

    public IdentityHashMap(IDictionary<TKey, TValue> other)
        : base(other)
    {
    }

    public override object Clone() => new IdentityHashMap<TKey, TValue>(this);

    protected override int HashOf(object? key) => Equality.IdentityHash(key);

    // A value is boxed anew at each use, so it has no identity to compare.
    protected override bool KeysEqual(object? left, object? right) =>
        left is ValueType ? left.Equals(right) : Equality.AreSame(left, right);
}
