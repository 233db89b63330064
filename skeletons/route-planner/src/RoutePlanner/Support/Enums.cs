using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Reflection;

namespace RoutePlannerSupport;

/// <summary>The base of an enum that has state or methods.</summary>
public abstract class Enumeration(string name, int ordinal) : IComparable
{
    public string Name { get; } = name;

    public int Ordinal { get; } = ordinal;

    public int CompareTo(object? obj) =>
        Enums.DeclaringType(this) == Enums.DeclaringType(obj!)
            ? Ordinal - ((Enumeration)obj!).Ordinal
            : throw new InvalidCastException();

    public sealed override bool Equals(object? obj) => ReferenceEquals(this, obj);

    // Unlike an identity hash, this orders hash maps in the same way on every run.
    public sealed override int GetHashCode() => Ordinal;

    public override string ToString() => Name;
}

/// <summary>Java's names and ordinals, for both C# enums and <see cref="Enumeration"/> classes.</summary>
public static class Enums
{
    private static readonly ConcurrentDictionary<Enum, string> Names = new();

    public static string Name(object? value) =>
        value is Enum member ? Names.GetOrAdd(member, FindName) : ((Enumeration)value!).Name;

    public static bool IsEnumType(Type type) =>
        (Nullable.GetUnderlyingType(type) ?? type).IsEnum || type.BaseType == typeof(Enumeration);

    public static Type DeclaringType(object? value) =>
        IsEnumType(value!.GetType()) ? value.GetType() : value.GetType().BaseType!;

    private static string FindName(Enum member)
    {
        var name = member.ToString();
        return member.GetType().GetField(name)?.GetCustomAttribute<JavaNameAttribute>()?.Name
            ?? string.Concat(name.Select((letter, i) =>
                i > 0 && char.IsUpper(letter) ? $"_{letter}" : $"{char.ToUpperInvariant(letter)}"));
    }
}
