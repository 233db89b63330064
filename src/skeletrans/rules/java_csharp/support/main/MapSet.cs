using System;
using System.Collections.Generic;

namespace Support;

/// <summary>A set that keeps its members as the keys of a map, and so has that map's order and thread safety.</summary>
public class MapSet<T>(IDictionary<T, bool?> map) : AbstractSet<T>
{
    public override int Count => map.Count;

    public override bool IsReadOnly => map.IsReadOnly;

    public override bool Add(T item) => map.Put(item, true) is null;

    public override bool Contains(object? item) => map.HasKey(item);

    public override bool Remove(object? item) => map.RemoveKey(item) is not null;

    public override void Clear() => map.Clear();

    public override IIterator<T> Iterator() => map.KeySet().Iterator();
}
