using System;
using System.Linq;

namespace Support;

/// <summary>Java's operations on arrays.</summary>
public static class Arrays
{
    public static int CheckIndex(int index, int length) => index >= 0 && index < length
        ? index
        : throw new IndexOutOfBoundsException(JavaText.Of($"Index {index} out of bounds for length {length}"));

    public static int CheckRange(int start, int end, int length) => start >= 0 && start <= end && end <= length
        ? start
        : throw new IndexOutOfBoundsException(JavaText.Of($"Range [{start}, {end}) out of bounds for length {length}"));

    public static int CheckSlice(int start, int count, int length) =>
        CheckRange(start, count < 0 ? -1 : start + count, length);

    public static void Copy(object source, int sourceIndex, object target, int targetIndex, int count)
    {
        var (from, to) = ((Array)source, (Array)target);
        if ((sourceIndex | targetIndex | count) < 0 || count > from.Length - sourceIndex
            || count > to.Length - targetIndex)
        {
            throw new ArrayIndexOutOfBoundsException("arraycopy: range out of bounds");
        }

        Array.Copy(from, sourceIndex, to, targetIndex, count);
    }

    public static T[] CopyOf<T>(T[] array, int length) =>
        length >= 0 ? CopyOfRange(array, 0, length) : throw new OverflowException(JavaText.Of(length));

    public static T[] CopyOfRange<T>(T[] array, int start, int end)
    {
        var length = end >= start ? end - start : throw new ArgumentException(JavaText.Of($"{start} > {end}"));
        var copy = (T[])Array.CreateInstanceFromArrayType(array.GetType(), length);
        Copy(array, start, copy, 0, Math.Min(length, array.Length - start));
        return copy;
    }

    public static ArraySegment<T> Range<T>(T[] array, int start, int end) =>
        start > end ? throw new ArgumentException(JavaText.Of($"fromIndex({start}) > toIndex({end})"))
        : start < 0 || end > array.Length ? throw new ArrayIndexOutOfBoundsException(start < 0 ? start : end)
        : new ArraySegment<T>(array, start, end - start);

    public static void Fill<T>(T[] array, int start, int end, T value) =>
        Array.Fill(array, value, start, Range(array, start, end).Count);

    public static void SetAll<T>(T[] array, Func<int, T> create)
    {
        for (var i = 0; i < array.Length; i++)
        {
            array[i] = create(i);
        }
    }

    public static void Sort<T>(T[] array, Comparison<T>? order = null) => Sort(array, 0, array.Length, order);

    public static void Sort<T>(T[] array, int start, int end, Comparison<T>? order = null) =>
        Range(array, start, end).Sorted(order).ToArray().CopyTo(array, start);

    public static int Search<T>(T[] array, int start, int end, T key, Comparison<T>? order = null) =>
        Range(array, start, end).SearchSorted(key, order) is var index && index >= 0 ? index + start : index - start;

    public static int Compare<T>(T[]? left, T[]? right) => left is null || right is null
        ? (left is not null).CompareTo(right is not null)
        : left.Zip(right, Comparators.NullsFirst(Comparators.Natural<T>()).Invoke)
            .FirstOrDefault(order => order != 0, left.Length - right.Length);

    public static int Mismatch<T>(T[] left, T[] right) =>
        left.NotNull().AsSpan().CommonPrefixLength(right.NotNull(), ValueComparer<T>.Instance) is var common
            && common < Math.Max(left.Length, right.Length)
            ? common
            : -1;

    public static bool AreEqual(Array? left, Array? right) =>
        left == right || (left is not null && right is not null && Equality.SequencesEqual(left, right));

    public static bool DeepEquals(object? left, object? right) => left is Array first && right is Array second
        ? first.Length == second.Length
        && first.Cast<object>().Zip(second.Cast<object>(), DeepEquals).All(equal => equal)
        : Equality.AreEqual(left, right);

    public static int Hash(Array? array) => array is null ? 0 : Equality.HashInOrder(array);

    public static int DeepHash(object? value) =>
        value is Array array ? Equality.HashInOrder(array.Cast<object>().Select(DeepHash)) : Equality.Hash(value);

    public static string Text(Array? array) => array is null ? "null" : JavaText.Of(array.Cast<object>().ToList());

    public static string DeepText(object? value) => value is Array array
        ? JavaText.Of(array.Cast<object>().Select(item => item == value ? "[...]" : DeepText(item)).ToList())
        : JavaText.Of(value);
}
