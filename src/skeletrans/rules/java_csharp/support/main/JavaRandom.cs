using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Support;

/// <summary>The generator that Java's <c>Random</c> specifies, so that a seed gives the same numbers.</summary>
[JavaName("java.util.Random")]
public class JavaRandom(long seed)
{
    private const long Multiplier = 0x5DEECE66D;
    private const long Mask = (1L << 48) - 1;
    private readonly object _gate = new();
    private long _state = (seed ^ Multiplier) & Mask;
    private double? _spareGaussian;

    public JavaRandom()
        : this(Random.Shared.NextInt64())
    {
    }

    public static JavaRandom Shared { get; } = new();

    public static void Shuffle<T>(IList<T> list, JavaRandom random)
    {
        for (var count = list.Count; count > 1; count--)
        {
            list.Swap(count - 1, random.NextInt(count));
        }
    }

    public virtual void SetSeed(long value)
    {
        lock (_gate)
        {
            (_state, _spareGaussian) = ((value ^ Multiplier) & Mask, null);
        }
    }

    public virtual bool NextBoolean() => Next(1) != 0;

    public virtual int NextInt() => Next(32);

    public virtual int NextInt(int bound)
    {
        if (int.IsPow2(bound > 0 ? bound : throw new ArgumentException("bound must be positive")))
        {
            return (int)(((long)bound * Next(31)) >> 31);
        }

        return Unbiased(Next(31), bound, () => Next(31));
    }

    public virtual int NextInt(int origin, int bound) => Between(origin, bound, NextInt);

    public virtual long NextLong() => ((long)Next(32) << 32) + Next(32);

    public virtual long NextLong(long bound) => NextLong(0, bound);

    public virtual long NextLong(long origin, long bound) => Between(origin, bound, NextLong);

    public virtual float NextFloat() => Next(24) / (float)(1 << 24);

    public virtual float NextFloat(float bound) => NextFloat(0, bound);

    public virtual float NextFloat(float origin, float bound) => Scale(NextFloat(), origin, bound);

    public virtual double NextDouble() => (((long)Next(26) << 27) + Next(27)) / (double)(1L << 53);

    public virtual double NextDouble(double bound) => NextDouble(0, bound);

    public virtual double NextDouble(double origin, double bound) => Scale(NextDouble(), origin, bound);

    public virtual double NextGaussian()
    {
        lock (_gate)
        {
            if (_spareGaussian is { } spare)
            {
                _spareGaussian = null;
                return spare;
            }

            while (true)
            {
                var (x, y) = (2 * NextDouble() - 1, 2 * NextDouble() - 1);
                if (x * x + y * y is > 0 and < 1 and var square)
                {
                    var scale = Math.Sqrt(-2 * Math.Log(square) / square);
                    _spareGaussian = y * scale;
                    return x * scale;
                }
            }
        }
    }

    public virtual void NextBytes(sbyte[] bytes)
    {
        for (int i = 0, word = 0; i < bytes.Length; i++)
        {
            word = i % 4 == 0 ? NextInt() : word >> 8;
            bytes[i] = (sbyte)word;
        }
    }

    public IEnumerable<int> Ints(long count = int.MaxValue) => Streams.Generate(NextInt).Limit(count);

    public IEnumerable<int> Ints(int origin, int bound) => Streams.Generate(() => NextInt(origin, bound));

    public IEnumerable<int> Ints(long count, int origin, int bound) => Ints(origin, bound).Limit(count);

    public IEnumerable<long> Longs(long count = int.MaxValue) => Streams.Generate(NextLong).Limit(count);

    public IEnumerable<long> Longs(long origin, long bound) => Streams.Generate(() => NextLong(origin, bound));

    public IEnumerable<long> Longs(long count, long origin, long bound) => Longs(origin, bound).Limit(count);

    public IEnumerable<double> Doubles(long count = int.MaxValue) => Streams.Generate(NextDouble).Limit(count);

    public IEnumerable<double> Doubles(double origin, double bound) =>
        Streams.Generate(() => NextDouble(origin, bound));

    public IEnumerable<double> Doubles(long count, double origin, double bound) => Doubles(origin, bound).Limit(count);

    protected virtual int Next(int bits)
    {
        lock (_gate)
        {
            _state = (_state * Multiplier + 11) & Mask;
            return (int)(_state >>> (48 - bits));
        }
    }

    // Draws again while the number falls in the last, incomplete run of the range.
    private static T Unbiased<T>(T draw, T range, Func<T> again) where T : IBinaryInteger<T>
    {
        while (T.IsNegative(draw - draw % range + range - T.One))
        {
            draw = again();
        }

        return draw % range;
    }

    private static T Between<T>(T origin, T bound, Func<T> next) where T : IBinaryInteger<T>
    {
        var range = origin < bound ? bound - origin : throw new ArgumentException("bound must be greater than origin");
        return T.IsZero(range & (range - T.One)) ? origin + (next() & (range - T.One))
            : range > T.Zero ? origin + Unbiased(next() >>> 1, range, () => next() >>> 1)
            : Streams.Generate(next).First(draw => draw >= origin && draw < bound);
    }

    private static T Scale<T>(T fraction, T origin, T bound) where T : IFloatingPointIeee754<T> => origin < bound
        ? T.Min(fraction * (bound - origin) + origin, T.BitDecrement(bound))
        : throw new ArgumentException("bound must be greater than origin");
}
