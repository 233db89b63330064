using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Skeletrans.Runner;

/// <summary>Finds tests without running any of their code.</summary>
internal static class Discovery
{
    public const BindingFlags Everything = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance
        | BindingFlags.Static | BindingFlags.FlattenHierarchy;

    private static readonly HashSet<string> Supported =
    [
        "Test", "TestCase", "TestCaseSource", "TestFixture", "FixtureLifeCycle", "Ignore", "Explicit", "Order",
        "Timeout", "Repeat", "SetCulture", "Combinatorial", "Category", "Description", "Author", "Property", "TestOf",
        "Parallelizable", "NonParallelizable", "LevelOfParallelism",
    ];

    public static IEnumerable<Type> Fixtures(Assembly assembly) => assembly.GetTypes()
        .Where(type => type.IsClass && (!type.IsAbstract || type.IsSealed))
        .Where(type => !type.ContainsGenericParameters || HasArguments(type))
        .OrderBy(type => Attributes.Setting(type, null, "Order") as int? ?? int.MaxValue)
        .ThenBy(type => type.FullName, StringComparer.Ordinal);

    public static IEnumerable<MethodInfo> Tests(Type fixture) => fixture.GetMethods(Everything).Where(IsTest)
        .OrderBy(test => test.First("Order").Get("Order") as int? ?? int.MaxValue)
        .ThenBy(test => test.Name, StringComparer.Ordinal);

    /// <summary>The test of that name, with its overloads.</summary>
    public static List<MethodInfo> Named(Type fixture, string name)
    {
        var found = new List<MethodInfo>();
        foreach (MethodInfo method in fixture.GetMember(name, MemberTypes.Method, Everything))
        {
            if (IsTest(method))
            {
                found.Add(method);
            }
        }
        return found;
    }

    /// <summary>Why the test is switched off, or null.</summary>
    public static string Disabled(Type fixture, MethodInfo test) =>
        (Attributes.Setting(fixture, test, "Ignore", inherited: false)
            ?? Attributes.Setting(fixture, test, "Explicit", inherited: false)) as string;

    /// <summary>A feature of the test that only NUnit's own engine provides, or null.</summary>
    public static string Unsupported(Type fixture, MethodInfo test)
    {
        if (test.ContainsGenericParameters || HasArguments(fixture))
        {
            return "a generic or parameterized fixture or test";
        }
        foreach (var attribute in (object[])[.. test.All(), .. fixture.All(), .. fixture.Assembly.All()])
        {
            if (!Supported.Contains(Attributes.Kind(attribute)))
            {
                return $"[{Attributes.Kind(attribute)}]";
            }
        }
        foreach (var parameter in test.GetParameters())
        {
            if (parameter.All().Find(attribute => Cases.DataMethod(attribute) == null) is { } attribute)
            {
                return $"[{Attributes.Kind(attribute)}]";
            }
        }
        return null;
    }

    private static bool IsTest(MethodInfo method) => method.All().Exists(attribute =>
        Attributes.Kind(attribute) is "Test" or "TestCase" or "TestCaseSource" or "Theory"
        || attribute.GetType().GetInterface("NUnit.Framework.Interfaces.IImplyFixture") != null);

    private static bool HasArguments(Type fixture) => fixture.Has("TestFixtureSource") || fixture.All("TestFixture")
        .Exists(attribute => attribute.Get("Arguments") is Array { Length: > 0 } || attribute.Get("TypeArgs") is Array { Length: > 0 });
}
