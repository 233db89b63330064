using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace LendingLibrarySupport;

/// <summary>Java's <c>equals</c>, <c>hashCode</c> and <c>==</c> for values of any type.</summary>
public static class Equality
{
    private static readonly ConcurrentDictionary<Type, bool> PlainCollections = new();

    public static int ValueHash(this object? value) => Hash(value.NotNull());

    public static bool AreEqual(object? left, object? right) => left switch
    {
        null => right is null,
        string text => text.Equals(right),
        double number => right is double other && Bits(number) == Bits(other),
        float number => right is float other && Bits(number) == Bits(other),
        IEnumerable when IsPlainCollection(left) => ContentsEqual(left, right),
        _ => left.Equals(Unwrap(right)),
    };

    public static int Hash(object? value) => value switch
    {
        null => 0,
        string text => Hash(text.AsSpan()),
        int number => number,
        char letter => letter,
        short number => number,
        sbyte number => number,
        bool flag => flag ? 1231 : 1237,
        double number => Bits(number).GetHashCode(),
        float number => Bits(number),
        BigInteger number => HashMagnitude(BigInteger.Abs(number)) * number.Sign,
        Guid id =>
            id.ToByteArray(bigEndian: true).Chunk(4)
                .Aggregate(0, (hash, part) => hash ^ (int)new BigInteger(part, isBigEndian: true)),
        IEnumerable when IsPlainCollection(value) => HashContents(value),
        _ => value.GetHashCode(),
    };

    public static int HashInOrder(IEnumerable items) =>
        items.Cast<object>().Aggregate(1, (hash, item) => 31 * hash + Hash(item));

    public static bool SequencesEqual(IEnumerable left, IEnumerable right) =>
        left.Cast<object>().SequenceEqual(right.Cast<object>(), ValueComparer<object>.Instance);

    /// <summary>Compares two lists, two sets or two maps by what they hold.</summary>
    public static bool ContentsEqual(object left, object? right)
    {
        var kind = CollectionKinds.Of(left);
        return ReferenceEquals(left, right) || (kind == CollectionKinds.Of(right) && kind switch
        {
            CollectionKind.List => SequencesEqual((IEnumerable)left, (IEnumerable)right!),
            CollectionKind.Set => SameMembers(((IEnumerable)left).Cast<object>(), ((IEnumerable)right!).Cast<object>()),
            CollectionKind.Map => SameMembers(Entries(left), Entries(right!)),
            _ => false,
        });

        static IEnumerable<object> Entries(object map) =>
            CollectionKinds.Pairs(map).Select(pair => new List<object?> { pair.Key, pair.Value });
    }

    public static int HashContents(object collection) => CollectionKinds.Of(collection) switch
    {
        CollectionKind.List => HashInOrder((IEnumerable)collection),
        CollectionKind.Set => ((IEnumerable)collection).Cast<object>().Aggregate(0, (sum, item) => sum + Hash(item)),
        CollectionKind.Map =>
            CollectionKinds.Pairs(collection).Aggregate(0, (sum, pair) => sum + (Hash(pair.Key) ^ Hash(pair.Value))),
        _ => RuntimeHelpers.GetHashCode(collection),
    };

    public static long Bits(double value) =>
        double.IsNaN(value) ? 0x7ff8000000000000 : BitConverter.DoubleToInt64Bits(value);

    public static int Bits(float value) => float.IsNaN(value) ? 0x7fc00000 : BitConverter.SingleToInt32Bits(value);

    public static object? Unwrap(object? value) => value is IView view ? view.Source : value;

    private static int Hash(ReadOnlySpan<char> text)
    {
        var hash = 0;
        foreach (var letter in text)
        {
            hash = 31 * hash + letter;
        }

        return hash;
    }

    private static int HashMagnitude(BigInteger value)
    {
        var hash = 0;
        for (var word = (int)((value.GetBitLength() + 31) / 32) - 1; word >= 0; word--)
        {
            hash = 31 * hash + (int)(uint)((value >> (32 * word)) & uint.MaxValue);
        }

        return hash;
    }

    private static bool SameMembers(IEnumerable<object> left, IEnumerable<object> right) =>
        left.Count() == right.Count() && right.All(left.ToHashSet(ValueComparer<object>.Instance).Contains);

    // .NET's own collections, and their subclasses that add no Equals, compare by identity.
    private static bool IsPlainCollection(object value) =>
        CollectionKinds.Of(value) is CollectionKind.List or CollectionKind.Set or CollectionKind.Map
        && PlainCollections.GetOrAdd(value.GetType(), type =>
            type.GetMethod(nameof(Equals), [typeof(object)])!.DeclaringType == typeof(object));
}

/// <summary>Makes .NET's collections and LINQ compare as Java does.</summary>
public sealed class ValueComparer<T> : IEqualityComparer<T>
{
    public static ValueComparer<T> Instance { get; } = new();

    public bool Equals(T? x, T? y) => Equality.AreEqual(x, y);

    public int GetHashCode(T obj) => Equality.Hash(obj);
}
