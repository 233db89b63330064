using System;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>A collection with a head. <see cref="Poll"/> and <see cref="Peek"/> give null when it is empty.</summary>
public interface IQueue<T> : ICollection<T>
{
    bool Offer(T item);

    T Poll();

    T Peek();
}

/// <summary>A queue that can change at both ends.</summary>
public interface IDeque<T> : IQueue<T>
{
    bool OfferFirst(T item);

    T PollLast();

    T PeekLast();
}

/// <summary>The ends of a queue, a list or an ordered set. These throw when there is no such element.</summary>
public static class Ends
{
    public static T GetFirst<T>(this ICollection<T> items) =>
        items.Count == 0 ? throw new NoSuchElementException() : items is IQueue<T> queue ? queue.Peek() : items.First();

    public static T GetLast<T>(this ICollection<T> items) =>
        items.Count == 0 ? throw new NoSuchElementException()
        : items is IDeque<T> deque ? deque.PeekLast()
        : items.Last();

    public static T TakeFirst<T>(this ICollection<T> items) => items switch
    {
        IList<T> list => list.Count > 0 ? list.TakeAt(0) : throw new NoSuchElementException(),
        IQueue<T> queue => queue.Poll() ?? throw new NoSuchElementException(),
        _ => Take(items, items.GetFirst()),
    };

    public static T TakeLast<T>(this ICollection<T> items) => items switch
    {
        IList<T> list => list.Count > 0 ? list.TakeAt(list.Count - 1) : throw new NoSuchElementException(),
        IDeque<T> deque => deque.PollLast() ?? throw new NoSuchElementException(),
        _ => Take(items, items.GetLast()),
    };

    public static void AddFirst<T>(this IDeque<T> deque, T item)
    {
        if (!deque.OfferFirst(item))
        {
            throw new InvalidOperationException("Deque full");
        }
    }

    public static IIterator<T> DescendingIterator<T>(this IDeque<T> deque) =>
        deque is IList<T> list ? list.Backwards().Iterator()
        : deque is ArrayDeque<T> array ? array.DescendingIterator()
        : Iterators.Over(deque.Reverse());

    private static T Take<T>(ICollection<T> items, T item)
    {
        items.Remove(item);
        return item;
    }
}
