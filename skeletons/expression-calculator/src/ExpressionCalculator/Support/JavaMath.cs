using System;
using System.Numerics;

namespace ExpressionCalculatorSupport;

/// <summary>The arithmetic in which Java's <c>Math</c> differs from .NET's.</summary>
public static class JavaMath
{
    /// <summary>Halves round towards positive infinity.</summary>
    public static long Round(double value) =>
        (long)(value - Math.Floor(value) >= 0.5 ? Math.Floor(value) + 1 : Math.Floor(value));

    public static int Round(float value) => int.CreateSaturating(Round((double)value));

    public static double Pow(double value, double exponent) =>
        double.IsNaN(exponent) || (double.IsInfinity(exponent) && Math.Abs(value) == 1)
            ? double.NaN
            : Math.Pow(value, exponent);
}
