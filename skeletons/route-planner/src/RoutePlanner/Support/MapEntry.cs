using System;

namespace RoutePlannerSupport;

/// <summary>A key and its value, of any types.</summary>
public interface IMapEntry
{
    (object? Key, object? Value) Pair { get; }
}

/// <summary>A key and its value. Setting the value of a map's entry changes the map.</summary>
[JavaName("java.util.AbstractMap$SimpleEntry")]
public class MapEntry<TKey, TValue> : IMapEntry
{
    private readonly TKey _key = default!;
    private TValue _value = default!;

    public MapEntry(TKey key, TValue value) => (_key, _value) = (key, value);

    public MapEntry(MapEntry<TKey, TValue> entry)
        : this(entry.Key, entry.Value)
    {
    }

    protected MapEntry()
    {
    }

    public virtual TKey Key => _key;

    public virtual TValue Value => _value;

    (object? Key, object? Value) IMapEntry.Pair => (Key, Value);

    public virtual TValue SetValue(TValue value)
    {
        (value, _value) = (_value, value);
        return value;
    }

    public override bool Equals(object? obj) =>
        obj is IMapEntry { Pair: var other } && Equality.AreEqual(Key, other.Key)
            && Equality.AreEqual(Value, other.Value);

    public override int GetHashCode() => Equality.Hash(Key) ^ Equality.Hash(Value);

    public override string ToString() => JavaText.Of($"{Key}={Value}");
}

/// <summary>An entry whose value cannot be set.</summary>
public class FixedEntry<TKey, TValue>(TKey key, TValue value) : MapEntry<TKey, TValue>(key, value)
{
    public FixedEntry(MapEntry<TKey, TValue> entry)
        : this(entry.Key, entry.Value)
    {
    }

    public override TValue SetValue(TValue value) => throw new NotSupportedException();
}
