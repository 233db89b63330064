using System;

namespace Support;

/// <summary>The base of a class that extends Java's <c>Number</c>.</summary>
public abstract class NumberBase : INumberValue
{
    public abstract int IntValue();

    public abstract long LongValue();

    public abstract float FloatValue();

    public abstract double DoubleValue();
}
