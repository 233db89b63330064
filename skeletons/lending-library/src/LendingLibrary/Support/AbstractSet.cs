using System;
using System.Collections.Generic;

namespace LendingLibrarySupport;

/// <summary>A set that is defined by Java's operations, from which .NET's follow.</summary>
public interface ICustomSet<T> : ICustomCollection<T>, ISet<T>
{
    bool ISet<T>.Add(T item) => this.AddItem(item);

    void ISet<T>.UnionWith(IEnumerable<T> other) => AddAll(other);

    void ISet<T>.ExceptWith(IEnumerable<T> other) => RemoveAll(other.ToObjects());

    void ISet<T>.IntersectWith(IEnumerable<T> other) => RetainAll(other.ToObjects());

    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) =>
        Copy(other).ForEach(item => _ = Remove((object?)item) || this.AddItem(item));

    bool ISet<T>.IsSubsetOf(IEnumerable<T> other) => Copy(this).IsSubsetOf(other);

    bool ISet<T>.IsSupersetOf(IEnumerable<T> other) => Copy(this).IsSupersetOf(other);

    bool ISet<T>.IsProperSubsetOf(IEnumerable<T> other) => Copy(this).IsProperSubsetOf(other);

    bool ISet<T>.IsProperSupersetOf(IEnumerable<T> other) => Copy(this).IsProperSupersetOf(other);

    bool ISet<T>.Overlaps(IEnumerable<T> other) => Copy(this).Overlaps(other);

    bool ISet<T>.SetEquals(IEnumerable<T> other) => Copy(this).SetEquals(other);

    private static HashSet<T> Copy(IEnumerable<T> items) => new(items, ValueComparer<T>.Instance);
}

/// <summary>A set that needs only a count and an iterator, and <c>Add</c> if it can grow.</summary>
public abstract class AbstractSet<T> : AbstractCollection<T>, ICustomSet<T>
{
    public override bool Equals(object? obj) => Equality.ContentsEqual(this, obj);

    public override int GetHashCode() => Equality.HashContents(this);
}
