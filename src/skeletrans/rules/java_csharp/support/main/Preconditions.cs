using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Checks on arguments and state, whose messages fill <c>%s</c> only when they fail.</summary>
public static class Preconditions
{
    public static void CheckArgument(bool holds, object? message = null, params object?[]? arguments)
    {
        if (!holds)
        {
            throw new ArgumentException(Filled(message, arguments));
        }
    }

    public static void CheckState(bool holds, object? message = null, params object?[]? arguments)
    {
        if (!holds)
        {
            throw new InvalidOperationException(Filled(message, arguments));
        }
    }

    public static T CheckNotNull<T>(T value, object? message = null, params object?[]? arguments) =>
        value ?? throw new NullReferenceException(Filled(message, arguments));

    private static string? Filled(object? template, object?[]? arguments)
    {
        if (template is null)
        {
            return null;
        }

        var left = new Queue<string>((arguments ?? [null]).Select(argument => JavaText.Of(argument)));
        string text = Regex.Replace(JavaText.Of(template), "%s", hole => left.Count > 0 ? left.Dequeue() : hole.Value);
        return left.Count == 0 ? text : $"{text} [{string.Join(", ", left)}]";
    }
}
