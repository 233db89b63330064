using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Support;

/// <summary>The operations of Java's streams that LINQ lacks or does differently.</summary>
public static class Streams
{
    public static IEnumerable<T> Of<T>(params T[] items) => items.NotNull();

    public static IEnumerable<T> Range<T>(T start, T end) where T : IBinaryInteger<T> =>
        start < end ? RangeClosed(start, end - T.One) : [];

    public static IEnumerable<T> RangeClosed<T>(T first, T last) where T : IBinaryInteger<T> =>
        first <= last ? Enumerable.Sequence(first, last, T.One) : [];

    public static IEnumerable<T> Iterate<T>(T seed, Func<T, T> next) => Iterate(seed, _ => true, next);

    public static IEnumerable<T> Iterate<T>(T seed, Func<T, bool> condition, Func<T, T> next)
    {
        for (var value = seed; condition(value); value = next(value))
        {
            yield return value;
        }
    }

    public static IEnumerable<T> Generate<T>(Func<T> next)
    {
        while (true)
        {
            yield return next();
        }
    }

    public static List<T> Adding<T>(this List<T> builder, T item)
    {
        builder.Add(item);
        return builder;
    }

    public static IEnumerable<T> Tap<T>(this IEnumerable<T> items, Action<T> action)
    {
        foreach (var item in items)
        {
            action(item);
            yield return item;
        }
    }

    public static IEnumerable<TResult> FlatMap<T, TResult>(this IEnumerable<T> items, Func<T, IEnumerable<TResult>?> expand) =>
        items.SelectMany(item => expand(item) ?? []);

    public static IEnumerable<TResult> MapMulti<T, TResult>(
        this IEnumerable<T> items, Action<T, Action<TResult>> expand) => items.SelectMany(item =>
    {
        var results = new List<TResult>();
        expand(item, results.Add);
        return results;
    });

    public static IEnumerable<T> Limit<T>(this IEnumerable<T> items, long count) => items.Take(Amount(count));

    public static IEnumerable<T> SkipFirst<T>(this IEnumerable<T> items, long count) => items.Skip(Amount(count));

    public static IEnumerable<T> DistinctValues<T>(this IEnumerable<T> items) =>
        items.Distinct(ValueComparer<T>.Instance);

    public static IEnumerable<T?> Boxed<T>(this IEnumerable<T> items) where T : struct =>
        items.Select(item => (T?)item);

    public static bool NoneMatch<T>(this IEnumerable<T> items, Func<T, bool> condition) => !items.Any(condition);

    public static Optional<T> FindFirst<T>(this IEnumerable<T> items) =>
        items.Select(Optional.Of).FirstOrDefault(Optional.Empty<T>());

    public static Optional<T?> FindFirstValue<T>(this IEnumerable<T> items) where T : struct =>
        Optional.OfNumber(items.Boxed().FirstOrDefault());

    public static Optional<T> Reduce<T>(this IEnumerable<T> items, Func<T, T, T> combine) =>
        items.ToList() is { Count: > 0 } all ? Optional.Of(all.Aggregate(combine)) : Optional.Empty<T>();

    public static Optional<T?> ReduceValues<T>(this IEnumerable<T> items, Func<T, T, T> combine) where T : struct =>
        Optional.OfNumber<T>(items.ToList() is { Count: > 0 } all ? all.Aggregate(combine) : null);

    public static Optional<T> Smallest<T>(this IEnumerable<T> items, Comparison<T>? order = null) =>
        items.Reduce((left, right) => Comparators.Smaller(left, right, order));

    public static Optional<T> Largest<T>(this IEnumerable<T> items, Comparison<T>? order = null) =>
        items.Reduce((left, right) => Comparators.Larger(left, right, order));

    /// <summary>Wraps around on overflow, where LINQ's sum would throw.</summary>
    public static T Total<T>(this IEnumerable<T> items) where T : IBinaryInteger<T> =>
        items.Aggregate(T.Zero, (sum, item) => sum + item);

    /// <summary>Kahan's compensated sum, which Java's streams use.</summary>
    public static double Total(this IEnumerable<double> items)
    {
        double sum = 0, error = 0, plain = 0;
        foreach (var item in items)
        {
            var next = sum + (item - error);
            (error, sum, plain) = (next - sum - (item - error), next, plain + item);
        }

        return double.IsNaN(sum - error) && double.IsInfinity(plain) ? plain : sum - error;
    }

    public static Optional<double?> Mean<T>(this IEnumerable<T> items) where T : INumber<T>
    {
        var all = items.ToList();
        var sum = all is List<double> reals ? reals.Total() : all.Select(long.CreateChecked).Total();
        return Optional.OfNumber<double>(all.Count == 0 ? null : sum / all.Count);
    }

    public static TResult Collect<T, TResult>(this IEnumerable<T> items, Func<IEnumerable<T>, TResult> collector) =>
        collector(items);

    public static TResult CollectInto<T, TResult>(this IEnumerable<T> items, Func<TResult> create,
        Action<TResult, T> add)
    {
        var result = create();
        items.ForEach(item => add(result, item));
        return result;
    }

    private static int Amount(long count) =>
        count >= 0 ? int.CreateSaturating(count) : throw new ArgumentException(JavaText.Of(count));
}
