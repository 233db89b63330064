using System;

namespace Support;

/// <summary>Checks on arguments and state, whose messages are format strings.</summary>
public static class Validation
{
    public static void IsTrue(bool holds, string message = "The validated expression is false",
        params object?[] arguments)
    {
        if (!holds)
        {
            throw new ArgumentException(JavaText.Format(message, arguments));
        }
    }

    public static void ValidState(bool holds, string message = "The validated state is false",
        params object?[] arguments)
    {
        if (!holds)
        {
            throw new InvalidOperationException(JavaText.Format(message, arguments));
        }
    }

    public static T Present<T>(T value, string message = "The validated object is null", params object?[] arguments) =>
        value ?? throw new NullReferenceException(JavaText.Format(message, arguments));

    public static string NotBlank(string? text, string message = "The validated character sequence is blank",
        params object?[] arguments)
    {
        IsTrue(!TextTools.IsBlank(Present(text, message, arguments)), message, arguments);
        return text!;
    }
}
