using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;

namespace Skeletrans.Runner;

/// <summary>Lets <c>dotnet test</c> run NUnit tests where NUnit's own adapter cannot be downloaded.</summary>
[FileExtension(".dll")]
[DefaultExecutorUri(Name)]
[ExtensionUri(Name)]
public sealed class Adapter : ITestDiscoverer, ITestExecutor
{
    private const string Name = "executor://skeletrans";

    private volatile bool _cancelled;

    // A test that cannot or must not run has its outcome from the start.
    private sealed record Found(TestCase Test, Type Fixture, Case Case, Outcome Settled);

    public void DiscoverTests(IEnumerable<string> sources, IDiscoveryContext context, IMessageLogger logger, ITestCaseDiscoverySink sink)
    {
        foreach (var found in sources.SelectMany(Find))
        {
            sink.SendTestCase(found.Test);
        }
    }

    public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle)
    {
        var wanted = tests.Select(test => test.FullyQualifiedName).ToHashSet();
        var sources = tests.Select(test => test.Source).Distinct();
        Run(sources.SelectMany(Find).Where(found => wanted.Contains(found.Test.FullyQualifiedName)), handle);
    }

    public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle)
    {
        if (Environment.GetEnvironmentVariable("SKELETRANS_REQUEST") is { } file)
        {
            var assembly = Load(sources.Single());
            var outcome = new Request(File.ReadAllText(file)).Serve(assembly, selection => NUnitEngine.Run(assembly, selection));
            handle.RecordResult(Result(new TestCase("Selected", new Uri(Name), sources.Single()), outcome));
            return;
        }
        var filter = context.GetTestCaseFilter(["FullyQualifiedName", "Name", "TestCategory", "Category"], _ => null);
        Run(sources.SelectMany(Find).Where(found => filter?.MatchTestCase(found.Test, name => Property(found.Test, name)) ?? true), handle);
    }

    public void Cancel() => _cancelled = true;

    private static object Property(TestCase test, string name) => name.ToLowerInvariant() switch
    {
        "fullyqualifiedname" => test.FullyQualifiedName,
        "name" => test.DisplayName,
        _ => test.Traits.Select(trait => trait.Value).ToArray(),
    };

    private static Assembly Load(string source)
    {
        Environment.CurrentDirectory = Path.GetDirectoryName(source);
        return Assembly.LoadFrom(source);
    }

    private static IEnumerable<Found> Find(string source) =>
        from fixture in Discovery.Fixtures(Load(source))
        from method in Discovery.Tests(fixture)
        from found in Expand(source, fixture, method)
        select found;

    private static IEnumerable<Found> Expand(string source, Type fixture, MethodInfo method)
    {
        List<Case> cases = [];
        var settled = Discovery.Disabled(fixture, method) is { } reason ? new Outcome("ignored", "", reason)
            : Discovery.Unsupported(fixture, method) is { } feature ? new Outcome("failed", "", $"Only NUnit from NuGet runs {feature}.")
            : Outcome.Of(() => cases = Cases.Of(fixture, method).ToList());
        settled = settled.Then(cases.Count > 0 ? null : new Outcome("failed", "", "The test has no cases."));
        for (var index = 0; index < Math.Max(cases.Count, 1); index++)
        {
            var name = method.GetParameters().Length > 0 ? $"{method.Name}[{index}]" : method.Name;
            var test = new TestCase($"{fixture.FullName}.{name}", new Uri(Name), source) { DisplayName = name };
            method.All("Category").Concat(fixture.All("Category")).ToList()
                .ForEach(category => test.Traits.Add("Category", (string)category.Get("Name")));
            yield return new Found(test, fixture, cases.ElementAtOrDefault(index), settled);
        }
    }

    private void Run(IEnumerable<Found> tests, IFrameworkHandle handle) => FixtureRun.Start(() =>
    {
        var namespaces = new List<FixtureRun>();
        foreach (var fixture in tests.GroupBy(found => found.Fixture))
        {
            FixtureRun run = null;
            var last = fixture.Last();
            foreach (var found in fixture.TakeWhile(_ => !_cancelled))
            {
                var (started, output) = (DateTimeOffset.Now, new BoundedWriter());
                Console.SetOut(output);
                Console.SetError(output);
                handle.RecordStart(found.Test);
                var outcome = found.Settled ?? (run ??= new FixtureRun(fixture.Key, namespaces)).Run(found.Case);
                if (found == last && run?.Close() is { Ok: false } closing)
                {
                    outcome = outcome.Kind == "failed" ? outcome : closing;
                }
                var result = Result(found.Test, outcome);
                result.Duration = DateTimeOffset.Now - started;
                if (output.ToString() is { Length: > 0 } text)
                {
                    result.Messages.Add(new TestResultMessage(TestResultMessage.StandardOutCategory, text));
                }
                handle.RecordResult(result);
                handle.RecordEnd(found.Test, result.Outcome);
            }
        }
        foreach (var closing in Enumerable.Reverse(namespaces).Select(run => run.Close()).Where(outcome => !outcome.Ok))
        {
            handle.SendMessage(TestMessageLevel.Error, closing.Message);
        }
    }).Join();

    private static TestResult Result(TestCase test, Outcome outcome) => new(test)
    {
        Outcome = outcome.Ok ? TestOutcome.Passed : outcome.Kind == "ignored" ? TestOutcome.Skipped : TestOutcome.Failed,
        ErrorMessage = outcome.Ok ? null : $"{outcome.Cause} {outcome.Message}".Trim(),
        ErrorStackTrace = outcome.Stack == "" ? null : outcome.Stack,
    };

    private sealed class BoundedWriter : TextWriter
    {
        private const int Capacity = 1 << 16;

        private readonly System.Text.StringBuilder _text = new();

        public override System.Text.Encoding Encoding => System.Text.Encoding.UTF8;

        public override void Write(char value)
        {
            lock (_text)
            {
                _text.Append(value, _text.Length < Capacity ? 1 : 0);
            }
        }

        public override string ToString()
        {
            lock (_text)
            {
                return _text.ToString();
            }
        }
    }
}
