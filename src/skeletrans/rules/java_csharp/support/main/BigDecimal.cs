using System;
using System.Globalization;
using System.Numerics;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>How a decimal that does not fit is rounded.</summary>
public enum RoundingMode
{
    Up,
    Down,
    Ceiling,
    Floor,
    HalfUp,
    HalfDown,
    HalfEven,
    Unnecessary,
}

/// <summary>A number of significant digits, where zero is unlimited, and a way to round to it.</summary>
public sealed record MathContext(int Precision, RoundingMode? Rounding = RoundingMode.HalfUp);

/// <summary>An integer of any size times a power of ten. .NET's <c>decimal</c> stops at 28 digits.</summary>
[JavaName("java.math.BigDecimal")]
public readonly record struct BigDecimal(BigInteger Unscaled, int Scale = 0) : INumberValue, IComparable<BigDecimal?>
{
    public int Precision => Digits.Length;

    private string Digits => BigInteger.Abs(Unscaled).ToString(CultureInfo.InvariantCulture);

    private string Sign => Unscaled.Sign < 0 ? "-" : "";

    public static BigDecimal ValueOf(double value) => Parse(JavaText.Of(value));

    public static BigDecimal Parse(string text)
    {
        var match = Regex.Match(text.NotNull(), @"\A([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:[eE]([+-]?\d+))?\z");
        var parts = match.Success ? match.Groups : throw new NumberFormatException($"Not a decimal number: \"{text}\"");
        var exponent = parts[4].Success ? Numbers.ParseInt(parts[4].Value) : 0;
        return new(Numbers.Parse<BigInteger>(parts[1].Value + parts[2].Value + parts[3].Value),
            parts[3].Length - exponent);
    }

    /// <summary>Every digit of a binary number.</summary>
    public static BigDecimal Exact(double value)
    {
        var scale = double.IsFinite(value) ? 0 : throw new NumberFormatException("Infinite or NaN");
        for (; !double.IsInteger(value); scale++)
        {
            value *= 2;
        }

        return new(new BigInteger(value) * BigInteger.Pow(5, scale), scale);
    }

    public BigDecimal Add(BigDecimal other) =>
        Scale < other.Scale ? other.Add(this) : new(Unscaled + other.At(Scale), Scale);

    public BigDecimal Subtract(BigDecimal other) => Add(other.Negate());

    public BigDecimal Multiply(BigDecimal other) => new(Unscaled * other.Unscaled, Scale + other.Scale);

    public BigDecimal Negate() => new(-Unscaled, Scale);

    public BigDecimal Abs() => new(BigInteger.Abs(Unscaled), Scale);

    public BigDecimal Min(BigDecimal other) => CompareTo(other) <= 0 ? this : other;

    public BigDecimal Max(BigDecimal other) => CompareTo(other) >= 0 ? this : other;

    public BigDecimal Pow(int exponent) =>
        exponent >= 0
            ? new(BigInteger.Pow(Unscaled, exponent), Scale * exponent)
            : throw new ArithmeticException("Invalid operation");

    public BigDecimal Divide(BigDecimal divisor)
    {
        // A quotient that ends needs fewer extra digits than the divisor has bits.
        var quotient = Divide(divisor, Scale - divisor.Scale + (int)divisor.Unscaled.GetBitLength() + 1,
            RoundingMode.Down);
        return quotient.Multiply(divisor).CompareTo(this) == 0
            ? quotient.Trim(Scale - divisor.Scale)
            : throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
    }

    public BigDecimal Divide(BigDecimal divisor, RoundingMode? rounding) => Divide(divisor, Scale, rounding);

    public BigDecimal Divide(BigDecimal divisor, int scale, RoundingMode? rounding)
    {
        var shift = scale - Scale + divisor.Scale;
        var (top, bottom) = (Unscaled * Ten(Math.Max(shift, 0)), divisor.Unscaled * Ten(Math.Max(-shift, 0)));
        var (quotient, rest) = bottom.IsZero
            ? throw new ArithmeticException(top.IsZero ? "Division undefined" : "Division by zero")
            : BigInteger.DivRem(top, bottom);
        var (sign, half) = (top.Sign * bottom.Sign, BigInteger.Abs(2 * rest).CompareTo(BigInteger.Abs(bottom)));
        RoundingMode mode = rounding.Unbox();
        var away = !rest.IsZero && mode switch
        {
            RoundingMode.Up => true,
            RoundingMode.Down => false,
            RoundingMode.Ceiling => sign > 0,
            RoundingMode.Floor => sign < 0,
            RoundingMode.HalfUp => half >= 0,
            RoundingMode.HalfDown => half > 0,
            RoundingMode.HalfEven => half > 0 || (half == 0 && !quotient.IsEven),
            _ => throw new ArithmeticException("Rounding necessary"),
        };
        return new(away ? quotient + sign : quotient, scale);
    }

    public BigDecimal Divide(BigDecimal divisor, MathContext context)
    {
        if (context.Precision == 0)
        {
            return Divide(divisor);
        }

        var carries = new BigDecimal(Unscaled, Precision).Abs()
            .CompareTo(new BigDecimal(divisor.Unscaled, divisor.Precision).Abs()) >= 0;
        var wholeDigits = Precision - Scale - (divisor.Precision - divisor.Scale) + (carries ? 1 : 0);
        var quotient = Divide(divisor, context.Precision - wholeDigits, context.Rounding).Round(context);
        return quotient.Multiply(divisor).CompareTo(this) == 0 ? quotient.Trim(Scale - divisor.Scale) : quotient;
    }

    public BigDecimal DivideToIntegralValue(BigDecimal divisor) =>
        Divide(divisor, 0, RoundingMode.Down).SetScale(Math.Max(Scale - divisor.Scale, 0)).Trim(Scale - divisor.Scale);

    public BigDecimal Remainder(BigDecimal divisor) => Subtract(DivideToIntegralValue(divisor).Multiply(divisor));

    public BigDecimal Remainder(BigDecimal divisor, MathContext context) =>
        context.Precision > 0 && DivideToIntegralValue(divisor).StripTrailingZeros().Precision > context.Precision
            ? throw new ArithmeticException("Division impossible")
            : Remainder(divisor);

    /// <summary>As ANSI X3.274 defines it: each product is rounded, with some spare digits.</summary>
    public BigDecimal Pow(int exponent, MathContext context)
    {
        if (context.Precision == 0)
        {
            return Pow(exponent);
        }
        long magnitude = Math.Abs((long)exponent);
        int digits = new BigDecimal(magnitude).Precision;
        if (magnitude > 999_999_999 || digits > context.Precision)
        {
            throw new ArithmeticException("Invalid operation");
        }
        MathContext working = context with { Precision = context.Precision + digits + 1 };
        var power = new BigDecimal(1);
        for (int bit = BitOperations.Log2((ulong)magnitude); bit >= 0; bit--)
        {
            power = power.Multiply(power).Round(working);
            power = ((magnitude >> bit) & 1) == 1 ? power.Multiply(this).Round(working) : power;
        }
        return (exponent < 0 ? new BigDecimal(1).Divide(power, working) : power).Round(context);
    }

    public BigDecimal?[] DivideAndRemainder(BigDecimal divisor) => [DivideToIntegralValue(divisor), Remainder(divisor)];

    public BigDecimal SetScale(int scale, RoundingMode? rounding = RoundingMode.Unnecessary) =>
        Divide(new BigDecimal(1), scale, rounding);

    public BigDecimal Round(MathContext context) => context.Precision > 0 && Precision > context.Precision
        ? SetScale(Scale - Precision + context.Precision, context.Rounding).Round(context)
        : this;

    public BigDecimal StripTrailingZeros() => Unscaled.IsZero ? default : Trim(int.MinValue);

    public BigDecimal ScaleByPowerOfTen(int power) => new(Unscaled, Scale - power);

    public BigDecimal MovePointRight(int places) => ScaleByPowerOfTen(places).SetScale(Math.Max(Scale - places, 0));

    public BigDecimal MovePointLeft(int places) => MovePointRight(-places);

    public BigDecimal Ulp() => new(1, Scale);

    public BigInteger ToBigInteger() => SetScale(0, RoundingMode.Down).Unscaled;

    public T ToExact<T>() where T : IBinaryInteger<T> =>
        JavaMath.Exact<T>(Int128.CreateSaturating(SetScale(0).Unscaled));

    public int IntValue() => (int)LongValue();

    public long LongValue() => long.CreateTruncating(ToBigInteger());

    public float FloatValue() => float.Parse(ToString(), CultureInfo.InvariantCulture);

    public double DoubleValue() => double.Parse(ToString(), CultureInfo.InvariantCulture);

    public int CompareTo(BigDecimal? other) => Subtract(other.Unbox()).Unscaled.Sign;

    public override int GetHashCode() => 31 * Equality.Hash(Unscaled) + Scale;

    public string ToPlainString() =>
        Sign + (Scale <= 0 ? SetScale(0).Digits : Digits.PadLeft(Scale + 1, '0').Insert(Math.Max(Precision - Scale, 1), "."));

    public override string ToString()
    {
        var exponent = Precision - 1L - Scale;
        return Scale >= 0 && exponent >= -6
            ? ToPlainString()
            : JavaText.Of($"{Sign}{Digits.Insert(1, ".").TrimEnd('.')}E{(exponent >= 0 ? "+" : "")}{exponent}");
    }

    private static BigInteger Ten(int power) => BigInteger.Pow(10, power);

    private BigInteger At(int scale) => Unscaled * Ten(scale - Scale);

    private BigDecimal Trim(int leastScale)
    {
        var zeros = (int)Math.Clamp((long)Scale - leastScale, 0, Digits.Length - Digits.TrimEnd('0').Length);
        return Unscaled.IsZero ? new(0, leastScale) : new(Unscaled / Ten(zeros), Scale - zeros);
    }
}
