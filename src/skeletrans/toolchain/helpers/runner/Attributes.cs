using System;
using System.Collections.Generic;
using System.Reflection;

namespace Skeletrans.Runner;

/// <summary>Reads NUnit's attributes by name, so that one runner serves every version of the framework.</summary>
internal static class Attributes
{
    /// <summary>"Test" for NUnit's TestAttribute, and null for a type that has nothing to do with NUnit.</summary>
    public static string Kind(object instance)
    {
        var type = instance.GetType();
        if (type.Namespace == "NUnit.Framework")
        {
            return type.Name.Replace("Attribute", "");
        }
        for (var parent = type.BaseType; parent != null; parent = parent.BaseType)
        {
            if (parent.Namespace == "NUnit.Framework")
            {
                return parent.Name is "CategoryAttribute" ? "Category" : type.FullName;
            }
        }
        return Array.Exists(type.GetInterfaces(), each => each.Namespace?.StartsWith("NUnit.Framework") == true)
            ? type.FullName
            : null;
    }

    public static List<object> All(this ICustomAttributeProvider target, string kind = null)
    {
        var found = new List<object>();
        foreach (var attribute in target.GetCustomAttributes(inherit: true))
        {
            if (Kind(attribute) is { } name && (kind == null || name == kind))
            {
                found.Add(attribute);
            }
        }
        return found;
    }

    public static object First(this ICustomAttributeProvider target, string kind) =>
        target.All(kind) is [var first, ..] ? first : null;

    public static bool Has(this ICustomAttributeProvider target, string kind) => target.First(kind) != null;

    public static object Get(this object instance, string name) =>
        instance?.GetType().GetProperty(name)?.GetValue(instance) ?? instance?.GetType().GetField(name)?.GetValue(instance);

    /// <summary>The first argument of the nearest such attribute, on the test, its fixture or its assembly.</summary>
    public static object Setting(Type fixture, MethodInfo test, string kind, bool inherited = true)
    {
        var places = new List<IList<CustomAttributeData>> { test?.GetCustomAttributesData() ?? [] };
        for (var type = fixture; type != null && type != typeof(object); type = inherited ? type.BaseType : null)
        {
            places.Add(type.GetCustomAttributesData());
        }
        places.Add(fixture.Assembly.GetCustomAttributesData());
        foreach (var place in places)
        {
            foreach (var attribute in place)
            {
                if (attribute.AttributeType.FullName == $"NUnit.Framework.{kind}Attribute")
                {
                    return attribute.ConstructorArguments.Count > 0 ? attribute.ConstructorArguments[0].Value : "";
                }
            }
        }
        return null;
    }
}
