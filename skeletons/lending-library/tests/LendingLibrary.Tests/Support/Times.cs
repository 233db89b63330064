using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using NUnit.Framework;

namespace LendingLibrarySupport;

/// <summary>How often a call is wanted, and how long to wait for that.</summary>
public sealed record Times(int Least, int Most)
{
    private int Patience { get; init; }

    private bool WaitsInFull { get; init; }

    private bool ForbidsOthers { get; init; }

    public static Times Exactly(int count) => new(count, count);

    public static Times AtLeast(int count) => new(count, int.MaxValue);

    public static Times AtMost(int count) => new(0, count);

    public static Times Only() => Exactly(1) with { ForbidsOthers = true };

    public static Times Within(long milliseconds) => Exactly(1) with { Patience = (int)milliseconds };

    public static Times After(long milliseconds) => Within(milliseconds) with { WaitsInFull = true };

    public Times Wanting(Times count) => count with { Patience = Patience, WaitsInFull = WaitsInFull };

    internal void Check(CallPattern wanted, Func<List<Invocation>> history, CallOrder? inOrder)
    {
        Thread.Sleep(WaitsInFull ? Patience : 0);
        var watch = Stopwatch.StartNew();
        while (true)
        {
            List<Invocation> calls = inOrder?.Remaining(history()) ?? history();
            List<Invocation> found = calls.FindAll(wanted.Matches);

            // In order, an unbroken run of the right length is enough, whatever follows it.
            List<Invocation> run = calls.SkipWhile(call => !wanted.Matches(call)).TakeWhile(wanted.Matches).ToList();
            found = inOrder is not null && Least == Most && run.Count == Least ? run : found;
            if (found.Count >= Least && found.Count <= Most && (!ForbidsOthers || calls.Count == found.Count))
            {
                foreach (Invocation call in found)
                {
                    call.IsVerified = true;
                    wanted.Capture(call);
                    inOrder?.Reached(call);
                }

                return;
            }

            if (WaitsInFull || watch.ElapsedMilliseconds >= Patience)
            {
                string count = Least == Most ? $"{Least}"
                    : Most == int.MaxValue ? $"at least {Least}"
                    : $"at most {Most}";
                throw new AssertionException(
                    $"Wanted {wanted} {count} time(s), but found {found.Count} among:\n{string.Join("\n", calls)}");
            }

            Thread.Sleep(10);
        }
    }
}

/// <summary>Verifies calls on several mocks in the order in which they were made.</summary>
public sealed class CallOrder(params object[] mocks)
{
    private long _reached;

    public T Verify<T>(T mock, Times? times = null)
    {
        MockState.Behind(mock).OnNextCall(wanted => (times ?? Times.Exactly(1)).Check(wanted, History, this));
        return mock;
    }

    public void VerifyNoMoreInteractions() => Mock.Reject(Remaining(History()));

    internal List<Invocation> Remaining(List<Invocation> calls) => calls.FindAll(call => call.Sequence > _reached);

    internal void Reached(Invocation call) => _reached = call.Sequence;

    private List<Invocation> History() =>
        mocks.Select(MockState.Behind).Distinct().SelectMany(mock => mock.Calls()).OrderBy(call => call.Sequence)
            .ToList();
}
