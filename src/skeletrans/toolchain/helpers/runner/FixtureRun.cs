using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;

namespace Skeletrans.Runner;

/// <summary>The life of one fixture: its one-time set-up, any number of cases, and its tear-down.</summary>
internal sealed class FixtureRun
{
    // Deep recursion that the JVM's small frames allow must fit in unoptimized .NET frames too.
    private const int StackBytes = 16 << 20;

    private readonly bool _instancePerCase;
    private readonly Stack<Action> _closing = new();
    private readonly Outcome _opening;
    private object _shared;

    /// <param name="opened">The set-up fixtures that are already running, to which this adds any that it needs.</param>
    public FixtureRun(Type type, List<FixtureRun> opened)
    {
        Type = type;
        _instancePerCase = Attributes.Setting(type, null, "FixtureLifeCycle") is 1;
        _opening = opened == null ? Outcome.Passed : OpenNamespaces(opened);
        if (_opening.Ok)
        {
            _opening = Outcome.Of(() =>
            {
                _shared = _instancePerCase && opened != null ? null : Create(_closing);
                Prepare(_shared, "OneTimeSetUp", "OneTimeTearDown", _closing);
            });
        }
    }

    public Type Type { get; }

    public static Thread Start(ThreadStart work)
    {
        var thread = new Thread(work, StackBytes) { IsBackground = true };
        thread.Start();
        return thread;
    }

    public Outcome Run(Case test)
    {
        if (!_opening.Ok)
        {
            return _opening;
        }
        if (Attributes.Setting(Type, test.Method, "Timeout") is not int limit)
        {
            return Repeat(test);
        }
        Outcome outcome = null;
        return Start(() => outcome = Repeat(test)).Join(limit)
            ? outcome
            : new Outcome("timeout", "timeout", $"The test exceeded its own limit of {limit} ms.");
    }

    public Outcome Close() => Unwind(_closing);

    private Outcome OpenNamespaces(List<FixtureRun> opened)
    {
        var outcome = Outcome.Passed;
        var around = Array.FindAll(Type.Assembly.GetTypes(), type =>
            $"{Type.Namespace}.".StartsWith(type.Namespace == null ? "" : $"{type.Namespace}.", StringComparison.Ordinal)
            && !type.IsAbstract && IsSetUpFixture(type));
        Array.Sort(around, (a, b) => string.CompareOrdinal(a.Namespace, b.Namespace));
        foreach (var type in around)
        {
            if (opened.Find(run => run.Type == type) is not { } run)
            {
                opened.Add(run = new FixtureRun(type, null));
            }
            outcome = outcome.Then(run._opening);
        }
        return outcome;
    }

    private static bool IsSetUpFixture(Type type)
    {
        foreach (var attribute in type.GetCustomAttributesData())
        {
            if (attribute.AttributeType.FullName == "NUnit.Framework.SetUpFixtureAttribute")
            {
                return true;
            }
        }
        return false;
    }

    private Outcome Repeat(Case test)
    {
        if (test.Disabled is { } reason)
        {
            return new Outcome("ignored", "IgnoreException", reason);
        }
        var culture = CultureInfo.CurrentCulture;
        var outcome = Outcome.Passed;
        for (var left = Attributes.Setting(Type, test.Method, "Repeat") as int? ?? 1; left > 0 && outcome.Ok; left--)
        {
            var cleanup = new Stack<Action>();
            outcome = Outcome.Of(() => Attempt(test, cleanup));
            outcome = outcome.Then(Unwind(cleanup));
        }
        CultureInfo.CurrentCulture = culture;
        return outcome;
    }

    private void Attempt(Case test, Stack<Action> cleanup)
    {
        if (!test.Method.IsPublic)
        {
            throw new InvalidOperationException("NUnit runs only public test methods.");
        }
        if (Attributes.Setting(Type, test.Method, "SetCulture") is string culture)
        {
            CultureInfo.CurrentCulture = new CultureInfo(culture);
        }
        var instance = _instancePerCase ? Create(cleanup) : _shared;
        Prepare(instance, "SetUp", "TearDown", cleanup);
        var actual = Call(test.Method, instance, test.Arguments);
        var expected = test.Data.Get("ExpectedResult") ?? test.Data.Get("Result");
        if (expected != null || test.Data.Get("HasExpectedResult") is true)
        {
            expected = Cases.Convert(expected, actual?.GetType() ?? typeof(object));
            if (!StructuralComparisons.StructuralEqualityComparer.Equals(expected, actual))
            {
                throw new InvalidOperationException($"Expected the result {expected}, but it was {actual}.");
            }
        }
    }

    private object Create(Stack<Action> cleanup)
    {
        var instance = Type.IsAbstract ? null : Activator.CreateInstance(Type);
        if (instance is IDisposable disposable)
        {
            cleanup.Push(disposable.Dispose);
        }
        return instance;
    }

    /// <summary>Sets up from the base class down. A class is torn down only if its set-up began.</summary>
    private void Prepare(object instance, string before, string after, Stack<Action> cleanup)
    {
        var methods = Type.GetMethods(Discovery.Everything);
        var lineage = new Stack<Type>();
        for (var type = Type; type != typeof(object); type = type.BaseType)
        {
            lineage.Push(type);
        }
        foreach (var type in lineage)
        {
            var declared = Array.FindAll(methods, method => method.DeclaringType == type);
            foreach (var method in Array.FindAll(declared, method => method.Has(after)))
            {
                cleanup.Push(() => Call(method, instance, []));
            }
            foreach (var method in Array.FindAll(declared, method => method.Has(before)))
            {
                Call(method, instance, []);
            }
        }
    }

    private static Outcome Unwind(Stack<Action> cleanup)
    {
        var outcome = Outcome.Passed;
        while (cleanup.TryPop(out var step))
        {
            outcome = outcome.Then(Outcome.Of(step));
        }
        return outcome;
    }

    private static object Call(MethodInfo method, object instance, object[] arguments)
    {
        if (method.ReturnType == typeof(void) && method.IsDefined(typeof(System.Runtime.CompilerServices.AsyncStateMachineAttribute)))
        {
            throw new InvalidOperationException($"{method.Name} is async void, so nothing can wait for its result.");
        }
        var result = method.Invoke(instance, arguments);
        if (method.ReturnType.Name.StartsWith("ValueTask"))
        {
            result = method.ReturnType.GetMethod("AsTask").Invoke(result, null);
        }
        if (result is not Task task)
        {
            return result;
        }
        task.GetAwaiter().GetResult();
        return method.ReturnType.IsGenericType ? task.Get("Result") : null;
    }
}
