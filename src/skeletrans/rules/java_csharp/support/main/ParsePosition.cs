using System;

namespace Support;

/// <summary>How far a parse has come, and where it failed.</summary>
public class ParsePosition(int index)
{
    private int _errorIndex = -1;

    public int GetIndex() => index;

    public void SetIndex(int value) => index = value;

    public int GetErrorIndex() => _errorIndex;

    public void SetErrorIndex(int value) => _errorIndex = value;

    public override bool Equals(object? other) =>
        other is ParsePosition position && (position.GetIndex(), position._errorIndex) == (index, _errorIndex);

    public override int GetHashCode() => (_errorIndex << 16) | index;

    public override string ToString() => $"java.text.ParsePosition[index={index},errorIndex={_errorIndex}]";
}

/// <summary>Some text does not have the expected format.</summary>
[JavaName("java.text.ParseException")]
public class TextParseException(string? message = null, Exception? cause = null) : Exception(message, cause)
{
    public TextParseException(string? message, int errorOffset) : this(message) => ErrorOffset = errorOffset;

    public int ErrorOffset { get; }
}
