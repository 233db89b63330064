using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Support;

/// <summary>Gives the answers to a call that has just been described.</summary>
public sealed class Stubbing<T>
{
    private readonly Stub _stub;

    internal Stubbing(Stub stub) => _stub = stub;

    public Stubbing<T> ThenReturn(T value, params T[]? more) => Then(Answers.Returning([value, .. more ?? [default!]]));

    public Stubbing<T> ThenThrow(params object[] exceptions) => Then(exceptions.Select(Answers.Throwing));

    public Stubbing<T> ThenAnswer(Func<Invocation, object?> answer) => Then([answer]);

    public Stubbing<T> ThenCallRealMethod() => Then([Answers.RealMethod]);

    public TMock GetMock<TMock>() => (TMock)_stub.Pattern.Mock;

    private Stubbing<T> Then(IEnumerable<Func<Invocation, object?>> answers)
    {
        _stub.Add(answers);
        return this;
    }
}

/// <summary>Collects answers first, for a call that must not be made while it is stubbed.</summary>
public sealed class Stubber
{
    private readonly List<Func<Invocation, object?>> _answers = [];

    public Stubber Return(object? value, params object?[]? more) => Then(Answers.Returning([value, .. more ?? [null]]));

    public Stubber Throw(params object[] exceptions) => Then(exceptions.Select(Answers.Throwing));

    public Stubber Answer(Func<Invocation, object?> answer) => Then([answer]);

    public Stubber Nothing() => Then([_ => null]);

    public Stubber CallRealMethod() => Then([Answers.RealMethod]);

    public T When<T>(T mock)
    {
        MockState state = MockState.Behind(mock);
        state.OnNextCall(pattern => state.AddStub(pattern).Add(_answers));
        return mock;
    }

    private Stubber Then(IEnumerable<Func<Invocation, object?>> answers)
    {
        _answers.AddRange(answers);
        return this;
    }
}

/// <summary>The standard ways for a mock to answer.</summary>
public static class Answers
{
    public static Func<Invocation, object?> RealMethod { get; } = call => call.CallRealMethod();

    public static Func<Invocation, object?> Self { get; } = call =>
        call.Method.ReturnType != typeof(object) && call.Method.ReturnType.IsInstanceOfType(call.Mock)
            ? call.Mock
            : Defaults!(call);

    /// <summary>Zero, false or an empty container where the return type has one, and otherwise null.</summary>
    public static Func<Invocation, object?> Defaults { get; } = call =>
    {
        MethodInfo method = call.Method;
        if (method.Name == nameof(ToString) && call.Arguments.Length == 0)
        {
            return $"Mock for {call.Mock.GetType().Name}, hashCode: {RuntimeHelpers.GetHashCode(call.Mock)}";
        }

        if (method.Name == nameof(IComparable.CompareTo) && call.Arguments is [var other]
            && method.ReturnType == typeof(int))
        {
            return ReferenceEquals(other, call.Mock) ? 0 : 1;
        }

        var declared = (MethodInfo)method.Module.ResolveMethod(method.MetadataToken)!;
        return declared.ReturnType.IsGenericParameter ? null : EmptyValue(method.ReturnType);
    };

    /// <summary>Answers with further mocks, the same one for the same call.</summary>
    public static Func<Invocation, object?> DeepStubs { get; } = call =>
    {
        Type type = call.Method.ReturnType;
        if (Defaults(call) is var plain && (plain is not null || type.IsSealed || type == typeof(object)))
        {
            return plain;
        }

        object inner = Mock.Of<object>(type, DeepStubs);
        MockState.Behind(call.Mock).AddStub(new CallPattern(call, [])).Add([_ => inner]);
        return inner;
    };

    internal static IEnumerable<Func<Invocation, object?>> Returning(object?[] values) =>
        values.Select(Func<Invocation, object?> (value) => _ => value);

    internal static Func<Invocation, object?> Throwing(object exception) =>
        _ => throw (exception as Exception ?? (Exception)RuntimeHelpers.GetUninitializedObject((Type)exception));

    internal static object? EmptyValue(Type type)
    {
        if (Nullable.GetUnderlyingType(type) is { } plain)
        {
            return plain.IsPrimitive || plain == typeof(TimeSpan) ? Activator.CreateInstance(plain) : null;
        }

        Type[] arguments = type.GenericTypeArguments;
        if (RuntimeTypes.Erase(type) == typeof(Optional<>))
        {
            return typeof(Optional).GetMethod(nameof(Optional.Empty))!.MakeGenericMethod(arguments).Invoke(null, null);
        }

        Type[] kinds = arguments.Length switch
        {
            1 => [typeof(List<>), typeof(HashSet<>)],
            2 => [typeof(HashMap<,>)],
            _ => [],
        };
        return kinds.Select(kind => kind.MakeGenericType(arguments)).FirstOrDefault(type.IsAssignableFrom) is { } found
            ? Activator.CreateInstance(found)
            : null;
    }
}
