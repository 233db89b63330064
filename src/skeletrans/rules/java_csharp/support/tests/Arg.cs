using System;
using System.Collections.Generic;

namespace Support;

/// <summary>Stands for an argument while a call is being stubbed or verified.</summary>
public static class Arg
{
    [ThreadStatic]
    private static List<ArgumentTest>? _pending;

    public static T Any<T>() => Push(new ArgumentTest(() => "any", _ => true), default(T)!);

    public static T IsA<T>(Type type) =>
        Push(new ArgumentTest(() => $"any {type.Name}", value => RuntimeTypes.Accepts(type, value)), Placeholder<T>());

    /// <summary>Any value of the type but null.</summary>
    public static T IsAny<T>() => IsA<T>(typeof(T));

    public static T NullOr<T>(Type type) =>
        Push(new ArgumentTest(() => $"null or {type.Name}", value => value is null
            || RuntimeTypes.Accepts(type, value)), Placeholder<T>());

    public static T Is<T>(T expected) => Push(ArgumentTest.EqualTo(expected), expected);

    public static T Same<T>(T expected) =>
        Push(new ArgumentTest(() => $"same {JavaText.Of(expected)}", value => Equality.AreSame(expected, value)),
            expected);

    public static T Null<T>() => Push(ArgumentTest.EqualTo(null), default(T)!);

    public static T NotNull<T>() =>
        Push(new ArgumentTest(() => "not null", value => value is not null), Placeholder<T>());

    public static T That<T>(Func<T, bool> test) =>
        Push(new ArgumentTest(() => "custom matcher",
            value => Retyping.To(typeof(T), value) is var typed and (null or T) && test((T)typed!)), default(T)!);

    public static string Containing(string part) =>
        Text($"containing {part}", text => text.Contains(part, StringComparison.Ordinal));

    public static string StartingWith(string prefix) =>
        Text($"starting with {prefix}", text => text.StartsWith(prefix, StringComparison.Ordinal));

    public static string EndingWith(string suffix) =>
        Text($"ending with {suffix}", text => text.EndsWith(suffix, StringComparison.Ordinal));

    public static string Matching(string pattern) =>
        Text($"matching {pattern}", text => Pattern.Compile(pattern).Matcher(text).Find());

    internal static ArgumentTest[] TakePending()
    {
        ArgumentTest[] tests = _pending?.ToArray() ?? [];
        _pending = null;
        return tests;
    }

    internal static T Push<T>(ArgumentTest test, T placeholder)
    {
        (_pending ??= []).Add(test);
        return placeholder;
    }

    /// <summary>A value that survives unboxing.</summary>
    internal static T Placeholder<T>() =>
        typeof(T) == typeof(string) ? (T)(object)"" : Answers.EmptyValue(typeof(T)) is T empty ? empty : default!;

    private static string Text(string description, Func<string, bool> test) =>
        Push(new ArgumentTest(() => description, value => value is string text && test(text)), "");
}

/// <summary>Keeps the arguments that a mock was called with.</summary>
public sealed class ArgumentCaptor<T>
{
    private readonly List<T> _values = [];

    public T Capture() =>
        Arg.Push(new ArgumentTest(() => "captured", value => Retyping.To(typeof(T), value) is null or T, Keep),
            Arg.Placeholder<T>());

    public T GetValue() =>
        _values.Count > 0 ? _values[^1] : throw new InvalidOperationException("No argument value was captured.");

    public IList<T> GetAllValues() => _values;

    private void Keep(object? value) => _values.Add((T)Retyping.To(typeof(T), value)!);
}

/// <summary>A condition on one argument.</summary>
internal sealed record ArgumentTest(Func<string> Describe, Func<object?, bool> Accepts, Action<object?>? Capture = null)
{
    public static ArgumentTest EqualTo(object? expected) =>
        new(() => JavaText.Of(expected), value => ReferenceEquals(expected, value)
            || Inspect.DeepEqual(expected, value));
}
