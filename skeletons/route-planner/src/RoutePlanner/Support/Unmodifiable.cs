using System;
using System.Collections.Generic;

namespace RoutePlannerSupport;

/// <summary>Live views that refuse every change.</summary>
public static class Unmodifiable
{
    public static ISet<T> Set<T>(ISet<T> items) => new ReadOnlyMembers<T>(items.NotNull());

    private sealed class ReadOnlyMembers<T>(ISet<T> items) : AbstractSet<T>
    {
        public override int Count => items.Count;

        public override bool IsReadOnly => true;

        public override bool Contains(object? item) => items.ContainsItem(item);

        public override IIterator<T> Iterator() => items.Iterator().Mapped(item => item, readOnly: true);
    }
}
