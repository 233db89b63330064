using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace LendingLibrarySupport;

/// <summary>Looks into values whose static type a matcher does not know.</summary>
public static class Inspect
{
    /// <summary>Equality that compares arrays by their elements.</summary>
    public static bool DeepEqual(object? left, object? right) =>
        left is Array first && right is Array second
            ? first.Length == second.Length && Items(first).Zip(Items(second), DeepEqual).All(equal => equal)
            : Equality.AreEqual(left, right);

    public static List<object?> Items(object? sequence) => ((IEnumerable)sequence!).Cast<object?>().ToList();
}
