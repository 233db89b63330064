using System;
using System.Globalization;
using System.IO;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Reads text by tokens or by lines.</summary>
public sealed class TokenScanner(TextReader source) : IDisposable
{
    private const string LineBreak = @"\r\n|[\n\r\u2028\u2029\u0085]";

    private Pattern _delimiter = Pattern.Compile(@"\s+");
    private string _ahead = "";
    private bool _ended;
    private bool _closed;

    public TokenScanner UseDelimiter(string pattern) => UseDelimiter(Pattern.Compile(pattern));

    public TokenScanner UseDelimiter(Pattern pattern)
    {
        _delimiter = pattern;
        return this;
    }

    public bool HasNext() => Token() is not null;

    public bool HasNextInt() => int.TryParse(Digits(), CultureInfo.InvariantCulture, out _);

    public bool HasNextLong() => long.TryParse(Digits(), CultureInfo.InvariantCulture, out _);

    public bool HasNextDouble() => double.TryParse(Digits(), NumberStyles.Float, CultureInfo.InvariantCulture, out _);

    public bool HasNextLine() => _ahead != "" || Fill();

    public string Next()
    {
        (int start, int end) = Token() ?? throw new NoSuchElementException();
        string token = _ahead[start..end];
        _ahead = _ahead[end..];
        return token;
    }

    public int NextInt() => Number<int>(HasNextInt());

    public long NextLong() => Number<long>(HasNextLong());

    public double NextDouble() => Number<double>(HasNextDouble());

    public string NextLine()
    {
        Match end = Regex.Match(_ahead, LineBreak);
        while ((!end.Success || _ahead.AsSpan(end.Index) is "\r") && Fill())
        {
            end = Regex.Match(_ahead, LineBreak);
        }

        string line = end.Success ? _ahead[..end.Index]
            : _ahead != "" ? _ahead
            : throw new NoSuchElementException("No line found");
        _ahead = _ahead[(line.Length + end.Length)..];
        return line;
    }

    public void Dispose()
    {
        _closed = true;
        source.Close();
    }

    private T Number<T>(bool present) where T : IParsable<T>
    {
        string? digits = Digits();
        T value = present
            ? T.Parse(digits!, CultureInfo.InvariantCulture)
            : throw (digits is null ? new NoSuchElementException() : new InputMismatchException());
        Next();
        return value;
    }

    private string? Digits() => Token() is var (start, end)
        ? Regex.Replace(_ahead[start..end],
            $@"(?<=\d){Regex.Escape($"{Locale.Default.GroupSeparator}")}(?=\d{{3}}(?!\d))",
            "").Replace($"{Locale.Default.DecimalSeparator}", ".")
        : null;

    private (int Start, int End)? Token()
    {
        while (true)
        {
            var gap = _delimiter.Matcher(_ahead);
            int start = gap.LookingAt() ? gap.End() : 0;
            bool bounded = gap.Find(start) && (gap.End() > start || gap.Find());
            if ((bounded && gap.Start() < _ahead.Length) || !Fill())
            {
                return start == _ahead.Length ? null : (start, bounded ? gap.Start() : _ahead.Length);
            }
        }
    }

    private bool Fill()
    {
        char[] buffer = new char[Math.Max(1024, _ahead.Length)];
        int read = _closed ? throw new InvalidOperationException("Scanner closed")
            : _ended ? 0
            : source.Read(buffer, 0, buffer.Length);
        _ahead += new string(buffer, 0, read);
        _ended = read == 0;
        return !_ended;
    }
}

/// <summary>The next token is not of the kind that was asked for.</summary>
[JavaName("java.util.InputMismatchException")]
public class InputMismatchException(string? message = null, Exception? cause = null)
    : NoSuchElementException(message, cause);
