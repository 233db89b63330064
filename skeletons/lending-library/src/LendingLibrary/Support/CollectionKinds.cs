using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;

namespace LendingLibrarySupport;

/// <summary>The family of Java's collections that a type belongs to.</summary>
public enum CollectionKind
{
    None,
    Iterable,
    Collection,
    List,
    Set,
    Map,
}

/// <summary>Recognises collections whatever their type arguments. Arrays and strings are not collections.</summary>
public static class CollectionKinds
{
    private static readonly ConcurrentDictionary<Type, CollectionKind> Known = new();

    public static bool IsMap(this object? value) => Of(value) == CollectionKind.Map;

    public static bool IsCollection(this object? value) =>
        Of(value) is CollectionKind.Collection or CollectionKind.List or CollectionKind.Set;

    public static bool IsGeneric(this object? value, Type definition) =>
        value is not null && TypeArguments(value.GetType(), definition) is not null;

    public static CollectionKind Of(object? value) =>
        value is IEnumerable and not (string or Array)
            ? Known.GetOrAdd(value.GetType(), Classify)
            : CollectionKind.None;

    /// <summary>The arguments with which a type derives from or implements a generic definition, if it does.</summary>
    public static Type[]? TypeArguments(Type type, Type definition)
    {
        for (var current = type; current is not null; current = current.BaseType)
        {
            if (Instantiates(current))
            {
                return current.GetGenericArguments();
            }
        }

        return Array.Find(type.GetInterfaces(), Instantiates)?.GetGenericArguments();

        bool Instantiates(Type candidate) =>
            candidate.IsGenericType && candidate.GetGenericTypeDefinition() == definition;
    }

    /// <summary>The keys and values of a dictionary of any type.</summary>
    public static IEnumerable<(object? Key, object? Value)> Pairs(object map)
    {
        foreach (var pair in (IEnumerable)map)
        {
            var type = pair.GetType();
            yield return (type.GetProperty("Key")!.GetValue(pair), type.GetProperty("Value")!.GetValue(pair));
        }
    }

    private static CollectionKind Classify(Type type)
    {
        return Is(typeof(IDictionary<,>)) ? CollectionKind.Map
            : Is(typeof(IList<>)) ? CollectionKind.List
            : Is(typeof(ISet<>)) ? CollectionKind.Set
            : Is(typeof(ICollection<>)) ? CollectionKind.Collection
            : CollectionKind.Iterable;

        bool Is(Type definition) => TypeArguments(type, definition) is not null;
    }
}

/// <summary>Shows another object under other type arguments. In Java the two would be one object.</summary>
public interface IView
{
    object Source { get; }
}
