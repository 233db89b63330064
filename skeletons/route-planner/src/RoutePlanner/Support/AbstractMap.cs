using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace RoutePlannerSupport;

/// <summary>A dictionary that is defined by Java's operations, from which .NET's follow.</summary>
public interface ICustomMap<TKey, TValue> : IDictionary<TKey, TValue>
{
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => KeySet();

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => TryGetValue(key, out var value) ? value : throw new KeyNotFoundException();
        set => Put(key, value);
    }

    TValue Get(object? key);

    TValue Put(TKey key, TValue value);

    TValue RemoveKey(object? key);

    bool HasKey(object? key);

    void PutAll(IDictionary<TKey, TValue> other);

    ISet<TKey> KeySet();

    ISet<MapEntry<TKey, TValue>> EntrySet();

    /// <summary>Stores the result of <c>compute</c> or <c>merge</c>, which a hash map places differently.</summary>
    void PutComputed(TKey key, TValue value) => Put(key, value);

    bool IDictionary<TKey, TValue>.ContainsKey(TKey key) => HasKey(key);

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) =>
        Put(key, HasKey(key) ? throw new ArgumentException("The key is present.") : value);

    bool IDictionary<TKey, TValue>.Remove(TKey key)
    {
        var found = HasKey(key);
        RemoveKey(key);
        return found;
    }

    bool IDictionary<TKey, TValue>.TryGetValue(TKey key, out TValue value) =>
        (value = Get(key)) is not null || HasKey(key);

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.Key, pair.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) =>
        HasKey(pair.Key) && Equality.AreEqual(Get(pair.Key), pair.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Contains(pair) && Remove(pair.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
        this.ForEach(pair => array[arrayIndex++] = pair);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        EntrySet().Select(entry => KeyValuePair.Create(entry.Key, entry.Value)).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

/// <summary>A map that needs only its entries, and <see cref="Put"/> if it can grow.</summary>
public abstract class AbstractMap<TKey, TValue> : ICustomMap<TKey, TValue>
{
    public virtual int Count => EntrySet().Count;

    public virtual bool IsReadOnly => false;

    public virtual ICollection<TValue> Values => new ValueView(this);

    public TValue this[TKey key]
    {
        get => Get(key) is var value && (value is not null || HasKey(key)) ? value : throw new KeyNotFoundException();
        set => Put(key, value);
    }

    public abstract ISet<MapEntry<TKey, TValue>> EntrySet();

    public virtual ISet<TKey> KeySet() => new KeyView(this);

    public virtual bool IsEmpty() => Count == 0;

    public virtual TValue Get(object? key) => Find(key) is { } entry ? entry.Value : default!;

    public virtual bool HasKey(object? key) => Find(key) is not null;

    public bool ContainsKey(TKey key) => HasKey(key);

    public virtual bool HasValue(object? value) => Values.ContainsItem(value);

    public virtual TValue Put(TKey key, TValue value) => throw new NotSupportedException();

    public virtual void PutComputed(TKey key, TValue value) => Put(key, value);

    public virtual void PutAll(IDictionary<TKey, TValue> other)
    {
        CollectionOperations.Writable(this);
        other.ToArray().ForEach(pair => Put(pair.Key, pair.Value));
    }

    public virtual TValue RemoveKey(object? key)
    {
        CollectionOperations.Writable(this);
        var value = Get(key);
        EntrySet().RemoveIf(entry => Equality.AreEqual(key, entry.Key));
        return value;
    }

    public virtual void Clear() => EntrySet().RemoveIf(_ => true);

    public override bool Equals(object? obj) => Equality.ContentsEqual(this, obj);

    public override int GetHashCode() => Equality.HashContents(this);

    public override string ToString() => JavaText.Inherited(this);

    protected virtual MapEntry<TKey, TValue>? Find(object? key) =>
        EntrySet().FirstOrDefault(entry => Equality.AreEqual(key, entry.Key));

    /// <summary>The entry set of a map that overrides <see cref="Count"/>.</summary>
    protected ISet<MapEntry<TKey, TValue>> Entries(Func<IIterator<MapEntry<TKey, TValue>>> iterator) =>
        new EntryView(this, iterator);

    private sealed class EntryView(AbstractMap<TKey, TValue> map, Func<IIterator<MapEntry<TKey, TValue>>> iterator)
        : AbstractSet<MapEntry<TKey, TValue>>
    {
        public override int Count => map.Count;

        public override bool IsReadOnly => map.IsReadOnly;

        public override IIterator<MapEntry<TKey, TValue>> Iterator() => iterator();
    }

    private sealed class KeyView(AbstractMap<TKey, TValue> map) : AbstractSet<TKey>
    {
        public override int Count => map.Count;

        public override bool IsReadOnly => map.IsReadOnly;

        public override bool Contains(object? item) => map.HasKey(item);

        public override bool Remove(object? item)
        {
            using var held = new CollectionLock(map);
            var count = Count;
            map.RemoveKey(item);
            return Count != count;
        }

        public override IIterator<TKey> Iterator() => map.EntrySet().Iterator().Mapped(entry => entry.Key);
    }

    private sealed class ValueView(AbstractMap<TKey, TValue> map) : AbstractCollection<TValue>
    {
        public override int Count => map.Count;

        public override bool IsReadOnly => map.IsReadOnly;

        public override IIterator<TValue> Iterator() => map.EntrySet().Iterator().Mapped(entry => entry.Value);
    }
}
