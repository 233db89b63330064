using System;
using System.Collections.Concurrent;
using System.Reflection;

namespace RoutePlannerSupport;

/// <summary>Java's <c>compareTo</c> for values of any type.</summary>
public static class Ordering
{
    private static readonly ConcurrentDictionary<Type, Comparison<object>?> Comparisons = new();

    public static int Compare(object? left, object? right) => left switch
    {
        null => throw new NullReferenceException(),
        string text => Compare(text, (string?)right),
        int number => number.CompareTo((int)right!),
        long number => number.CompareTo((long)right!),
        double number => Compare(number, (double)right!),
        float number => Compare(number, (float)right!),
        char letter => letter - (char)right!,
        short number => number - (short)right!,
        sbyte number => number - (sbyte)right!,
        Enum =>
            left.GetType() == right!.GetType()
                ? Convert.ToInt32(left) - Convert.ToInt32(right)
                : throw new InvalidCastException(),
        Guid id => Halves(id).CompareTo(Halves((Guid)right!)),
        _ =>
            (Find(left.GetType()) ?? throw new InvalidCastException($"{left.GetType()} is not comparable."))(left,
                right!),
    };

    public static int Compare(string? left, string? right)
    {
        var common = left.NotNull().AsSpan().CommonPrefixLength(right.NotNull());
        return common < left!.Length && common < right!.Length
            ? left[common] - right[common]
            : left.Length - right!.Length;
    }

    /// <summary>Puts -0.0 before 0.0 and NaN last.</summary>
    public static int Compare(double left, double right) =>
        left < right ? -1 : left > right ? 1 : Equality.Bits(left).CompareTo(Equality.Bits(right));

    public static int Compare(int left, int right) => left.CompareTo(right);

    public static int Compare(long left, long right) => left.CompareTo(right);

    public static int Compare(char left, char right) => left - right;

    public static bool IsComparable(object? value) =>
        value is IComparable || (value is not null && Find(value.GetType()) is not null);

    /// <summary>Gives a value the type <see cref="IComparable{T}"/>, which boxes and enums have only for themselves.</summary>
    public static IComparable<T>? AsComparable<T>(object? value) => value switch
    {
        null => null,
        IComparable<T> comparable => comparable,
        _ => IsComparable(value) ? new ComparableView<T>(value) : throw new InvalidCastException(),
    };

    public static (long High, long Low) Halves(Guid id)
    {
        var bytes = id.ToByteArray(bigEndian: true);
        return (System.Buffers.Binary.BinaryPrimitives.ReadInt64BigEndian(bytes),
            System.Buffers.Binary.BinaryPrimitives.ReadInt64BigEndian(bytes.AsSpan(8)));
    }

    private static Comparison<object>? Find(Type type) => Comparisons.GetOrAdd(type, static type =>
    {
        if (CollectionKinds.TypeArguments(type, typeof(IComparable<>)) is { } arguments)
        {
            var method = typeof(Ordering).GetMethod(nameof(CompareAs), BindingFlags.NonPublic | BindingFlags.Static)!;
            return method.MakeGenericMethod(arguments).CreateDelegate<Comparison<object>>();
        }

        return type.IsAssignableTo(typeof(IComparable))
            ? (left, right) => ((IComparable)left).CompareTo(right.NotNull())
            : null;
    });

    private static int CompareAs<T>(object left, object right) =>
        ((IComparable<T>)left).CompareTo((T)Equality.Unwrap(right)!);

    private sealed class ComparableView<T>(object source) : IComparable<T>, IView
    {
        public object Source => source;

        public int CompareTo(T? other) => Compare(source, Equality.Unwrap(other));

        public override bool Equals(object? obj) => Equality.AreEqual(source, Equality.Unwrap(obj));

        public override int GetHashCode() => Equality.Hash(source);
    }
}
