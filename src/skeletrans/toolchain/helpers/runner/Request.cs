using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Text;

namespace Skeletrans.Runner;

internal sealed record Selection(string Fixture, string Method, int? Case);

/// <summary>
/// One job for the scorer, from a line of tab-separated fields. The answers go to the probe's log: the
/// numbers of the functions entered, then rows that begin with a word.
/// </summary>
internal sealed class Request
{
    private const int LongestField = 4000;

    private readonly string _verb;
    private readonly double _seconds;
    private readonly double _processorSeconds;
    private readonly long _bytes;
    private readonly List<Selection> _selections = [];

    public Request(string line)
    {
        var fields = line.Split('\t');
        _verb = fields[0];
        Assembly = fields[1];
        Folder = fields[2];
        var closed = fields[5].Split(',', StringSplitOptions.RemoveEmptyEntries);
        Probe.Begin(fields[3], int.Parse(fields[4]), Array.ConvertAll(closed, int.Parse));
        _seconds = int.Parse(fields[6]) / 1000.0;
        _processorSeconds = int.Parse(fields[7]) / 1000.0;
        _bytes = long.Parse(fields[8]);
        for (var index = 9; index < fields.Length; index += 3)
        {
            var number = fields[index + 2] == "" ? (int?)null : int.Parse(fields[index + 2]);
            _selections.Add(new Selection(fields[index], fields[index + 1], number));
        }
    }

    public string Assembly { get; }

    /// <summary>Where the assemblies under test are.</summary>
    public string Folder { get; }

    /// <summary>Whether the test was still running when the answer was given.</summary>
    public bool Abandoned { get; private set; }

    /// <param name="fallback">Runs a test that needs more than this runner has, if anything can.</param>
    public Outcome Serve(Assembly assembly, Func<Selection, Outcome> fallback, Action onStart = null)
    {
        Console.SetIn(TextReader.Null);
        Console.SetOut(TextWriter.Null);
        Console.SetError(TextWriter.Null);
        Outcome outcome = null;
        var (clock, processor) = (Stopwatch.StartNew(), Environment.CpuUsage.TotalTime);
        var thread = FixtureRun.Start(() =>
        {
            onStart?.Invoke();
            Outcome answer = null;
            var escaped = Outcome.Of(() => answer = _verb == "run" ? Run(assembly, fallback) : Describe(assembly));
            outcome = escaped.Then(answer);
        });
        Outcome interrupted = null;
        while (interrupted == null && !thread.Join(25))
        {
            interrupted = Interruption(clock.Elapsed, Environment.CpuUsage.TotalTime - processor);
        }
        Abandoned = interrupted != null;
        var final = interrupted ?? outcome;
        Answer("outcome", final.Kind, final.Cause, final.Message, final.Stack, clock.ElapsedMilliseconds.ToString());
        return final;
    }

    private Outcome Interruption(TimeSpan elapsed, TimeSpan processor) =>
        Probe.Stopped ? new("stopped")
        : elapsed.TotalSeconds > _seconds ? new("timeout", "timeout", $"Still running after {_seconds:0.#} s.")
        : processor.TotalSeconds > _processorSeconds ? new("timeout", "timeout", $"Still running after {_processorSeconds:0.#} s of processor time.")
        : Environment.WorkingSet > _bytes ? new("failed", nameof(OutOfMemoryException), $"Used more than {_bytes >> 20} MB.")
        : null;

    /// <summary>Only the last selection is judged. The others are the tests that it must follow.</summary>
    private Outcome Run(Assembly assembly, Func<Selection, Outcome> fallback)
    {
        var namespaces = new List<FixtureRun>();
        var outcome = Outcome.Passed;
        FixtureRun current = null;
        foreach (var selection in _selections)
        {
            var fixture = assembly.GetType(selection.Fixture);
            var tests = fixture == null ? [] : Discovery.Named(fixture, selection.Method);
            outcome = new Outcome("missing", "missing", "The test project has no such test or case.");
            if (tests.Count > 0 && Discovery.Unsupported(fixture, tests[0]) is { } feature)
            {
                outcome = fallback?.Invoke(selection) ?? new Outcome("unsupported", "unsupported", feature);
                continue;
            }
            if (tests.Count > 0 && Discovery.Disabled(fixture, tests[0]) is { } reason)
            {
                outcome = new Outcome("ignored", "IgnoreException", reason);
                continue;
            }
            foreach (var test in Select(fixture, tests, selection.Case))
            {
                if (current?.Type != fixture)
                {
                    current?.Close();
                    current = new FixtureRun(fixture, namespaces);
                }
                outcome = outcome.Kind is "missing" or "passed" ? current.Run(test) : outcome;
            }
        }
        outcome = outcome.Then(current?.Close() ?? Outcome.Passed);
        namespaces.Reverse();
        namespaces.ForEach(run => outcome = outcome.Then(run.Close()));
        return outcome;
    }

    private static IEnumerable<Case> Select(Type fixture, List<MethodInfo> tests, int? wanted)
    {
        var index = 0;
        foreach (var method in tests)
        {
            foreach (var test in Cases.Of(fixture, method))
            {
                if (wanted == null || wanted == index)
                {
                    yield return test;
                }
                if (wanted == index++)
                {
                    yield break;
                }
            }
        }
    }

    /// <summary>With a selection, writes a row for each of its cases. Without, one for each test.</summary>
    private Outcome Describe(Assembly assembly)
    {
        foreach (var selection in _selections)
        {
            var fixture = assembly.GetType(selection.Fixture);
            foreach (var test in Select(fixture, Discovery.Named(fixture, selection.Method), null))
            {
                Answer("case", test.Disabled is { } reason ? $"Ignored. {reason}" : "");
            }
        }
        foreach (var fixture in _selections.Count == 0 ? Discovery.Fixtures(assembly) : [])
        {
            foreach (var test in Discovery.Tests(fixture))
            {
                var hasCases = test.GetParameters().Length > 0 && Discovery.Unsupported(fixture, test) == null;
                var disabled = Discovery.Disabled(fixture, test) is { } reason ? $"Ignored. {reason}" : "";
                var categories = test.All("Category").ConvertAll(category => (string)category.Get("Name"));
                Answer("test", [fixture.FullName, test.Name, hasCases ? "cases" : "", disabled, .. categories]);
            }
        }
        return Outcome.Passed;
    }

    private static void Answer(string word, params string[] fields)
    {
        var row = new StringBuilder(word);
        foreach (var field in fields)
        {
            row.Append('\t').Append(Convert.ToBase64String(Encoding.UTF8.GetBytes(field[..Math.Min(field.Length, LongestField)])));
        }
        Probe.Write(row.ToString());
    }
}
