using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace LendingLibrarySupport;

/// <summary>The standard ways for a mock to answer.</summary>
public static class Answers
{
    public static Func<Invocation, object?> RealMethod { get; } = call => call.CallRealMethod();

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
