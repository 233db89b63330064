using System;
using System.Collections.Generic;

namespace Support;

/// <summary>Java's <c>LinkedList</c>: a list, kept in a ring, that changes cheaply at both ends.</summary>
[JavaName("java.util.LinkedList")]
public class DequeList<T> : AbstractList<T>, IDeque<T>
{
    private T[] _ring = new T[8];
    private int _head;
    private int _count;

    public DequeList()
    {
    }

    public DequeList(IEnumerable<T> items) => AddAll(items);

    public override int Count => _count;

    public override T Get(int index) => Slot(Arrays.CheckIndex(index, _count));

    public override T Set(int index, T item)
    {
        (item, Slot(index)) = (Slot(Arrays.CheckIndex(index, _count)), item);
        return item;
    }

    public override void Insert(int index, T item)
    {
        Arrays.CheckIndex(index, _count + 1);
        if (_count == _ring.Length)
        {
            (_ring, _head) = ([.. _ring[_head..], .. _ring[.._head], .. new T[_count]], 0);
        }

        if (index < _count - index)
        {
            _head = (_head - 1) & (_ring.Length - 1);
            MoveGap(0, index);
        }
        else
        {
            MoveGap(_count, index);
        }

        Slot(index) = item;
        _count++;
    }

    public override T TakeAt(int index)
    {
        var item = Slot(Arrays.CheckIndex(index, _count));
        var end = index < --_count - index ? 0 : _count;
        MoveGap(index, end);
        Slot(end) = default!;
        _head = end == 0 ? (_head + 1) & (_ring.Length - 1) : _head;
        return item;
    }

    public virtual bool Offer(T item) => Add(item);

    public virtual bool OfferFirst(T item)
    {
        Insert(0, item);
        return true;
    }

    public virtual T Poll() => _count == 0 ? default! : TakeAt(0);

    public virtual T PollLast() => _count == 0 ? default! : TakeAt(_count - 1);

    public virtual T Peek() => _count == 0 ? default! : Slot(0);

    public virtual T PeekLast() => _count == 0 ? default! : Slot(_count - 1);

    public virtual object Clone() => new DequeList<T>(this);

    private ref T Slot(int index) => ref _ring[(_head + index) & (_ring.Length - 1)];

    private void MoveGap(int from, int to)
    {
        for (var step = Math.Sign(to - from); from != to; from += step)
        {
            Slot(from) = Slot(from + step);
        }
    }
}
