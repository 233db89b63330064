using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;
using NUnit.Framework;

namespace LendingLibrarySupport;

/// <summary>Turns rows of arguments into NUnit test cases.</summary>
public static class Cases
{
    public static IEnumerable<TestCaseData> From(IEnumerable rows, params Type[] parameterTypes)
    {
        int number = 0;
        foreach (object? row in rows)
        {
            // A typed array is one argument where the only parameter takes it.
            bool single = row is not object[]
                || (parameterTypes is [{ IsArray: true } only] && only.IsInstanceOfType(row)
                && row.GetType() != typeof(object[]));
            object?[] values = single ? [row] : (object?[])row!;
            object?[] arguments = values.Zip(parameterTypes, Converted).ToArray();
            yield return new TestCaseData(arguments).SetName($"Case{++number}");
        }
    }

    /// <summary>Splits lines in which quotes protect text, and an empty unquoted column is null.</summary>
    public static IEnumerable<object?[]> Csv(string[] lines, char delimiter = ',', string[]? nullValues = null,
        char quote = '\'') =>
        lines.Select(line => Columns(line, delimiter, quote)
            .Select(object? (text) => nullValues?.Contains(text) == true ? null : text).ToArray());

    private static IEnumerable<string?> Columns(string line, char delimiter, char quote)
    {
        for (int at = 0; at <= line.Length; at++)
        {
            while (at < line.Length && line[at] <= ' ' && line[at] != delimiter)
            {
                at++;
            }

            string? quoted = at < line.Length && line[at] == quote ? Quoted(line, quote, ref at) : null;
            int end = line.IndexOf(delimiter, at) is >= 0 and int found ? found : line.Length;
            string plain = line[at..end].TrimEnd(' ', '\t', '\r', '\n');
            yield return quoted ?? (plain.Length == 0 ? null : plain);
            at = end;
        }
    }

    private static string Quoted(string line, char quote, ref int at)
    {
        var text = new StringBuilder();
        for (at++; at < line.Length; at++)
        {
            if (line[at] == quote && (++at == line.Length || line[at] != quote))
            {
                break;
            }

            text.Append(line[at]);
        }

        return text.ToString();
    }

    private static object? Converted(object? value, Type parameter)
    {
        Type type = Nullable.GetUnderlyingType(parameter) ?? parameter;
        return value switch
        {
            null => null,
            _ when type.IsInstanceOfType(value) => value,
            string text => Parsed(text, type),
            char letter when type.IsPrimitive => Convert.ChangeType((int)letter, type, CultureInfo.InvariantCulture),
            IConvertible when type.IsPrimitive => Convert.ChangeType(value, type, CultureInfo.InvariantCulture),
            StringBuilder text when type == typeof(string) => text.ToString(),
            _ => Retyping.To(type, value),
        };
    }

    private static object? Parsed(string text, Type type)
    {
        if (type.IsEnum || typeof(Enumeration).IsAssignableFrom(type))
        {
            Array constants = type.IsEnum
                ? Enum.GetValues(type)
                : (Array)type.GetMethod("Values", Type.EmptyTypes)!.Invoke(null, null)!;
            return constants.Cast<object>().First(constant => Enums.Name(constant) == text);
        }

        if (Type.GetTypeCode(type) is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64)
        {
            return Convert.ChangeType(Integer(text.Replace("_", "")), type, CultureInfo.InvariantCulture);
        }

        if (type == typeof(double) || type == typeof(float))
        {
            return Convert.ChangeType(text.Replace("_", "").TrimEnd('d', 'D', 'f', 'F'), type,
                CultureInfo.InvariantCulture);
        }

        if (type == typeof(TimeSpan))
        {
            return System.Xml.XmlConvert.ToTimeSpan(text);
        }

        if (type.GetMethod("Parse", [typeof(string), typeof(IFormatProvider)]) is { } parse)
        {
            return parse.Invoke(null, [text, CultureInfo.InvariantCulture]);
        }

        MethodInfo[] factories = type.GetMethods(BindingFlags.Public | BindingFlags.Static)
            .Where(method => method.ReturnType == type && method.GetParameters() is [var only]
            && only.ParameterType == typeof(string))
            .ToArray();
        return factories is [var factory] ? factory.Invoke(null, [text]) : Activator.CreateInstance(type, text);
    }

    private static long Integer(string text) => text switch
    {
        ['-', '0', _, ..] => -Integer(text[1..]),
        ['0', 'x' or 'X', .. var digits] => Convert.ToInt64(digits, 16),
        ['0', _, ..] => Convert.ToInt64(text, 8),
        _ => long.Parse(text, CultureInfo.InvariantCulture),
    };
}
