using System;

namespace Support;

/// <summary>A stack was empty.</summary>
[JavaName("java.util.EmptyStackException")]
public class EmptyStackException(string? message = null, Exception? cause = null) : RuntimeException(message, cause);

/// <summary>Java's <c>Stack</c>: a list whose last item is the top.</summary>
[JavaName("java.util.Stack")]
public class StackList<T> : SynchronizedList<T>
{
    private int Top => Count > 0 ? Count - 1 : throw new EmptyStackException();

    public virtual T Push(T item)
    {
        Add(item);
        return item;
    }

    public virtual T Pop() => Locked(() => TakeAt(Top));

    public virtual T Peek() => Locked(() => Get(Top));

    public int Search(object? item) =>
        Locked(() => this.LastIndexOfItem(item) is >= 0 and var index ? Count - index : -1);

    public override object Clone()
    {
        var copy = new StackList<T>();
        copy.AddAll(this);
        return copy;
    }
}
