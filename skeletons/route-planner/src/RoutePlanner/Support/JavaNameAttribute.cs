using System;

namespace RoutePlannerSupport;

/// <summary>The Java name of a type or enum member, where it does not follow from the C# name.</summary>
[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class JavaNameAttribute(string name) : Attribute
{
    public string Name { get; } = name;
}
