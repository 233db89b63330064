using System;
using System.IO;
using System.Linq;
using System.Text;

namespace Support;

/// <summary>Splits text into words, numbers, quoted strings and single characters.</summary>
public class StreamTokenizer
{
    public const int TtEof = -1;
    public const int TtEol = '\n';
    public const int TtNumber = -2;
    public const int TtWord = -3;

    private readonly TextReader _source;
    private readonly Kind[] _kinds = new Kind[256];
    private int? _ahead;
    private int _line = 1;
    private bool _repeat;
    private bool _reportsLineEnds;
    private bool _lowers;

    public StreamTokenizer(TextReader source)
    {
        _source = source.NotNull();
        WordChars('a', 'z');
        WordChars('A', 'Z');
        WordChars(160, 255);
        WhitespaceChars(0, ' ');
        CommentChar('/');
        QuoteChar('"');
        QuoteChar('\'');
        ParseNumbers();
    }

    [Flags]
    private enum Kind
    {
        Ordinary = 0,
        Space = 1,
        Digit = 2,
        Letter = 4,
        Quote = 8,
        Comment = 16,
    }

    public int Ttype { get; set; } = -4;

    public string? Sval { get; set; }

    public double Nval { get; set; }

    private int Ahead => _ahead ??= _source.Read();

    public void ResetSyntax() => OrdinaryChars(0, 255);

    public void WordChars(int low, int high) => Classify(low, high, kind => kind | Kind.Letter);

    public void WhitespaceChars(int low, int high) => Classify(low, high, _ => Kind.Space);

    public void OrdinaryChars(int low, int high) => Classify(low, high, _ => Kind.Ordinary);

    public void OrdinaryChar(int letter) => OrdinaryChars(letter, letter);

    public void CommentChar(int letter) => Classify(letter, letter, _ => Kind.Comment);

    public void QuoteChar(int letter) => Classify(letter, letter, _ => Kind.Quote);

    public void ParseNumbers()
    {
        Classify('0', '9', kind => kind | Kind.Digit);
        Classify('-', '.', kind => kind | Kind.Digit);
    }

    public void EolIsSignificant(bool significant) => _reportsLineEnds = significant;

    public void LowerCaseMode(bool lower) => _lowers = lower;

    public void PushBack() => _repeat = Ttype != -4;

    public int Lineno() => _line;

    public int NextToken()
    {
        if (!_repeat)
        {
            Sval = null;
            Ttype = Scan();
        }

        _repeat = false;
        return Ttype;
    }

    private void Classify(int low, int high, Func<Kind, Kind> change)
    {
        for (int letter = Math.Max(low, 0); letter <= Math.Min(high, 255); letter++)
        {
            _kinds[letter] = change(_kinds[letter]);
        }
    }

    private bool Is(int letter, Kind kinds) =>
        letter >= 0 && ((letter > 255 ? Kind.Letter : _kinds[letter]) & kinds) != 0;

    private int Take()
    {
        int letter = Ahead;
        _ahead = null;
        return letter;
    }

    private string TakeWhile(Func<int, bool> wanted)
    {
        var text = new StringBuilder();
        while (Ahead >= 0 && wanted(Ahead))
        {
            text.Append((char)Take());
        }

        return text.ToString();
    }

    private int Scan()
    {
        while (true)
        {
            int first = Take();
            if (Is(first, Kind.Space) && first is '\r' or '\n')
            {
                _line++;
                _ahead = first == '\r' && Ahead == '\n' ? null : _ahead;
                if (_reportsLineEnds)
                {
                    return TtEol;
                }
            }
            else if (Is(first, Kind.Digit))
            {
                return Number(first);
            }
            else if (Is(first, Kind.Letter))
            {
                Sval = (char)first + TakeWhile(letter => Is(letter, Kind.Letter | Kind.Digit));
                Sval = _lowers ? Sval.ToLowerInvariant() : Sval;
                return TtWord;
            }
            else if (Is(first, Kind.Quote))
            {
                return Quoted(first);
            }
            else if (Is(first, Kind.Comment))
            {
                TakeWhile(letter => letter is not ('\r' or '\n'));
            }
            else if (!Is(first, Kind.Space))
            {
                return first;
            }
        }
    }

    private int Number(int first)
    {
        if (first == '-' && Ahead is not ('.' or (>= '0' and <= '9')))
        {
            return first;
        }

        bool pointed = first == '.';
        string text = (char)first + TakeWhile(letter => letter is >= '0' and <= '9'
            || (letter == '.' && !pointed && (pointed = true)));

        // Java divides the digits by a power of ten, which can differ from parsing in the last place.
        double digits = text.Where(char.IsAsciiDigit).Aggregate(0.0, (sum, digit) => (sum * 10) + (digit - '0'));
        double scale = text.SkipWhile(letter => letter != '.').Skip(1).Aggregate(1.0, (power, _) => power * 10);
        Nval = first == '-' ? -(digits / scale) : digits / scale;
        return TtNumber;
    }

    private int Quoted(int quote)
    {
        var text = new StringBuilder();
        while (Ahead is >= 0 and not ('\r' or '\n') && Take() is var letter && letter != quote)
        {
            text.Append((char)(letter == '\\' ? Escaped(Take()) : letter));
        }

        Sval = text.ToString();
        return quote;
    }

    private int Escaped(int letter)
    {
        if (letter is < '0' or > '7')
        {
            return "abfnrtv".IndexOf((char)letter) is >= 0 and int index ? "\a\b\f\n\r\t\v"[index] : letter;
        }

        int left = letter <= '3' ? 2 : 1;
        return Convert.ToInt32((char)letter + TakeWhile(digit => digit is >= '0' and <= '7' && left-- > 0), 8);
    }
}
