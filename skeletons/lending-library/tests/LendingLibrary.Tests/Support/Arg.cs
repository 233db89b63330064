using System;
using System.Collections.Generic;

namespace LendingLibrarySupport;

/// <summary>Stands for an argument while a call is being stubbed or verified.</summary>
public static class Arg
{
    [ThreadStatic]
    private static List<ArgumentTest>? _pending;

    internal static ArgumentTest[] TakePending()
    {
        ArgumentTest[] tests = _pending?.ToArray() ?? [];
        _pending = null;
        return tests;
    }
}

/// <summary>A condition on one argument.</summary>
internal sealed record ArgumentTest(Func<string> Describe, Func<object?, bool> Accepts, Action<object?>? Capture = null)
{
    public static ArgumentTest EqualTo(object? expected) =>
        new(() => JavaText.Of(expected), value => ReferenceEquals(expected, value)
            || Inspect.DeepEqual(expected, value));
}
