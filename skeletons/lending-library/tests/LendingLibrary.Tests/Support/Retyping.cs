using System;
using System.Reflection;

namespace LendingLibrarySupport;

/// <summary>Shows a value under type arguments, which Java does not check, that are known only at run time.</summary>
public static class Retyping
{
    /// <summary>The value itself, if no view of it has the type.</summary>
    public static object? To(Type type, object? value)
    {
        if (value is null || type.IsInstanceOfType(value) || !type.IsGenericType)
        {
            return value;
        }

        try
        {
            return typeof(Views).GetMethod(nameof(Views.Cast))!.MakeGenericMethod(type).Invoke(null, [value]);
        }
        catch (TargetInvocationException failure) when (failure.InnerException is InvalidCastException)
        {
            return value;
        }
    }
}
