using System;
using System.Collections.Generic;
using System.Threading;

namespace Support;

/// <summary>A queue whose producers can wait for room, and its consumers for items.</summary>
public interface IBlockingQueue<T> : IQueue<T>
{
    void Put(T item);

    T Take();

    bool Offer(T item, long timeout, TimeUnit unit);

    T Poll(long timeout, TimeUnit unit);

    int RemainingCapacity();

    int DrainTo(ICollection<object> target, int limit = int.MaxValue);
}

/// <summary>
/// A thread-safe queue, optionally bounded or ordered. It refuses null, and is iterated as a snapshot.
/// </summary>
public class BlockingQueue<T>(int capacity = int.MaxValue, Comparison<T>? order = null)
    : AbstractCollection<T>, IBlockingQueue<T>, ISynchronized
{
    private readonly LinkedList<T> _items = new();
    private readonly int _capacity = capacity > 0 ? capacity : throw new ArgumentException("capacity must be positive");

    public BlockingQueue(IEnumerable<T> items) : this()
    {
        foreach (T item in items)
        {
            Insert(item, atFront: false, 0);
        }
    }

    public object SyncRoot => _items;

    public override int Count => _items.Count;

    public override bool Add(T item) => Offer(item) ? true : throw new InvalidOperationException("Queue full");

    public virtual bool Offer(T item) => Insert(item, atFront: false, 0);

    public virtual bool Offer(T item, long timeout, TimeUnit unit)
    {
        ManagedThread.ThrowIfInterrupted();
        return Insert(item, atFront: false, unit.ToMillis(timeout));
    }

    public virtual void Put(T item)
    {
        ManagedThread.ThrowIfInterrupted();
        Insert(item, atFront: false, null);
    }

    public virtual T Poll() => Extract(atFront: true, 0);

    public virtual T Poll(long timeout, TimeUnit unit)
    {
        ManagedThread.ThrowIfInterrupted();
        return Extract(atFront: true, unit.ToMillis(timeout));
    }

    public virtual T Take()
    {
        ManagedThread.ThrowIfInterrupted();
        return Extract(atFront: true, null);
    }

    public virtual T Peek() => Look(atFront: true);

    public virtual int RemainingCapacity() => _capacity - Count;

    public virtual int DrainTo(ICollection<object> target, int limit = int.MaxValue)
    {
        lock (_items)
        {
            int moved = 0;
            for (; moved < limit && _items.Count > 0; moved++)
            {
                target.Add(Poll()!);
            }

            return moved;
        }
    }

    public override IIterator<T> Iterator()
    {
        lock (_items)
        {
            var nodes = new List<LinkedListNode<T>>();
            for (LinkedListNode<T>? node = _items.First; node is not null; node = node.Next)
            {
                nodes.Add(node);
            }

            return new Cursor(_items, nodes);
        }
    }

    protected T Look(bool atFront)
    {
        lock (_items)
        {
            return (atFront ? _items.First : _items.Last) is { } node ? node.Value : default!;
        }
    }

    protected bool Insert(T item, bool atFront, long? patience)
    {
        if (item is null)
        {
            throw new NullReferenceException();
        }

        lock (_items)
        {
            if (!ManagedThread.WaitUntil(_items, () => _items.Count < _capacity, patience))
            {
                return false;
            }

            LinkedListNode<T>? before = atFront ? null : _items.Last;
            while (order is not null && before is not null && order(item, before.Value) < 0)
            {
                before = before.Previous;
            }

            _ = before is null ? _items.AddFirst(item) : _items.AddAfter(before, item);
            Monitor.PulseAll(_items);
            return true;
        }
    }

    protected T Extract(bool atFront, long? patience)
    {
        lock (_items)
        {
            if (!ManagedThread.WaitUntil(_items, () => _items.Count > 0, patience))
            {
                return default!;
            }

            LinkedListNode<T> node = atFront ? _items.First! : _items.Last!;
            _items.Remove(node);
            Monitor.PulseAll(_items);
            return node.Value;
        }
    }

    private sealed class Cursor(LinkedList<T> items, List<LinkedListNode<T>> nodes) : IIterator<T>
    {
        private int _next;
        private LinkedListNode<T>? _last;

        public bool HasNext() => _next < nodes.Count;

        public T Next() => HasNext() ? (_last = nodes[_next++]).Value : throw new NoSuchElementException();

        public void Remove()
        {
            lock (items)
            {
                if ((_last ?? throw new InvalidOperationException()).List is not null)
                {
                    items.Remove(_last);
                    Monitor.PulseAll(items);
                }

                _last = null;
            }
        }
    }
}
