using System;

namespace Support;

/// <summary>Two values, compared as a map entry is.</summary>
public class ValuePair<TLeft, TRight>(TLeft left = default!, TRight right = default!)
    : MapEntry<TLeft, TRight>(left, right)
{
    public override string ToString() => JavaText.Of($"({Key},{Value})");
}

/// <summary>A pair whose values can be replaced.</summary>
public class MutablePair<TLeft, TRight>(TLeft left = default!, TRight right = default!) : ValuePair<TLeft, TRight>
{
    public TLeft Left { get; set; } = left;

    public TRight Right { get; set; } = right;

    public override TLeft Key => Left;

    public override TRight Value => Right;

    public override TRight SetValue(TRight value)
    {
        (TRight old, Right) = (Right, value);
        return old;
    }
}

/// <summary>A pair whose values are fixed.</summary>
public class ImmutablePair<TLeft, TRight>(TLeft left, TRight right) : ValuePair<TLeft, TRight>(left, right)
{
    public override TRight SetValue(TRight value) => throw new NotSupportedException();
}
