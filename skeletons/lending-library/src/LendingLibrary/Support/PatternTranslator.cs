using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>A regular expression that is malformed.</summary>
[JavaName("java.util.regex.PatternSyntaxException")]
public class PatternSyntaxException(string? message = null, Exception? cause = null)
    : ArgumentException(message, cause);

/// <summary>Rewrites a Java regular expression as a .NET one that needs no options.</summary>
public sealed class PatternTranslator(string source, int flags)
{
    private const string FlagLetters = "dixm?su?U";
    private readonly string _text = Regex.Replace(source, @"\\Q(.*?)(?:\\E|\z)|\\.", Unquote, RegexOptions.Singleline);
    private int _position;
    private int _groups;

    /// <summary>.NET numbers named groups last, so they are translated as plain ones.</summary>
    public Dictionary<string, int> GroupNames { get; } = [];

    private string Terminators => Has(Pattern.UnixLines) ? @"\n" : @"\n\r\u0085\u2028\u2029";

    private string OutsideLineBreak => Has(Pattern.UnixLines) ? "" : @"(?!(?<=\r)\n)";

    private string InputEnd =>
        $@"(?=(?:{(Has(Pattern.UnixLines) ? "" : @"\r\n|")}[{Terminators}])?\z){OutsideLineBreak}";

    public string Translate()
    {
        var result = Sequence();
        return _position < _text.Length ? throw Error("Unmatched closing ')'") : result;
    }

    private static string Unquote(Match match) =>
        match.Groups[1].Success
            ? string.Concat(match.Groups[1].Value.CodePoints().Select(code => $@"\x{{{code:x}}}"))
            : match.Value;

    private bool Has(int flag) => (flags & flag) != 0;

    private PatternSyntaxException Error(string reason) =>
        new(JavaText.Of($"{reason} near index {Math.Max(_position - 1, 0)}{Environment.NewLine}{source}"));

    private bool Take(string expected)
    {
        var found = _text.StartsWithAt(expected, _position);
        _position += found ? expected.Length : 0;
        return found;
    }

    private string? TakeMatch(string regex)
    {
        var match = Regex.Match(_text[_position..], $@"\A(?:{regex})");
        _position += match.Length;
        return match.Success ? match.Groups[match.Groups.Count - 1].Value : null;
    }

    private int TakeCodePoint()
    {
        var code = _position < _text.Length ? _text.CodePointAt(_position) : throw Error("Unexpected end of pattern");
        _position += code > 0xffff ? 2 : 1;
        return code;
    }

    private bool More()
    {
        if (Has(Pattern.Comments))
        {
            TakeMatch(@"(?:[ \t-\r]|#.*)*");
        }

        return _position < _text.Length;
    }

    private string Sequence()
    {
        var result = new StringBuilder();
        while (More() && _text[_position] != ')')
        {
            result.Append(Take("|") ? "|" : Repeat(Atom()));
        }

        return result.ToString();
    }

    private string Repeat(string atom) =>
        atom.Length == 0 || !More() || !"*+?{".Contains(_text[_position]) || TakeMatch(@"[*+?]|\{[0-9]+(?:,[0-9]*)?\}") is not { } count
            ? atom
        : Take("+") ? $"(?>{atom}{count})"
        : atom + count + (Take("?") ? "?" : "");

    private string Atom() => TakeCodePoint() switch
    {
        '(' => Group(),
        '[' => Class().ToRegex(),
        '.' =>
            CodePointSet.Of(Has(Pattern.Dotall) ? "" : Has(Pattern.UnixLines) ? "\n\n" : "\n\n\r\r\u0085\u0085\u2028\u2029")
                .Complement().ToRegex(),
        '^' => Has(Pattern.Multiline) ? $@"(?:(?<![^{Terminators}])(?!\z){OutsideLineBreak})" : @"\A",
        '$' => Has(Pattern.Multiline) ? $"(?:(?![^{Terminators}]){OutsideLineBreak})" : $"(?:{InputEnd})",
        '\\' => Assertion() ?? (NamedClass() ?? Literal(EscapedCodePoint())).ToRegex(),
        '{' => EmptyBeforeCount(),
        ('*' or '+' or '?') and var symbol => throw Error($"Dangling meta character '{(char)symbol}'"),
        var code => Literal(code).ToRegex(),
    };

    // Java lets a count stand alone, where it repeats nothing.
    private string EmptyBeforeCount() =>
        Regex.IsMatch(_text[--_position..], @"\A\{[0-9]+(,[0-9]*)?\}") ? "(?:)" : throw Error("Illegal repetition");

    private string Group()
    {
        var outer = flags;
        var opening = TakeMatch(@"\?(?:[:=!>]|<[=!])");
        if (opening is null && TakeMatch(@"\?([idmsuxU]*-?[idmsuxU]*)(?=[:)])") is { } letters)
        {
            foreach (var (index, letter) in letters.Index().Where(pair => pair.Item != '-'))
            {
                var flag = 1 << FlagLetters.IndexOf(letter);
                flags = letters[..index].Contains('-') ? flags & ~flag : flags | flag;
            }

            opening = "?:";
            if (TakeCodePoint() == ')')
            {
                return "";
            }
        }
        else if (opening is null)
        {
            _groups++;
            if (TakeMatch(@"\?<([a-zA-Z][a-zA-Z0-9]*)>") is { } name && !GroupNames.TryAdd(name, _groups))
            {
                throw Error($"Named capturing group <{name}> is already defined");
            }
        }

        var body = Sequence();
        flags = outer;
        return Take(")") ? $"({opening}{body})" : throw Error("Unclosed group");
    }

