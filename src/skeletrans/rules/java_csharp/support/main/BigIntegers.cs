using System;
using System.Linq;
using System.Numerics;

namespace Support;

/// <summary>The operations of Java's <c>BigInteger</c>, on a value that may be null.</summary>
public static class BigIntegers
{
    public static BigInteger? FromBytes(sbyte[] bytes) =>
        bytes.Length > 0
            ? new BigInteger(Bytes.Unsigned(bytes), isBigEndian: true)
            : throw new NumberFormatException("Zero length BigInteger");

    public static BigInteger? FromMagnitude(int sign, sbyte[] bytes)
    {
        var magnitude = new BigInteger(Bytes.Unsigned(bytes), isUnsigned: true, isBigEndian: true);
        return sign is -1 or 1 || (sign == 0 && magnitude.IsZero)
            ? sign * magnitude
            : throw new NumberFormatException("signum-magnitude mismatch");
    }

    public static BigInteger? FromRandom(int bits, JavaRandom random)
    {
        var bytes = new sbyte[bits >= 0 ? (bits + 7) / 8 : throw new ArgumentException("numBits must be non-negative")];
        random.NextBytes(bytes);
        return FromMagnitude(1, bytes) & ((BigInteger.One << bits) - 1);
    }

    public static BigInteger? Plus(this BigInteger? left, BigInteger? right) => left.Unbox() + right.Unbox();

    public static BigInteger? Minus(this BigInteger? left, BigInteger? right) => left.Unbox() - right.Unbox();

    public static BigInteger? Times(this BigInteger? left, BigInteger? right) => left.Unbox() * right.Unbox();

    public static BigInteger? DividedBy(this BigInteger? left, BigInteger? right) => left.Unbox() / right.Unbox();

    public static BigInteger? Rest(this BigInteger? left, BigInteger? right) => left.Unbox() % right.Unbox();

    public static BigInteger? Modulo(this BigInteger? value, BigInteger? modulus) =>
        modulus.Unbox().Sign > 0
            ? JavaMath.FloorMod(value.Unbox(), modulus.Unbox())
            : throw new ArithmeticException("BigInteger: modulus not positive");

    public static BigInteger? Power(this BigInteger? value, int exponent) =>
        exponent >= 0 ? BigInteger.Pow(value.Unbox(), exponent) : throw new ArithmeticException("Negative exponent");

    public static BigInteger? ModPower(this BigInteger? value, BigInteger? exponent, BigInteger? modulus) =>
        BigInteger.ModPow((exponent < 0 ? value.ModInverse(modulus) : value.Modulo(modulus)).Unbox(),
            BigInteger.Abs(exponent.Unbox()), modulus.Unbox());

    public static BigInteger? ModInverse(this BigInteger? value, BigInteger? modulus)
    {
        var (rest, nextRest) = (modulus.Unbox(), value.Modulo(modulus).Unbox());
        var (factor, nextFactor) = (BigInteger.Zero, BigInteger.One);
        while (!nextRest.IsZero)
        {
            (rest, nextRest, factor, nextFactor) = (nextRest, rest % nextRest, nextFactor,
                factor - rest / nextRest * nextFactor);
        }

        return rest.IsOne ? Modulo(factor, modulus) : throw new ArithmeticException("BigInteger not invertible.");
    }

    public static BigInteger?[] QuotientAndRemainder(this BigInteger? value, BigInteger? divisor) =>
        [value.Unbox() / divisor.Unbox(), value % divisor];

    public static BigInteger? SquareRoot(this BigInteger? value)
    {
        var square = value.Unbox().Sign >= 0 ? value.Unbox() : throw new ArithmeticException("Negative BigInteger");
        var root = BigInteger.One << (int)((square.GetBitLength() + 1) / 2);
        while (root * root > square)
        {
            root = (root + square / root) / 2;
        }

        return root;
    }

    public static int CountBits(this BigInteger? value) =>
        (int)BigInteger.PopCount(value < 0 ? ~value.Unbox() : value.Unbox());

    public static int LowestSetBit(this BigInteger? value) =>
        value.Unbox().IsZero ? -1 : (int)BigInteger.TrailingZeroCount(value.Unbox());

    public static BigInteger Bit(int index) =>
        index >= 0 ? BigInteger.One << index : throw new ArithmeticException("Negative bit address");

    /// <summary>The Miller-Rabin test, with the first twenty primes as witnesses.</summary>
    public static bool IsProbablePrime(this BigInteger? value, int certainty)
    {
        int[] witnesses = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71];
        var number = BigInteger.Abs(value.Unbox());
        if (certainty <= 0 || number <= witnesses[^1] || number.IsEven)
        {
            return certainty <= 0 || witnesses.Any(prime => prime == number);
        }

        var twos = LowestSetBit(number - 1);
        return witnesses.Select(witness => BigInteger.ModPow(witness, (number - 1) >> twos, number))
            .All(power => power.IsOne || Streams.Iterate(power, square => square * square % number).Take(twos).Contains(number - 1));
    }

    public static BigInteger? NextProbablePrime(this BigInteger? value) => value.Unbox().Sign >= 0
        ? Streams.Iterate(value + 1, number => number + 1).First(number => number.IsProbablePrime(1))
        : throw new ArithmeticException("start < 0");
}
