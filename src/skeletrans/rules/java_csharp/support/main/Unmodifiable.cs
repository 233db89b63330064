using System;
using System.Collections.Generic;

namespace Support;

/// <summary>Live views that refuse every change.</summary>
public static class Unmodifiable
{
    public static ICollection<T> Collection<T>(ICollection<T> items) => new ReadOnlyItems<T>(items.NotNull());

    public static IList<T> List<T>(IList<T> items) => new ReadOnlyList<T>(items.NotNull());

    public static ISet<T> Set<T>(ISet<T> items) => new ReadOnlyMembers<T>(items.NotNull());

    private sealed class ReadOnlyItems<T>(ICollection<T> items) : AbstractCollection<T>
    {
        public override int Count => items.Count;

        public override bool IsReadOnly => true;

        public override bool Contains(object? item) => items.ContainsItem(item);

        public override IIterator<T> Iterator() => items.Iterator().Mapped(item => item, readOnly: true);
    }

    private sealed class ReadOnlyList<T>(IList<T> items) : AbstractList<T>
    {
        public override int Count => items.Count;

        public override bool IsReadOnly => true;

        public override T Get(int index) => items[index];

        public override IIterator<T> Iterator() => items.Iterator().Mapped(item => item, readOnly: true);
    }

    private sealed class ReadOnlyMembers<T>(ISet<T> items) : AbstractSet<T>
    {
        public override int Count => items.Count;

        public override bool IsReadOnly => true;

        public override bool Contains(object? item) => items.ContainsItem(item);

        public override IIterator<T> Iterator() => items.Iterator().Mapped(item => item, readOnly: true);
    }
}
