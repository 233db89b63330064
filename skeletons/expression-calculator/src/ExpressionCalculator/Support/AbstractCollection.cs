using System;
using System.Collections.Generic;
using System.Linq;

namespace ExpressionCalculatorSupport;

/// <summary>A collection that needs only a count and an iterator, and <see cref="Add"/> if it can grow.</summary>
public abstract class AbstractCollection<T> : ICustomCollection<T>
{
    public abstract int Count { get; }

    public virtual bool IsReadOnly => false;

    public abstract IIterator<T> Iterator();

    public virtual bool IsEmpty() => Count == 0;

    public virtual bool Add(T item) => throw new NotSupportedException();

    public virtual bool Contains(object? item) => this.Any(candidate => Equality.AreEqual(item, candidate));

    public virtual bool Remove(object? item) => CollectionOperations.RemoveEqual(this, item);

    public virtual bool AddAll(IEnumerable<T> items) => CollectionOperations.AddEach(this, items);

    public virtual bool RemoveAll(ICollection<object?> items) =>
        CollectionOperations.RemoveMembers(this, items, members: true);

    public virtual bool RetainAll(ICollection<object?> items) =>
        CollectionOperations.RemoveMembers(this, items, members: false);

    public virtual void Clear() => this.RemoveIf(_ => true);

    public IEnumerator<T> GetEnumerator() => Iterator().Remaining().GetEnumerator();

    public override string ToString() => JavaText.Inherited(this);
}
