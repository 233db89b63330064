using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace RoutePlannerSupport;

/// <summary>The operations of Java's streams that LINQ lacks or does differently.</summary>
public static class Streams
{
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
}
