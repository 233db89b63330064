using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Xml.Linq;

namespace Skeletrans.Runner;

/// <summary>Runs one test with the engine inside NUnit 3 and later.</summary>
internal static class NUnitEngine
{
    /// <summary>Null with NUnit 2, whose engine does not run on .NET.</summary>
    public static Outcome Run(Assembly assembly, Selection selection)
    {
        if (Type.GetType("NUnit.Framework.Api.FrameworkController, nunit.framework") is not { } type)
        {
            return null;
        }
        var fixture = selection.Fixture.Split('`')[0];
        // Loading evaluates case sources, and those of other fixtures are none of this test's business.
        var settings = new Dictionary<string, object> { ["NumberOfTestWorkers"] = 0, ["LOAD"] = new List<string> { fixture } };
        var controller = Activator.CreateInstance(type, assembly, "", settings);
        type.GetMethod("LoadTests", []).Invoke(controller, null);

        List<XElement> Ask(string method, XElement filter) =>
            XElement.Parse((string)type.GetMethod(method, [typeof(string)]).Invoke(controller, [filter.ToString()]))
                .Descendants("test-case").ToList();

        var cases = Ask("ExploreTests", new XElement("filter", new XElement("method", selection.Method)))
            .Where(test => FixtureOf(test) == fixture)
            .Where((_, index) => selection.Case == null || selection.Case == index)
            .Select(test => new XElement("id", (string)test.Attribute("id"))).ToList();
        var results = cases.Count == 0 ? [] : Ask("RunTests", new XElement("filter", new XElement("or", cases)));
        if (results.Count == 0)
        {
            return new Outcome("missing", "missing", "NUnit found no such test or case.");
        }
        return results.Find(result => (string)result.Attribute("result") != "Passed") is { } failure
            ? new Outcome("failed", "AssertionException", Text(failure, "message"), Text(failure, "stack-trace"))
            : Outcome.Passed;
    }

    // A test's own class name is that of the base class, when it is inherited.
    private static string FixtureOf(XElement test) =>
        test.Ancestors().Where(suite => (string)suite.Attribute("type") == "TestFixture")
            .Select(suite => (string)suite.Attribute("fullname")).FirstOrDefault()?.Split('(', '<')[0];

    private static string Text(XElement result, string name) => result.Descendants(name).FirstOrDefault()?.Value.Trim() ?? "";
}
