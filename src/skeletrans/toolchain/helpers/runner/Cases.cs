using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Skeletrans.Runner;

/// <summary>One invocation of a test. Data is the attribute or the TestCaseData that described it.</summary>
internal sealed record Case(MethodInfo Method, object[] Arguments, object Data)
{
    /// <summary>Why this one case is switched off, or null.</summary>
    public string Disabled => Data.Get("IgnoreReason") as string
        ?? (Data.Get("Ignored") is true || Data.Get("RunState")?.ToString() is "Ignored" or "Explicit" ? "" : null);
}

/// <summary>Lists a test's cases in the order of their declaration. A case source runs the user's code.</summary>
internal static class Cases
{
    public static IEnumerable<Case> Of(Type fixture, MethodInfo test)
    {
        var parameters = test.GetParameters();
        var (inline, sources) = (test.All("TestCase"), test.All("TestCaseSource"));
        foreach (var attribute in inline)
        {
            yield return new Case(test, Fit((object[])attribute.Get("Arguments"), parameters), attribute);
        }
        foreach (var source in sources)
        {
            foreach (var row in Rows(fixture, source))
            {
                yield return FromRow(test, parameters, row);
            }
        }
        if (inline.Count + sources.Count == 0)
        {
            foreach (var arguments in Combinations(parameters, parameters.Length))
            {
                yield return new Case(test, Fit(arguments, parameters), test.First("Test"));
            }
        }
    }

    /// <summary>How NUnit 2 asks [Values] or [Range] for its data. Later versions need their own engine.</summary>
    public static MethodInfo DataMethod(object attribute) => attribute.GetType().GetMethod("GetData", [typeof(ParameterInfo)]);

    public static object Convert(object value, Type type)
    {
        type = Nullable.GetUnderlyingType(type) ?? type;
        var converts = value switch
        {
            int => type == typeof(byte) || type == typeof(sbyte) || type == typeof(short) || type == typeof(long)
                || type == typeof(double) || type == typeof(decimal),
            double => type == typeof(decimal),
            string => type == typeof(decimal) || type == typeof(DateTime),
            _ => false,
        };
        return converts ? System.Convert.ChangeType(value, type, CultureInfo.InvariantCulture) : value;
    }

    private static IEnumerable<object[]> Combinations(ParameterInfo[] parameters, int count)
    {
        if (count == 0)
        {
            return new[] { Array.Empty<object>() };
        }
        var last = parameters[count - 1];
        var values = last.All().SelectMany(attribute => ((IEnumerable)DataMethod(attribute).Invoke(attribute, [last])).Cast<object>());
        return Combinations(parameters, count - 1).SelectMany(_ => values, (first, value) => (object[])[.. first, value]);
    }

    private static IEnumerable Rows(Type fixture, object source)
    {
        var owner = source.Get("SourceType") as Type ?? fixture;
        if (source.Get("SourceName") is not string name)
        {
            return (IEnumerable)Activator.CreateInstance(owner, nonPublic: true);
        }
        for (var type = owner; type != null; type = type.BaseType)
        {
            switch (type.GetMember(name, Discovery.Everything & ~BindingFlags.Instance))
            {
                case [FieldInfo field]:
                    return (IEnumerable)field.GetValue(null);
                case [PropertyInfo property]:
                    return (IEnumerable)property.GetValue(null);
                case [MethodInfo method]:
                    return (IEnumerable)method.Invoke(null, source.Get("MethodParams") as object[]);
            }
        }
        throw new MissingMemberException($"The case source {name} must be one static field, property or method.");
    }

    private static Case FromRow(MethodInfo test, ParameterInfo[] parameters, object row)
    {
        if (row?.GetType().GetInterface("ITestCaseData") != null)
        {
            return new Case(test, Fit((object[])row.Get("Arguments"), parameters), row);
        }
        var spreads = row is Array array && parameters.Length > 0 && parameters.Length <= array.Length
            && parameters[0].ParameterType != array.GetType();
        return new Case(test, Fit(spreads ? ((Array)row).Cast<object>().ToArray() : [row], parameters), null);
    }

    private static object[] Fit(object[] given, ParameterInfo[] parameters)
    {
        var arguments = new List<object>(given);
        if (parameters is [.., var last] && last.IsDefined(typeof(ParamArrayAttribute)) && given.Length >= last.Position
            && !(given.Length == parameters.Length && (given[^1] == null || last.ParameterType.IsInstanceOfType(given[^1]))))
        {
            var rest = Array.CreateInstance(last.ParameterType.GetElementType(), given.Length - last.Position);
            Array.Copy(given, last.Position, rest, 0, rest.Length);
            arguments = [.. given[..last.Position], rest];
        }
        else if (parameters is [var only] && only.ParameterType == typeof(object[]) && given is not [object[] or null])
        {
            arguments = [given];
        }
        foreach (var parameter in parameters)
        {
            if (parameter.Position < arguments.Count)
            {
                arguments[parameter.Position] = Convert(arguments[parameter.Position], parameter.ParameterType);
            }
            else if (parameter.IsOptional)
            {
                arguments.Add(Type.Missing);
            }
        }
        return [.. arguments];
    }
}
