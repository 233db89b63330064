using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;

namespace LendingLibrarySupport;

/// <summary>Sorts .NET's exceptions into Java's families, and keeps Java's messages and suppressed exceptions.</summary>
public static class Exceptions
{
    /// <summary>The message of an exception that was made from its cause alone.</summary>
    public const string SeeCause = "See the inner exception.";

    private static readonly ConditionalWeakTable<Exception, List<Exception>> Suppressed = [];

    // .NET supplies these where Java leaves the message null.
    private static readonly HashSet<string> DefaultMessages =
    [
        new ArgumentException().Message,
        new ArithmeticException().Message,
        new ArrayTypeMismatchException().Message,
        new InvalidCastException().Message,
        new InvalidOperationException().Message,
        new IOException().Message,
        new EndOfStreamException().Message,
        new NotSupportedException().Message,
        new NullReferenceException().Message,
        new OperationCanceledException().Message,
        new ThreadInterruptedException().Message,
        new TimeoutException().Message,
    ];

    private static readonly Type[] Errors =
        [typeof(ErrorException), typeof(OutOfMemoryException), typeof(InsufficientExecutionStackException),
            typeof(TypeInitializationException)];

    private static readonly Type[] Checked =
        [typeof(IOException), typeof(ThreadInterruptedException), typeof(TimeoutException),
            typeof(UnauthorizedAccessException)];

    public static string? GetMessage(this Exception error) => error.GetMessage(error.Message);

    /// <summary>What Java would give for .NET's text. An override passes <c>base.Message</c>.</summary>
    public static string? GetMessage(this Exception error, string? text) => text switch
    {
        SeeCause => JavaText.OrDefault(error.InnerException, null),
        _ when error is DivideByZeroException => "/ by zero",
        null => null,
        var message => DefaultMessages.Contains(message)
            || message == $"Exception of type '{error.GetType()}' was thrown."
            ? null
            : message,
    };

    /// <summary>Whether Java would catch the exception under the given class.</summary>
    public static bool IsInstance(Type family, Exception? error) =>
        error is not null
            && IsFamily(family, IsFromEnumerator(error) ? typeof(ConcurrentModificationException) : error.GetType());

    public static bool IsFamily(Type family, Type type)
    {
        var isRange = type == typeof(ArgumentOutOfRangeException) || type == typeof(IndexOutOfRangeException);
        return family switch
        {
            _ when family == typeof(Throwable) => Is(typeof(Exception)),
            _ when family == typeof(Exception) =>
                Is(family) && type != typeof(Throwable) && !IsFamily(typeof(ErrorException), type),
            _ when family == typeof(ErrorException) => Errors.Any(Is) || IsFailedAssertion(type),
            _ when family == typeof(AssertionError) => Is(family) || IsFailedAssertion(type),
            _ when family == typeof(RuntimeException) =>
                Is(typeof(SystemException)) && !Errors.Any(Is) && !Checked.Any(Is),
            _ when family == typeof(ArgumentException) =>
                Is(family) && !isRange && type != typeof(ArgumentNullException),
            _ when family == typeof(NullReferenceException) => Is(family) || type == typeof(ArgumentNullException),
            _ when family == typeof(InvalidOperationException) => Is(family) || Is(typeof(OperationCanceledException)),
            _ when family == typeof(IOException) => Is(family) || Is(typeof(UnauthorizedAccessException)),
            _ when family == typeof(IndexOutOfBoundsException) || family == typeof(StringIndexOutOfBoundsException) =>
                Is(family) || isRange,
            _ when family == typeof(ArrayIndexOutOfBoundsException) =>
                Is(family) || type == typeof(IndexOutOfRangeException),
            _ => Is(family),
        };

        bool Is(Type parent) => parent.IsAssignableFrom(type);
    }

    private static bool IsFailedAssertion(Type type) => type.FullName == "NUnit.Framework.AssertionException";

    // .NET reports a change during iteration as a plain InvalidOperationException.
    private static bool IsFromEnumerator(Exception error) =>
        error is InvalidOperationException
            && error.Message.StartsWith("Collection was modified", StringComparison.Ordinal);
}