    private string? Assertion()
    {
        var word = Has(Pattern.UnicodeCharacterClass) ? @"\w" : "[0-9A-Z_a-z]";
        return TakeMatch(@"[AbBGRzZ1-9]|k<\w+>") switch
        {
            null => null,
            "b" => $"(?(?<={word})(?!{word})|(?={word}))",
            "B" => $"(?(?<={word})(?={word})|(?!{word}))",
            "R" => @"(?:\r\n|[\n-\r\u0085\u2028\u2029])",
            "Z" => $"(?:{InputEnd})",
            ['k', '<', .. var name, '>'] =>
                Reference(GroupNames.TryGetValue(name, out var group)
                    ? group : throw Error($"named capturing group <{name}> does not exist")),
            [>= '1' and <= '9' and var digit] => Reference(GroupNumber(digit - '0')),
            var anchor => @"\" + anchor,
        };
    }

    private int GroupNumber(int number) =>
        _position < _text.Length && char.IsAsciiDigit(_text[_position])
            && number * 10 + _text[_position] - '0' <= _groups
            ? GroupNumber(number * 10 + _text[_position++] - '0')
            : number;

    private string Reference(int group) => $@"(?{(Has(Pattern.CaseInsensitive) ? "i" : "")}:\k<{group}>)";

    private CodePointSet? NamedClass()
    {
        if (TakeMatch("[dhpsvwDHPSVW]") is not [var letter])
        {
            return null;
        }

        var set = char.ToLowerInvariant(letter) switch
        {
            'd' => Named("Digit"),
            's' => Named("Space"),
            'w' => Named("Word"),
            'h' =>
                CodePointSet.Of("  \t\t\u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000"),
            'v' => CodePointSet.Of("\n\r\u0085\u0085\u2028\u2029"),
            _ => Cased(Named(TakeMatch(@"\{([^}]+)\}") ?? Characters.Text(TakeCodePoint()))),
        };
        return char.IsUpper(letter) ? set.Complement() : set;
    }

    private CodePointSet Named(string name) => CharacterClasses.Find(name, Has(Pattern.UnicodeCharacterClass))
        ?? throw (Regex.IsMatch(name, "^I[ns]|=")
            ? new NotImplementedException($"The character class {name} has no translation.")
                : Error($"Unknown character property name {{{name}}}"));

    private int EscapedCodePoint() => TakeCodePoint() switch
    {
        '0' =>
            Convert.ToInt32(TakeMatch("[0-3][0-7]{2}|[0-7]{1,2}") ?? throw Error("Illegal octal escape sequence"), 8),
        'x' =>
            Convert.ToInt32(TakeMatch("[0-9a-fA-F]{2}")
                ?? TakeMatch(@"\{([0-9a-fA-F]{1,6})\}") ?? throw Error("Illegal hexadecimal escape sequence"), 16),
        'u' =>
            Regex.Unescape(@"\u" + (TakeMatch(@"(?i:d[89ab]..\\ud[c-f]..|[0-9a-f]{4})")
                ?? throw Error("Illegal Unicode escape sequence"))).CodePointAt(0),
        'c' => TakeCodePoint() ^ 64,
        'a' => '\a',
        'e' => '\e',
        'f' => '\f',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'N' or 'X' => throw new NotImplementedException(@"\N and \X have no translation."),
        var code => code < 128 && char.IsAsciiLetterOrDigit((char)code)
            ? throw Error("Illegal/unsupported escape sequence")
            : code,
    };

    private CodePointSet Class()
    {
        var negated = Take("^");
        var set = Members(first: true);
        while (Take("&&"))
        {
            set = set.Within(Members(first: false));
        }

        return !Take("]") ? throw Error("Unclosed character class") : negated ? set.Complement() : set;
    }

    private CodePointSet Members(bool first)
    {
        var set = new CodePointSet();
        for (; More() && (first || (_text[_position] != ']' && !_text.StartsWithAt("&&", _position))); first = false)
        {
            set = set.Plus(Take("[") ? Class() : Take(@"\") ? NamedClass() ?? Range(EscapedCodePoint()) : Range(TakeCodePoint()));
        }

        return set;
    }

    private CodePointSet Range(int low)
    {
        var high = TakeMatch(@"-(?![\[\]])") is null ? low : Take(@"\") ? EscapedCodePoint() : TakeCodePoint();
        return high >= low ? Cased(new((low, high))) : throw Error("Illegal character range");
    }

    private CodePointSet Literal(int code) => Cased(new((code, code)));

    private CodePointSet Cased(CodePointSet set) =>
        Has(Pattern.CaseInsensitive) ? set.IgnoringCase(Has(Pattern.UnicodeCase | Pattern.UnicodeCharacterClass)) : set;
}
