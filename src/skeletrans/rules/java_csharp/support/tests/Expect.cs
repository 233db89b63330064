using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading.Tasks;
using NUnit.Framework;
using NUnit.Framework.Constraints;

namespace Support;

/// <summary>Assertions about how a piece of code ends.</summary>
public static class Expect
{
    public static Exception Throws(Type type, Action body, string? message = null)
    {
        // Assert.Catch also makes NUnit forget any assertion that failed inside the body.
        Exception thrown = Assert.Catch(() => body(), "{0}", message ?? $"Expected {type.Name}.")!;
        return Exceptions.IsInstance(type, thrown)
            ? thrown
            : throw Failure(message, $"Expected {type.Name}, but {thrown.GetType().Name} was thrown.", thrown);
    }

    public static T Throws<T>(Type type, Action body, string? message = null) => (T)(object)Throws(type, body, message);

    public static T ThrowsExactly<T>(Type type, Action body, string? message = null)
    {
        Exception thrown = Throws(type, body, message);
        return thrown.GetClass() == type
            ? (T)(object)thrown
            : throw Failure(message, $"Expected exactly {type.Name}, but {thrown.GetType().Name} was thrown.", thrown);
    }

    public static void NoException(Action body, string? message = null) => ResultOf(Returning(body), message);

    public static T ResultOf<T>(Func<T> body, string? message = null)
    {
        try
        {
            return body();
        }
        catch (Exception thrown)
        {
            throw Failure(message, $"Unexpected {thrown.GetType().Name}: {thrown.Message}", thrown);
        }
    }

    /// <summary>Runs the body on this thread, and fails afterwards if it took too long.</summary>
    public static T FinishesIn<T>(TimeSpan? limit, Func<T> body)
    {
        var watch = Stopwatch.StartNew();
        T result = body();
        return watch.Elapsed <= limit ? result : throw Failure(null, $"Took {watch.Elapsed}, more than {limit}.");
    }

    public static void FinishesIn(TimeSpan? limit, Action body) => FinishesIn(limit, Returning(body));

    /// <summary>Runs the body on another thread, and abandons it when the time is up.</summary>
    public static T Within<T>(long milliseconds, Func<T> body)
    {
        Task<T> task = Task.Factory.StartNew(body, default, TaskCreationOptions.LongRunning, TaskScheduler.Default);
        return Task.WaitAny([task], (int)Math.Min(milliseconds, int.MaxValue)) == 0
            ? task.GetAwaiter().GetResult()
            : throw Failure(null, $"Timed out after {milliseconds} ms.");
    }

    public static void Within(long milliseconds, Action body) => Within(milliseconds, Returning(body));

    /// <summary>Runs every check, and reports all that failed.</summary>
    public static void All(string? heading, params IEnumerable<Action> checks)
    {
        var failures = new List<Exception>();
        foreach (Action check in checks)
        {
            try
            {
                check();
            }
            catch (Exception failure)
            {
                failures.Add(failure);
            }
        }

        if (failures.Count > 0)
        {
            throw Failure(heading, string.Join("\n", failures.Select(failure => failure.Message)), failures[0]);
        }
    }

    /// <summary>An assertion whose message is computed only if it fails.</summary>
    public static void That(object? actual, IResolveConstraint constraint, Func<string>? message)
    {
        try
        {
            Assert.That(actual, constraint);
        }
        catch (AssertionException failure)
        {
            throw Failure(message?.Invoke(), failure.Message);
        }
    }

    public static void Given(bool condition, Action checks)
    {
        if (condition)
        {
            checks();
        }
    }

    public static T InstanceOf<T>(Type type, object? actual)
    {
        bool matches = actual is Exception thrown
            ? Exceptions.IsInstance(type, thrown)
            : RuntimeTypes.Accepts(type, actual);
        return matches
            ? (T)actual!
            : throw Failure(null, $"Expected a {type.Name}, but was {actual?.GetType().Name ?? "null"}.");
    }

    public static T Fail<T>(string? message = null, Exception? cause = null) =>
        throw new AssertionException(message ?? "", cause);

    private static Func<object?> Returning(Action body) => () =>
    {
        body();
        return null;
    };

    private static AssertionException Failure(string? message, string detail, Exception? cause = null) =>
        new(message is null ? detail : $"{message}: {detail}", cause);
}
