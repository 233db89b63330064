using System;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Reads the <c>.properties</c> format.</summary>
public static class PropertyFiles
{
    private static readonly Regex Line = new(@"\G[ \t\f\n]*(?:[#!].*|((?:\\[\s\S]?|[^\\\n])+))");
    private static readonly Regex Pair = new(@"\A((?:\\.|[^\\=: \t\f])*)[ \t\f]*[=:]?[ \t\f]*(.*)");

    public static void Load(PropertyMap properties, Stream input) =>
        Load(properties, new StreamReader(input, Encoding.Latin1, false));

    public static void Load(PropertyMap properties, TextReader input)
    {
        foreach (Match line in Line.Matches(input.ReadToEnd().Replace("\r\n", "\n").Replace('\r', '\n')))
        {
            var joined = Regex.Replace(line.Groups[1].Value, @"(\\.)|\\\n?[ \t\f]*", "$1");
            if (!string.IsNullOrWhiteSpace(joined))
            {
                var pair = Pair.Match(joined);
                properties.Put(Unescape(pair.Groups[1].Value), Unescape(pair.Groups[2].Value));
            }
        }
    }

    private static string Unescape(string text) => Regex.Replace(text, @"\\(u[0-9a-fA-F]{4}|.)", escape => escape.Groups[1].Value switch
    {
        "t" => "\t",
        "n" => "\n",
        "r" => "\r",
        "f" => "\f",
        "u" => throw new ArgumentException(@"Malformed \uxxxx encoding."),
        ['u', .. var code] => ((char)Convert.ToInt32(code, 16)).ToString(),
        var other => other,
    });
}
