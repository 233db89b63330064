using System;
using System.Collections.Generic;

namespace LendingLibrarySupport;

/// <summary>A hash map that iterates in order of insertion, or of last use.</summary>
[JavaName("java.util.LinkedHashMap")]
public class LinkedHashMap<TKey, TValue> : HashMap<TKey, TValue>
{
    private readonly bool _accessOrder;
    private Node? _oldest;
    private Node? _newest;

    public LinkedHashMap()
    {
    }

    public LinkedHashMap(int capacity, float loadFactor = 0.75f, bool accessOrder = false)
        : base(capacity, loadFactor) => _accessOrder = accessOrder;

    public LinkedHashMap(IDictionary<TKey, TValue> other)
        : base(other)
    {
    }

    public override object Clone()
    {
        var copy = new LinkedHashMap<TKey, TValue>(Count, accessOrder: _accessOrder);
        copy.PutAll(this);
        return copy;
    }

    protected virtual bool RemoveEldestEntry(MapEntry<TKey, TValue> eldest) => false;

    private protected override Node? After(Node? node) => node is null ? _oldest : node.Newer;

    private protected override Node Accessed(Node node)
    {
        if (_accessOrder && node != _newest)
        {
            Detach(node);
            Append(node);
            Changed();
        }

        return node;
    }

    private protected override void Added(Node node)
    {
        Append(node);
        if (_oldest is { } eldest && RemoveEldestEntry(eldest) && eldest == _oldest)
        {
            Unlink(eldest);
        }
    }

    private protected override TValue Unlink(Node node)
    {
        Detach(node);
        return base.Unlink(node);
    }

    private void Append(Node node)
    {
        (node.Older, node.Newer) = (_newest, null);
        (_newest is null ? ref _oldest : ref _newest.Newer) = node;
        _newest = node;
    }

    private void Detach(Node node)
    {
        (node.Older is null ? ref _oldest : ref node.Older.Newer) = node.Newer;
        (node.Newer is null ? ref _newest : ref node.Newer.Older) = node.Older;
    }
}
