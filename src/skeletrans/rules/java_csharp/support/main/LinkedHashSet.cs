using System;
using System.Collections.Generic;

namespace Support;

/// <summary>A set that iterates in order of insertion.</summary>
[JavaName("java.util.LinkedHashSet")]
public class LinkedHashSet<T>(int capacity = 16, float loadFactor = 0.75f)
    : MapSet<T>(new LinkedHashMap<T, bool?>(capacity, loadFactor))
{
    public LinkedHashSet(IEnumerable<T> items)
        : this() => AddAll(items);

    public virtual object Clone() => new LinkedHashSet<T>(this);
}
