using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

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
