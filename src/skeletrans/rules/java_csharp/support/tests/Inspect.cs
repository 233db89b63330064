using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Support;

/// <summary>Looks into values whose static type a matcher does not know.</summary>
public static class Inspect
{
    /// <summary>Equality that compares arrays by their elements.</summary>
    public static bool DeepEqual(object? left, object? right) =>
        left is Array first && right is Array second
            ? first.Length == second.Length && Items(first).Zip(Items(second), DeepEqual).All(equal => equal)
            : Equality.AreEqual(left, right);

    public static List<object?> Items(object? sequence) => ((IEnumerable)sequence!).Cast<object?>().ToList();

    public static List<(object? Key, object? Value)> Entries(object? map) =>
        Items(map).Select(entry => (Property(entry!, "Key"), Property(entry!, "Value"))).ToList();

    public static object? Property(object owner, string name) => owner.GetType().GetProperty(name)!.GetValue(owner);

    public static object? Member(object? owner, string path) => path.Split('.').Aggregate(owner, (value, name) =>
    {
        string capitalized = char.ToUpperInvariant(name[0]) + name[1..];
        MemberInfo? found = RuntimeTypes.Ancestry(value?.GetType())
            .SelectMany(type => type.GetMembers(MemberNames.Declared))
            .OrderBy(member => member is FieldInfo)
            .FirstOrDefault(member => member switch
            {
                MethodInfo method => method.GetParameters().Length == 0
                    && new[] { "get" + capitalized, "is" + capitalized,
                        name }.Any(each => MemberNames.Matches(method, each)),
                FieldInfo => MemberNames.Matches(member, name),
                _ => false,
            });
        return value is null ? null
            : found is FieldInfo field ? field.GetValue(value)
            : (found as MethodInfo ?? throw new InvalidOperationException($"No field or property {name}"))
                .Invoke(value, null);
    });

    /// <summary>Whether each item can be paired with a test of its own, with none left over.</summary>
    public static bool PairUp<T>(List<object?> items, IEnumerable<T> tests, Func<T, object?, bool> accepts)
    {
        List<T> open = tests.ToList();
        foreach (object? item in items)
        {
            int index = open.FindIndex(test => accepts(test, item));
            if (index < 0)
            {
                return false;
            }

            open.RemoveAt(index);
        }

        return open.Count == 0;
    }
}
