using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Support;

/// <summary>Copies a collection whose type arguments, which Java does not check, differ from those wanted.</summary>
public static class Retyping
{
    public static object? To(Type type, object? value)
    {
        if (value is not IEnumerable items || type.IsInstanceOfType(value) || !type.IsGenericType)
        {
            return value;
        }

        Type[] arguments = type.GetGenericArguments();
        Type[] kinds = arguments.Length == 2 ? [typeof(Dictionary<,>)] : [typeof(List<>), typeof(HashSet<>)];
        Type? kind = arguments.Length > 2 ? null : kinds.Select(each => each.MakeGenericType(arguments)).FirstOrDefault(type.IsAssignableFrom);
        if (kind is null)
        {
            return value;
        }

        object copy = Activator.CreateInstance(kind)!;
        MethodInfo add = kind.GetMethod("Add", arguments)!;
        foreach (object item in items)
        {
            object?[] parts = arguments.Length == 2 ? [Part(item, "Key"), Part(item, "Value")] : [item];
            add.Invoke(copy, arguments.Zip(parts, To).ToArray());
        }

        return copy;
    }

    private static object? Part(object entry, string name) => entry.GetType().GetProperty(name)!.GetValue(entry);
}
