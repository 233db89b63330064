using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Threading;

namespace Skeletrans.Runner;

/// <summary>Kind is passed, failed, ignored, timeout, stopped, missing or unsupported.</summary>
internal sealed record Outcome(string Kind, string Cause = "", string Message = "", string Stack = "")
{
    public static readonly Outcome Passed = new("passed");

    private static readonly AsyncLocal<Dictionary<Exception, bool>> Assertions = new();

    static Outcome() => AppDomain.CurrentDomain.FirstChanceException += (_, thrown) => Notice(thrown.Exception);

    public bool Ok => Kind == "passed";

    /// <summary>As in NUnit 4, an assertion that failed counts even if something caught its exception.</summary>
    public static Outcome Of(Action action)
    {
        var assertions = Assertions.Value = new();
        try
        {
            action();
        }
        catch (Exception error) when (Unwrap(error).GetType().FullName != "NUnit.Framework.SuccessException")
        {
            return From(Unwrap(error));
        }
        catch (Exception)
        {
            // Assert.Pass.
        }
        lock (assertions)
        {
            foreach (var (failure, expected) in assertions)
            {
                if (!expected)
                {
                    return From(failure);
                }
            }
        }
        return Passed;
    }

    /// <summary>The first of the two that is not a pass.</summary>
    public Outcome Then(Outcome next) => Ok ? next : this;

    private static Exception Unwrap(Exception error) =>
        error is TargetInvocationException { InnerException: { } inner } ? Unwrap(inner) : error;

    private static Outcome From(Exception error)
    {
        var ignored = error.GetType().FullName is "NUnit.Framework.IgnoreException" or "NUnit.Framework.InconclusiveException";
        var cause = error is TypeInitializationException ? error.GetBaseException() : error;
        return new(ignored ? "ignored" : "failed", cause.GetType().Name, cause.Message?.Trim() ?? "", cause.StackTrace ?? "");
    }

    private static void Notice(Exception error)
    {
        if (error.GetType().FullName == "NUnit.Framework.AssertionException" && Assertions.Value is { } assertions)
        {
            // NUnit 4 records only its own assertions, where they are first thrown.
            if (new StackTrace(error) is not { FrameCount: 1 } trace || !InNUnit(trace.GetFrame(0).GetMethod()))
            {
                return;
            }
            // The innermost frames are those of the assertion that failed, which may itself be Assert.Throws.
            var expected = new StackTrace().GetFrames().Select(frame => frame.GetMethod())
                .SkipWhile(method => !InNUnit(method)).SkipWhile(InNUnit).Any(ExpectsExceptions);
            lock (assertions)
            {
                assertions.TryAdd(error, expected);
            }
        }
    }

    private static bool InNUnit(MethodBase method) => method?.DeclaringType?.Namespace?.StartsWith("NUnit.Framework") == true;

    private static bool ExpectsExceptions(MethodBase method) =>
        InNUnit(method) && (method.Name.StartsWith("Throws") || method.DeclaringType.Name.StartsWith("Throws"));
}
