using System;
using System.Globalization;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

namespace RoutePlannerSupport;

/// <summary>A number that is not a primitive's box.</summary>
public interface INumberValue
{
    int IntValue();

    long LongValue();

    float FloatValue();

    double DoubleValue();
}

/// <summary>The conversions of Java's <c>Number</c>, and its number parsing.</summary>
public static class Numbers
{
    public static bool IsNumberType(Type type) =>
        (type.IsPrimitive && type != typeof(bool) && type != typeof(char)) || type == typeof(BigInteger)
            || type.IsAssignableTo(typeof(INumberValue));
}
