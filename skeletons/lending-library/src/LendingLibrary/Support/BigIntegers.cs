using System;
using System.Linq;
using System.Numerics;

namespace LendingLibrarySupport;

/// <summary>The operations of Java's <c>BigInteger</c>, on a value that may be null.</summary>
public static class BigIntegers
{
    public static BigInteger? Plus(this BigInteger? left, BigInteger? right) => left.Unbox() + right.Unbox();

    public static BigInteger? Times(this BigInteger? left, BigInteger? right) => left.Unbox() * right.Unbox();
}
