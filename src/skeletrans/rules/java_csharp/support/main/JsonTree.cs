using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Support;

/// <summary>Reads, edits and writes JSON nodes with Gson's conversions and spelling. JSON's null is null.</summary>
public static class JsonTree
{
    public static JsonNode? Parse(TextReader reader) => Parse(reader.ReadToEnd());

    public static JsonNode? Parse(string? text)
    {
        try
        {
            return string.IsNullOrWhiteSpace(text)
                ? null
                : JsonNode.Parse(text, documentOptions: new() { CommentHandling = JsonCommentHandling.Skip });
        }
        catch (JsonException malformed)
        {
            throw new JsonSyntaxException(malformed.Message, malformed);
        }
    }

    public static JsonNode? Of(object? value) => value switch
    {
        null => null,
        JsonNode node => node.Parent is null ? node : node.DeepClone(),
        string or char => JsonValue.Create(value.ToString()),
        _ => JsonNode.Parse(JavaText.Of(value)),
    };

    public static string Text(JsonNode? node) => node switch
    {
        JsonValue value =>
            value.GetValueKind() == JsonValueKind.String ? value.GetValue<string>() : value.ToJsonString(),
        JsonArray and [var only] => Text(only),
        JsonArray => throw new InvalidOperationException("Array must have size 1"),
        _ => throw new NotSupportedException(node is null ? "JsonNull" : "JsonObject"),
    };

    public static double Number(JsonNode? node) =>
        double.TryParse(Text(node), NumberStyles.Float, CultureInfo.InvariantCulture, out double value)
            ? value
            : throw new NumberFormatException($"For input string: \"{Text(node)}\"");

    public static long Integer(JsonNode? node) =>
        long.TryParse(Text(node), CultureInfo.InvariantCulture, out long value) ? value : (long)Number(node);

    public static bool Flag(JsonNode? node) => Text(node).Equals("true", StringComparison.OrdinalIgnoreCase);

    public static string Write(JsonNode? node, bool htmlSafe = false, string? indent = null) => node switch
    {
        null => "null",
        JsonArray items => Block('[', items.Select(item => Write(item, htmlSafe, Deeper(indent))), ']', indent),
        JsonObject members => Block('{', members.Select(member =>
            $"{Quoted(member.Key, htmlSafe)}:{(indent is null ? "" : " ")}{Write(member.Value, htmlSafe, Deeper(indent))}"), '}', indent),
        _ => node.GetValueKind() == JsonValueKind.String ? Quoted(Text(node), htmlSafe) : Text(node),
    };

    private static string? Deeper(string? indent) => indent is null ? null : indent + "  ";

    private static string Block(char open, IEnumerable<string> parts, char close, string? indent) =>
        string.Join($",{Deeper(indent)}", parts) is { Length: > 0 } body
            ? $"{open}{Deeper(indent)}{body}{indent}{close}"
            : $"{open}{close}";

    private static string Quoted(string text, bool htmlSafe) => $"\"{string.Concat(text.Select(letter => letter switch
    {
        _ when "\"\\\b\f\n\r\t".IndexOf(letter) is >= 0 and int index => $"\\{"\"\\bfnrt"[index]}",
        _ when letter is < ' ' or '\u2028' or '\u2029' || (htmlSafe && "<>&='".Contains(letter)) =>
            $"\\u{(int)letter:x4}",
        _ => $"{letter}",
    }))}\"";
}

/// <summary>Some JSON could not be read.</summary>
[JavaName("com.google.gson.JsonParseException")]
public class JsonParseException(string? message = null, Exception? cause = null) : RuntimeException(message, cause);

/// <summary>Some JSON is malformed, or has the wrong shape.</summary>
[JavaName("com.google.gson.JsonSyntaxException")]
public class JsonSyntaxException(string? message = null, Exception? cause = null) : JsonParseException(message, cause);
