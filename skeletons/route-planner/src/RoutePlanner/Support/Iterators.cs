using System;
using System.Collections;
using System.Collections.Generic;

namespace RoutePlannerSupport;

/// <summary>A cursor that, unlike an enumerator, can look ahead and remove.</summary>
public interface IIterator<T>
{
    bool HasNext();

    T Next();

    void Remove() => throw new NotSupportedException("remove");

    void ForEachRemaining(Action<T> action)
    {
        while (HasNext())
        {
            action(Next());
        }
    }
}

/// <summary>A cursor over a list that moves both ways and can edit it.</summary>
public interface IListIterator<T> : IIterator<T>
{
    bool HasPrevious();

    T Previous();

    int NextIndex();

    int PreviousIndex();

    void Set(T item);

    void Add(T item);
}

/// <summary>A sequence that is defined by its iterator.</summary>
public interface IIterable<T> : IEnumerable<T>
{
    IIterator<T> Iterator();

    void ForEach(Action<T> action) => Iterator().ForEachRemaining(action);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Iterator().Remaining().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

/// <summary>Converts between iterators and .NET's sequences.</summary>
public static class Iterators
{
    public static IIterator<T> Iterator<T>(this IEnumerable<T> items) => items switch
    {
        IIterable<T> iterable => iterable.Iterator(),
        IList<T> list => list.ListIterator(),
        ICollection<T> collection => Over(items, item => collection.Remove(item)),
        _ => Over(items),
    };

    public static IListIterator<T> ListIterator<T>(this IList<T> list, int index = 0) =>
        index >= 0 && index <= list.Count ? new ListCursor<T>(list, index) : throw new IndexOutOfBoundsException(index);

    /// <summary>An iterator over a sequence. Without a way to remove, it is read-only.</summary>
    public static IIterator<T> Over<T>(IEnumerable<T> items, Action<T>? remove = null) =>
        new Lookahead<T>(items.GetEnumerator(), remove);

    public static IIterator<TResult> Mapped<T, TResult>(this IIterator<T> iterator, Func<T, TResult> convert, bool readOnly = false) =>
        new Projection<T, TResult>(iterator, convert, readOnly);

    public static void ForEachRemaining<T>(this IIterator<T> iterator, Action<T> action) =>
        iterator.ForEachRemaining(action);

    public static IEnumerable<T> Remaining<T>(this IIterator<T> iterator)
    {
        while (iterator.HasNext())
        {
            yield return iterator.Next();
        }
    }

    public static void ForEach<T>(this IEnumerable<T> items, Action<T> action)
    {
        action.NotNull();
        if (items is IIterable<T> iterable)
        {
            iterable.ForEach(action);
            return;
        }

        foreach (var item in items)
        {
            action(item);
        }
    }

    private sealed class Projection<T, TResult>(IIterator<T> source, Func<T, TResult> convert, bool readOnly)
        : IIterator<TResult>
    {
        public bool HasNext() => source.HasNext();

        public TResult Next() => convert(source.Next());

        public void Remove() => (readOnly ? throw new NotSupportedException() : source).Remove();
    }

    private sealed class Lookahead<T>(IEnumerator<T> source, Action<T>? remove) : IIterator<T>
    {
        private bool? _hasNext;
        private bool _canRemove;
        private T _last = default!;

        public bool HasNext() => _hasNext ??= source.MoveNext();

        public T Next()
        {
            _last = HasNext() ? source.Current : throw new NoSuchElementException();
            (_hasNext, _canRemove) = (null, true);
            return _last;
        }

        public void Remove()
        {
            (remove ?? throw new NotSupportedException("remove"))(_canRemove ? _last : throw new InvalidOperationException());
            _canRemove = false;
        }
    }

    private sealed class ListCursor<T>(IList<T> list, int next) : IListIterator<T>
    {
        private int _expectedCount = list.Count;
        private int _last = -1;

        private IList<T> Unchanged => list.Count == _expectedCount ? list : throw new ConcurrentModificationException();

        private int Last =>
            _last >= 0
                ? _last
                : throw (list.IsReadOnly ? new NotSupportedException() : new InvalidOperationException());

        public bool HasNext() => next != list.Count;

        public bool HasPrevious() => next > 0;

        public int NextIndex() => next;

        public int PreviousIndex() => next - 1;

        public T Next() => next < Unchanged.Count ? list[_last = next++] : throw new NoSuchElementException();

        public T Previous() => next > 0 ? Unchanged[_last = --next] : throw new NoSuchElementException();

        public void Set(T item) => Unchanged.SetItem(Last, item);

        public void Remove()
        {
            Unchanged.RemoveAt(Last);
            (next, _last, _expectedCount) = (_last, -1, list.Count);
        }

        public void Add(T item)
        {
            Unchanged.Insert(next++, item);
            (_last, _expectedCount) = (-1, list.Count);
        }
    }
}
