using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading;

namespace LendingLibrarySupport;

/// <summary>One call on a mock.</summary>
public sealed class Invocation(object mock, MethodInfo method, object?[] arguments, Func<object?> real)
{
    private static long _calls;

    public object Mock => mock;

    public MethodInfo Method => method;

    /// <summary>The arguments, with those of a <c>params</c> array listed one by one.</summary>
    public object?[] Arguments { get; } =
        arguments is [.., Array rest] && method.GetParameters()[^1].IsDefined(typeof(ParamArrayAttribute))
            ? [.. arguments[..^1], .. rest.Cast<object>()]
            : arguments;

    internal object?[] RawArguments => arguments;

    internal long Sequence { get; } = Interlocked.Increment(ref _calls);

    internal bool IsVerified { get; set; }

    public T Argument<T>(int index) => (T)Retyping.To(typeof(T), Arguments[index])!;

    public object? CallRealMethod() => method.IsAbstract ? Answers.Defaults(this) : real();

    public override string ToString() =>
        $"{method.DeclaringType!.Name}.{method.Name}({string.Join(", ", Arguments.Select(each => JavaText.Of(each)))})";

    /// <summary>Fits an answer to the method's return type.</summary>
    internal object? Returning(object? answer) => method.ReturnType switch
    {
        var type when type == typeof(void) => null,
        { IsValueType: true } type when answer is null => Activator.CreateInstance(type),
        var type => Retyping.To(type, answer),
    };
}

/// <summary>A method with a condition on each argument.</summary>
internal sealed class CallPattern
{
    private readonly Invocation _example;
    private readonly ArgumentTest[] _tests;

    public CallPattern(Invocation example, ArgumentTest[] tests)
    {
        _example = example;
        _tests = tests.Length == 0 ? Array.ConvertAll(example.Arguments, ArgumentTest.EqualTo) : tests;
        if (_tests.Length != example.Arguments.Length && _tests.Length != example.RawArguments.Length)
        {
            throw new InvalidOperationException($"{example.Method.Name}: use matchers for all arguments or for none.");
        }
    }

    public object Mock => _example.Mock;

    public bool Matches(Invocation call) =>
        ReferenceEquals(call.Mock, Mock) && call.Method.HasSameMetadataDefinitionAs(_example.Method)
        && ArgumentsOf(call) is var arguments && arguments.Length == _tests.Length
        && _tests.Zip(arguments).All(pair => pair.First.Accepts(pair.Second));

    public void Capture(Invocation call)
    {
        foreach (var (test, argument) in _tests.Zip(ArgumentsOf(call)))
        {
            test.Capture?.Invoke(argument);
        }
    }

    public override string ToString() =>
        $"{_example.Method.Name}({string.Join(", ", _tests.Select(test => test.Describe()))})";

    // A matcher of the array's type yields null, and then stands for the whole params array.
    private object?[] ArgumentsOf(Invocation call) =>
        _example.RawArguments is [.., null] || _tests.Length != _example.Arguments.Length
            ? call.RawArguments
            : call.Arguments;
}

/// <summary>The answers to calls that match a pattern. The last one repeats.</summary>
internal sealed class Stub(CallPattern pattern)
{
    private readonly Queue<Func<Invocation, object?>> _answers = new();

    public CallPattern Pattern => pattern;

    public bool HasAnswers => _answers.Count > 0;

    public void Add(IEnumerable<Func<Invocation, object?>> answers)
    {
        lock (_answers)
        {
            answers.ToList().ForEach(_answers.Enqueue);
        }
    }

    public object? Answer(Invocation call)
    {
        Func<Invocation, object?> answer;
        lock (_answers)
        {
            answer = _answers.Count > 1 ? _answers.Dequeue() : _answers.Peek();
        }

        return answer(call);
    }
}
