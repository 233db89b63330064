using System;
using System.Numerics;

namespace Support;

/// <summary>The arithmetic in which Java's <c>Math</c> differs from .NET's.</summary>
public static class JavaMath
{
    /// <summary>The minimum value wraps around to itself, where .NET would throw.</summary>
    public static T Abs<T>(T value) where T : IBinaryInteger<T> => T.IsNegative(value) ? -value : value;

    /// <summary>Halves round towards positive infinity.</summary>
    public static long Round(double value) =>
        (long)(value - Math.Floor(value) >= 0.5 ? Math.Floor(value) + 1 : Math.Floor(value));

    public static int Round(float value) => int.CreateSaturating(Round((double)value));

    public static T Signum<T>(T value) where T : IFloatingPointIeee754<T> =>
        T.IsZero(value) || T.IsNaN(value) ? value : T.CopySign(T.One, value);

    public static double Pow(double value, double exponent) =>
        double.IsNaN(exponent) || (double.IsInfinity(exponent) && Math.Abs(value) == 1)
            ? double.NaN
            : Math.Pow(value, exponent);

    public static T FloorMod<T>(T dividend, T divisor) where T : IBinaryInteger<T>
    {
        var rest = divisor == -T.One ? T.Zero : dividend % divisor;
        return !T.IsZero(rest) && T.IsNegative(rest ^ divisor) ? rest + divisor : rest;
    }

    public static T FloorDiv<T>(T dividend, T divisor) where T : IBinaryInteger<T> =>
        divisor == -T.One
            ? -dividend
            : dividend / divisor - (FloorMod(dividend, divisor) == dividend % divisor ? T.Zero : T.One);

    public static T AddExact<T>(T left, T right) where T : IBinaryInteger<T> => Exact<T>(Widen(left) + Widen(right));

    public static T SubtractExact<T>(T left, T right) where T : IBinaryInteger<T> =>
        Exact<T>(Widen(left) - Widen(right));

    public static T MultiplyExact<T>(T left, T right) where T : IBinaryInteger<T> =>
        Exact<T>(Widen(left) * Widen(right));

    public static T Exact<T>(Int128 value) where T : IBinaryInteger<T> => Widen(T.CreateTruncating(value)) == value
        ? T.CreateTruncating(value)
        : throw new ArithmeticException(typeof(T) == typeof(long) ? "long overflow" : "integer overflow");

    public static T Ulp<T>(T value) where T : IFloatingPointIeee754<T>
    {
        value = T.Abs(value);
        return !T.IsFinite(value) ? value
            : T.IsFinite(T.BitIncrement(value)) ? T.BitIncrement(value) - value
            : value - T.BitDecrement(value);
    }

    public static double Log1p(double value) =>
        1 + value == 1 || double.IsPositiveInfinity(value) ? value : Math.Log(1 + value) * (value / (1 + value - 1));

    public static double Expm1(double value) => Math.Exp(value) switch
    {
        1 => value,
        > 0.5 and < 2 and var power => (power - 1) * (value / Math.Log(power)),
        var power => power - 1,
    };

    public static T HighestOneBit<T>(T value) where T : IBinaryInteger<T> =>
        T.IsZero(value)
            ? value
            : T.One << (8 * value.GetByteCount() - 1 - int.CreateChecked(T.LeadingZeroCount(value)));

    public static T LowestOneBit<T>(T value) where T : IBinaryInteger<T> => value & -value;

    public static T ReverseBits<T>(T value) where T : IBinaryInteger<T>
    {
        var result = T.Zero;
        for (var i = 0; i < 8 * value.GetByteCount(); i++)
        {
            result = (result << 1) | ((value >>> i) & T.One);
        }

        return result;
    }

    private static Int128 Widen<T>(T value) where T : IBinaryInteger<T> => Int128.CreateChecked(value);
}
