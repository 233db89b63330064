using System;

namespace Support;

/// <summary>Allocates arrays of arrays, as <c>new int[2][3]</c> does in Java.</summary>
public static class Jagged
{
    public static TArray Create<TArray>(params int[] lengths) => (TArray)(object)Create(typeof(TArray), lengths);

    private static Array Create(Type type, ReadOnlySpan<int> lengths)
    {
        if (lengths.ContainsAnyInRange(int.MinValue, -1))
        {
            throw new OverflowException("An array length is negative.");
        }

        var array = Array.CreateInstanceFromArrayType(type, lengths[0]);
        for (var i = 0; lengths.Length > 1 && i < array.Length; i++)
        {
            array.SetValue(Create(type.GetElementType()!, lengths[1..]), i);
        }

        return array;
    }
}
