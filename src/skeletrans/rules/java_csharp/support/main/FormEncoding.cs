using System;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>The application/x-www-form-urlencoded format.</summary>
public static class FormEncoding
{
    public static string Encode(string text, Encoding encoding) =>
        Regex.Replace(text.NotNull(), "[^A-Za-z0-9.*_ -]+",
            run => string.Concat(encoding.GetBytes(run.Value).Select(octet => $"%{octet:X2}"))).Replace(' ', '+');

    public static string Decode(string text, Encoding encoding) =>
        Regex.Replace(text.Replace('+', ' '), "(?:%[0-9A-Fa-f]{2})+|%", run => run.Length == 1
            ? throw new ArgumentException("URLDecoder: Illegal or incomplete escape (%) pattern")
            : encoding.GetString(Convert.FromHexString(run.Value.Replace("%", ""))));
}
