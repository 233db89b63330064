using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Support;

/// <summary>The count, sum, extremes and mean of some numbers.</summary>
public sealed class Statistics<T, TSum>(IEnumerable<T> items, T emptyMin, T emptyMax, Func<IEnumerable<T>, TSum> sum)
    where T : INumber<T>
{
    private readonly List<T> _items = [.. items];

    public long Count => _items.Count;

    public TSum Sum => sum(_items);

    public T Min => _items.Aggregate(emptyMin, T.Min);

    public T Max => _items.Aggregate(emptyMax, T.Max);

    public double Average => _items.Mean().OrElse(0).Unbox();

    public void Accept(T item) => _items.Add(item);
}

/// <summary>Summarises sequences of numbers.</summary>
public static class Statistics
{
    public static Statistics<int, long> Of(IEnumerable<int> items) =>
        new(items, int.MaxValue, int.MinValue, all => all.Sum(item => (long)item));

    public static Statistics<long, long> Of(IEnumerable<long> items) =>
        new(items, long.MaxValue, long.MinValue, Streams.Total);

    public static Statistics<double, double> Of(IEnumerable<double> items) =>
        new(items, double.PositiveInfinity, double.NegativeInfinity, Streams.Total);
}
