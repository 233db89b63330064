using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using NUnit.Framework;

namespace Support;

/// <summary>Creates test doubles, tells them how to answer, and checks how they were called.</summary>
public static class Mock
{
    public static T Of<T>(Func<Invocation, object?>? defaultAnswer = null) => Of<T>(typeof(T), defaultAnswer);

    public static T Of<T>(Type type, Func<Invocation, object?>? defaultAnswer = null)
    {
        // A class literal has no type arguments; take them from T where it has.
        if (type.IsGenericTypeDefinition)
        {
            Type[] wanted = typeof(T).GenericTypeArguments;
            int arity = type.GetGenericArguments().Length;
            type = type.MakeGenericType(wanted.Length == arity ? wanted : Enumerable.Repeat(typeof(object), arity)
                .ToArray());
        }

        return (T)MockState.Create(type, defaultAnswer ?? Answers.Defaults).Instance;
    }

    /// <summary>A double that starts as a copy of the object and runs its real methods.</summary>
    public static T Spy<T>(T instance)
    {
        if (instance is Delegate real)
        {
            return Of<T>(real.GetType(),
                call =>
                    real.GetType()
                        .GetMethod("Invoke")!.Invoke(real, BindingFlags.DoNotWrapExceptions, null, call.RawArguments,
                            null));
        }

        T spy = Of<T>(instance!.GetType(), Answers.RealMethod);
        foreach (FieldInfo field in Fields(instance.GetType()))
        {
            field.SetValue(spy, field.GetValue(instance));
        }

        return spy;
    }

    /// <summary>A spy built by the class's constructor without parameters.</summary>
    public static T Spy<T>(Type? type = null)
    {
        T spy = Of<T>(type ?? typeof(T), Answers.RealMethod);
        spy!.GetType().BaseType!.GetConstructor(MockState.Members, Type.EmptyTypes)?.Invoke(spy,
            BindingFlags.DoNotWrapExceptions, null, null, null);
        Of(spy).ClearCalls();
        return spy;
    }

    /// <summary>Builds an object from mocks: through its largest constructor, or else its fields.</summary>
    public static T Inject<T>(params object[] mocks)
    {
        ConstructorInfo constructor = typeof(T).GetConstructors(MockState.Members)
            .OrderByDescending(each => each.GetParameters().Length).First();
        object?[] arguments = Array.ConvertAll(constructor.GetParameters(),
            parameter => mocks.FirstOrDefault(parameter.ParameterType.IsInstanceOfType));
        var instance = (T)constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null);
        var unused = arguments.Length == 0 ? mocks.ToList() : [];
        foreach (FieldInfo field in Fields(typeof(T)).Where(each => !each.IsInitOnly))
        {
            if (unused.FindIndex(field.FieldType.IsInstanceOfType) is >= 0 and int index)
            {
                field.SetValue(instance, unused[index]);
                unused.RemoveAt(index);
            }
        }

        return instance;
    }

    /// <summary>Starts stubbing the call that produced the argument.</summary>
    public static Stubbing<T> When<T>(T call) => new(MockState.StubLastCall());

    public static Stubber Do() => new();

    /// <summary>The next call on the returned mock is checked, not made.</summary>
    public static T Verify<T>(T mock, Times? times = null)
    {
        MockState state = Of(mock);
        state.OnNextCall(wanted => (times ?? Times.Exactly(1)).Check(wanted, state.Calls, inOrder: null));
        return mock;
    }

    public static void VerifyNoMoreInteractions(params object[] mocks) =>
        Reject(mocks.SelectMany(mock => Of(mock).Calls()).Where(call => !call.IsVerified));

    public static void VerifyNoInteractions(params object[] mocks) =>
        Reject(mocks.SelectMany(mock => Of(mock).Calls()));

    public static void Reset(params object[] mocks) => Array.ForEach(mocks, mock => Of(mock).Reset());

    public static void ClearInvocations(params object[] mocks) => Array.ForEach(mocks, mock => Of(mock).ClearCalls());

    /// <summary>
    /// Fails if the last verification or stubbing was never followed by a call that a mock could see.
    /// </summary>
    public static void ValidateUsage() => MockState.RequireNothingPending();

    internal static void Reject(IEnumerable<Invocation> calls)
    {
        ValidateUsage();
        if (calls.FirstOrDefault() is { } call)
        {
            throw new AssertionException($"No interactions wanted here, but found {call}");
        }
    }

    private static MockState Of(object? mock) => MockState.Behind(mock);

    private static IEnumerable<FieldInfo> Fields(Type type) =>
        RuntimeTypes.Ancestry(type).SelectMany(each => each.GetFields(MockState.Members | BindingFlags.DeclaredOnly));
}
