using System.Collections.Generic;

namespace Support;

/// <summary>A blocking queue that can be used from both ends.</summary>
public class BlockingDeque<T> : BlockingQueue<T>, IDeque<T>
{
    public BlockingDeque(int capacity = int.MaxValue) : base(capacity)
    {
    }

    public BlockingDeque(IEnumerable<T> items) : base(items)
    {
    }

    public virtual bool OfferFirst(T item) => Insert(item, atFront: true, 0);

    public virtual T PollLast() => Extract(atFront: false, 0);

    public virtual T PeekLast() => Look(atFront: false);

    public virtual void PutFirst(T item) => Insert(item, atFront: true, null);

    public virtual void PutLast(T item) => Put(item);

    public virtual T TakeLast() => Extract(atFront: false, null);
}
