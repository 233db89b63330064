using System;
using System.Linq;

namespace LendingLibrarySupport;

/// <summary>Java's operations on arrays.</summary>
public static class Arrays
{
    public static int CheckIndex(int index, int length) => index >= 0 && index < length
        ? index
        : throw new IndexOutOfBoundsException(JavaText.Of($"Index {index} out of bounds for length {length}"));
}
