using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace LendingLibrarySupport;

/// <summary>The stubs and recorded calls of one mock.</summary>
public sealed class MockState
{
    internal const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    private static readonly ConditionalWeakTable<object, MockState> States = [];

    [ThreadStatic]
    private static (MockState Mock, Invocation Call, CallPattern Pattern)? _lastCall;

    [ThreadStatic]
    private static (MockState Mock, Action<CallPattern> Consume)? _awaited;

    private readonly object _gate = new();
    private readonly List<Invocation> _calls = [];
    private readonly List<Stub> _stubs = [];
    private readonly ProxyType _proxy;
    private readonly Func<Invocation, object?> _defaultAnswer;

    private MockState(Type type, Func<Invocation, object?> defaultAnswer)
    {
        _proxy = ProxyType.For(type);
        _defaultAnswer = defaultAnswer;
        Instance = _proxy.Instantiate(Intercept);
        States.Add(Instance, this);
    }

    public object Instance { get; }

    public static MockState Create(Type type, Func<Invocation, object?> defaultAnswer) => new(type, defaultAnswer);

    public static MockState Behind(object? mock) =>
        Find(mock, 5) ?? throw new InvalidOperationException($"Not a mock: {mock?.GetType().Name ?? "null"}");

    public List<Invocation> Calls()
    {
        lock (_gate)
        {
            return [.. _calls];
        }
    }

    public void ClearCalls()
    {
        lock (_gate)
        {
            _calls.Clear();
        }
    }

    public void Reset()
    {
        lock (_gate)
        {
            _calls.Clear();
            _stubs.Clear();
        }
    }

    internal static Stub StubLastCall()
    {
        RequireNothingPending();
        var (mock, call, pattern) = _lastCall
            ?? throw new InvalidOperationException("When() needs a call of an overridable method on a mock.");
        _lastCall = null;
        lock (mock._gate)
        {
            mock._calls.Remove(call);
            return mock.AddStub(pattern);
        }
    }

    internal Stub AddStub(CallPattern pattern)
    {
        lock (_gate)
        {
            _stubs.Add(new Stub(pattern));
            return _stubs[^1];
        }
    }

    /// <summary>Takes this thread's next call as a description of calls.</summary>
    internal void OnNextCall(Action<CallPattern> consume)
    {
        RequireNothingPending();
        _awaited = (this, consume);
    }

    // A call that the proxy cannot see would otherwise pass unchecked.
    internal static void RequireNothingPending()
    {
        if (_awaited is not null)
        {
            _awaited = null;
            throw new InvalidOperationException(
                "The previous verification or stubbing did not call an overridable method.");
        }
    }

    // A delegate or collection may have been wrapped to change its type arguments.
    private static MockState? Find(object? candidate, int depth)
    {
        if (candidate is null || depth < 0)
        {
            return null;
        }

        IEnumerable<object?> inner = candidate switch
        {
            IView view => [view.Source],
            Delegate wrapper => [wrapper.Target],
            object?[] captured => captured,
            _ when candidate.GetType().Namespace == typeof(IStrongBox).Namespace
                || candidate.GetType().IsDefined(typeof(CompilerGeneratedAttribute)) =>
                candidate.GetType().GetFields(Members).Select(field => field.GetValue(candidate)),
            _ => [],
        };
        return States.TryGetValue(candidate, out MockState? state)
            ? state
            : inner.Select(each => Find(each, depth - 1)).FirstOrDefault(found => found is not null);
    }

    private object? Intercept(object proxy, int index, Type[] typeArguments, object?[] arguments)
    {
        var call = new Invocation(Instance, _proxy.Method(index, typeArguments), arguments,
            () => _proxy.CallReal(proxy, index, typeArguments, arguments));
        if (call.Method.Name == nameof(IDisposable.Dispose) && arguments is [bool])
        {
            // Disposing a reader or writer is Java's close(), which is what a test verifies.
            bool plain = call.Method.DeclaringType!.IsAbstract && _defaultAnswer != Answers.RealMethod;
            Action? close = Instance switch { TextWriter writer => writer.Close, TextReader reader => reader.Close,
                _ => null };
            (plain && close is not null ? close : () => call.CallRealMethod())();
            return null;
        }

        bool describes = call.Method.Name == nameof(ToString) && arguments.Length == 0;
        var pattern = new CallPattern(call, describes ? [] : Arg.TakePending());
        if (!describes && _awaited is var (awaited, consume) && awaited == this)
        {
            _awaited = null;
            consume(pattern);
            return call.Returning(null);
        }

        Stub[] stubs;
        lock (_gate)
        {
            stubs = [.. _stubs];
            if (!describes)
            {
                _calls.Add(call);
            }
        }

        Stub? stub = stubs.LastOrDefault(each => each.HasAnswers && each.Pattern.Matches(call));
        stub?.Pattern.Capture(call);
        object? result = call.Returning(stub is null ? _defaultAnswer(call) : stub.Answer(call));
        _lastCall = (this, call, pattern);
        return result;
    }
}
