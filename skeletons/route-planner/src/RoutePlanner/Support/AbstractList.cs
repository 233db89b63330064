using System;
using System.Collections.Generic;
using System.Linq;

namespace RoutePlannerSupport;

/// <summary>A list that is defined by Java's operations, from which .NET's follow.</summary>
public interface ICustomList<T> : ICustomCollection<T>, IList<T>
{
    T IList<T>.this[int index]
    {
        get => Get(index);
        set => Set(index, value);
    }

    T Get(int index);

    T Set(int index, T item);

    T TakeAt(int index);

    int IndexOf(object? item);

    int IList<T>.IndexOf(T item) => IndexOf((object?)item);

    void IList<T>.RemoveAt(int index) => TakeAt(index);
}

/// <summary>A list that needs only a count and <see cref="Get"/>, and the changes that it supports.</summary>
public abstract class AbstractList<T> : AbstractCollection<T>, ICustomList<T>
{
    public T this[int index]
    {
        get => Get(index);
        set => Set(index, value);
    }

    protected int ModCount { get; set; }

    public abstract T Get(int index);

    public virtual T Set(int index, T item) => throw new NotSupportedException();

    public virtual void Insert(int index, T item) => throw new NotSupportedException();

    public virtual T TakeAt(int index) => throw new NotSupportedException();

    public void RemoveAt(int index) => TakeAt(index);

    public virtual int IndexOf(object? item) =>
        Enumerable.Range(0, Count).FirstOrDefault(i => Equality.AreEqual(item, Get(i)), -1);

    public override bool Add(T item)
    {
        Insert(Count, item);
        return true;
    }

    public override void Clear()
    {
        for (var i = CollectionOperations.Writable(this).Count - 1; i >= 0; i--)
        {
            TakeAt(i);
        }
    }

    public override IIterator<T> Iterator() => this.ListIterator();

    public override bool Equals(object? obj) => Equality.ContentsEqual(this, obj);

    public override int GetHashCode() => Equality.HashContents(this);
}
