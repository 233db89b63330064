using System;

namespace LendingLibrarySupport;

/// <summary>Null checks that throw <see cref="NullReferenceException"/>, as Java's do.</summary>
public static class NullChecks
{
    public static T Unbox<T>(this T? value) where T : struct => value ?? throw new NullReferenceException();

    /// <summary>Lets a template unbox an operand whether or not its type is nullable.</summary>
    public static T Unbox<T>(this T value) where T : struct => value;

    public static T NotNull<T>(this T value) => value ?? throw new NullReferenceException();

    public static T NotNull<T>(this T value, string? message) => value ?? throw new NullReferenceException(message);

    public static T NotNull<T>(this T value, Func<string?>? message) =>
        value ?? throw new NullReferenceException(message?.Invoke());
}
