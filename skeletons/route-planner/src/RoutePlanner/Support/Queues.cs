using System;
using System.Collections.Generic;
using System.Linq;

namespace RoutePlannerSupport;

/// <summary>A collection with a head. <see cref="Poll"/> and <see cref="Peek"/> give null when it is empty.</summary>
public interface IQueue<T> : ICollection<T>
{
    bool Offer(T item);

    T Poll();

    T Peek();
}
