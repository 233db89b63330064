using System;
using System.Collections.Generic;

namespace LendingLibrarySupport;

/// <summary>Type tests for boxed values, in which a primitive type stands for its box.</summary>
public static class RuntimeTypes
{
    public static Type Erase(Type type) =>
        Nullable.GetUnderlyingType(type) ?? (type.IsGenericType ? type.GetGenericTypeDefinition() : type);

    /// <summary>The type and its base classes, nearest first.</summary>
    public static IEnumerable<Type> Ancestry(Type? type)
    {
        for (; type is not null; type = type.BaseType)
        {
            yield return type;
        }
    }
}
