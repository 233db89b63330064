using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace ExpressionCalculatorSupport;

/// <summary>A hash table that accepts a null key, and iterates in the order that Java programs see.</summary>
[JavaName("java.util.HashMap")]
public class HashMap<TKey, TValue> : AbstractMap<TKey, TValue>
{
    private const int CrowdedBucket = 8;
    private readonly float _loadFactor;
    private Node?[] _buckets = [];
    private int _initialBuckets;
    private int _count;
    private int _version;

    public HashMap()
        : this(0, 0.75f) => _initialBuckets = 0;

    public HashMap(int capacity, float loadFactor = 0.75f)
    {
        _initialBuckets = capacity >= 0
            ? BucketsFor(capacity)
            : throw new ArgumentException(JavaText.Of($"Illegal initial capacity: {capacity}"));
        _loadFactor = loadFactor > 0
            ? loadFactor
            : throw new ArgumentException(JavaText.Of($"Illegal load factor: {loadFactor}"));
    }

    public HashMap(IDictionary<TKey, TValue> other)
        : this() => CopyFrom(other);

    public override int Count => _count;

    private int Threshold => (int)(_buckets.Length * _loadFactor);

    public override TValue Put(TKey key, TValue value) => Store(key, value, computed: false);

    public override void PutComputed(TKey key, TValue value) => Store(key, value, computed: true);

    public override void PutAll(IDictionary<TKey, TValue> other) => CopyFrom(other);

    public override TValue Get(object? key) => Find(key) is Node node ? Accessed(node).Value : default!;

    public override TValue RemoveKey(object? key) => Find(key) is Node node ? Unlink(node) : default!;

    public override ISet<MapEntry<TKey, TValue>> EntrySet() => Entries(() => new Cursor(this));

    public virtual object Clone() => new HashMap<TKey, TValue>(this);

    protected virtual int HashOf(object? key) => Equality.Hash(key);

    protected virtual bool KeysEqual(object? left, object? right) => Equality.AreEqual(left, right);

    protected sealed override MapEntry<TKey, TValue>? Find(object? key) => Find(key, Spread(key));

    protected void Changed() => _version++;

    /// <summary>The entry that follows another in iteration, or the first.</summary>
    private protected virtual Node? After(Node? node)
    {
        var next = node?.Next;
        for (var i = node is null ? 0 : Bucket(node.Hash) + 1; next is null && i < _buckets.Length; i++)
        {
            next = _buckets[i];
        }

        return next;
    }

    private protected virtual Node Accessed(Node node) => node;

    private protected virtual void Added(Node node)
    {
    }

    private protected virtual TValue Unlink(Node node)
    {
        ref var link = ref _buckets[Bucket(node.Hash)];
        while (link != node)
        {
            link = ref link!.Next;
        }

        link = node.Next;
        _count--;
        Changed();
        return node.Value;
    }

    private static int BucketsFor(double capacity) =>
        (int)BitOperations.RoundUpToPowerOf2((uint)Math.Clamp(Math.Ceiling(capacity), 1, 1 << 30));

    private int Spread(object? key)
    {
        var hash = HashOf(key);
        return hash ^ (hash >>> 16);
    }

    private int Bucket(int hash) => hash & (_buckets.Length - 1);

    private Node? Find(object? key, int hash)
    {
        var node = _count == 0 ? null : _buckets[Bucket(hash)];
        while (node is not null && !(node.Hash == hash && (ReferenceEquals(key, node.Key) || KeysEqual(key, node.Key))))
        {
            node = node.Next;
        }

        return node;
    }

    private void CopyFrom(IDictionary<TKey, TValue> other)
    {
        if (_buckets.Length == 0 && other.Count > 0)
        {
            _initialBuckets = Math.Max(_initialBuckets, BucketsFor(other.Count / (double)_loadFactor));
        }

        other.ToArray().ForEach(pair => Store(pair.Key, pair.Value, computed: false));
    }

    // Where a new entry goes, and when the table grows, decide the order of iteration.
    private TValue Store(TKey key, TValue value, bool computed)
    {
        if (_buckets.Length == 0 || (computed && _count > Threshold))
        {
            Grow();
        }

        var hash = Spread(key);
        if (Find(key, hash) is { } found)
        {
            return Accessed(found).SetValue(value);
        }

        var node = new Node(key, value, hash);
        var depth = Link(node, first: computed);
        _count++;
        Changed();
        if ((!computed && _count > Threshold) || (depth >= CrowdedBucket && _buckets.Length < 64))
        {
            Grow();
        }

        Added(node);
        return default!;
    }

    private int Link(Node node, bool first)
    {
        var depth = 0;
        ref var link = ref _buckets[Bucket(node.Hash)];
        for (; !first && link is not null; depth++)
        {
            link = ref link.Next;
        }

        node.Next = link;
        link = node;
        return depth;
    }

    private void Grow()
    {
        var old = _buckets;
        _buckets = new Node?[old.Length > 0 ? old.Length * 2 : _initialBuckets > 0 ? _initialBuckets : 16];
        foreach (var head in old)
        {
            for (var node = head; node is not null;)
            {
                var next = node.Next;
                Link(node, first: false);
                node = next;
            }
        }
    }

    private protected sealed class Node(TKey key, TValue value, int hash) : MapEntry<TKey, TValue>(key, value)
    {
        public readonly int Hash = hash;
        public Node? Next;
        public Node? Older;
        public Node? Newer;
    }

    private sealed class Cursor(HashMap<TKey, TValue> map) : IIterator<MapEntry<TKey, TValue>>
    {
        private int _version = map._version;
        private Node? _next = map.After(null);
        private Node? _last;

        private HashMap<TKey, TValue> Unchanged =>
            _version == map._version ? map : throw new ConcurrentModificationException();

        public bool HasNext() => _next is not null;

        public MapEntry<TKey, TValue> Next()
        {
            (_last, _next) = (_next, Unchanged.After(_next ?? throw new NoSuchElementException()));
            return _last!;
        }

        public void Remove()
        {
            Unchanged.Unlink(_last ?? throw new InvalidOperationException());
            (_last, _version) = (null, map._version);
        }
    }
}
