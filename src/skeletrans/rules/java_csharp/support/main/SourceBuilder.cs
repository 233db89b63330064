using System;
using System.IO;
using System.Text;

namespace Support;

/// <summary>The part of a builder that says where its input comes from.</summary>
public abstract class SourceBuilder<T, TSelf>
{
    private Func<Stream>? _bytes;
    private Func<TextReader>? _text;
    private Encoding _encoding = Charsets.Utf8;

    public abstract T Get();

    public TSelf SetReader(TextReader reader) => From(null, () => reader.NotNull());

    public TSelf SetCharSequence(string text) =>
        From(() => new ByteSource(text.Encode(_encoding)), () => new StringSource(text));

    public TSelf SetInputStream(Stream stream) => From(() => stream.NotNull());

    public TSelf SetByteArray(sbyte[] bytes) => From(() => new ByteSource(bytes));

    public TSelf SetPath(FilePath path) => From(() => FileTasks.NewInputStream(path));

    public TSelf SetPath(string path) => SetPath(FilePath.Of(path));

    public TSelf SetFile(FileRef file) => SetPath(file.ToPath());

    public TSelf SetFile(string path) => SetPath(path);

    public TSelf SetCharset(Encoding? encoding)
    {
        _encoding = encoding ?? Charsets.Utf8;
        return AsThis();
    }

    public TSelf SetCharset(string? name) => SetCharset(name is null ? null : Charsets.ForName(name));

    public Encoding GetCharset() => _encoding;

    public Stream GetInputStream() =>
        _bytes?.Invoke()
            ?? new ByteSource((_text ?? throw new InvalidOperationException("origin == null"))().ReadToEnd()
            .Encode(_encoding));

    public TextReader GetReader() => _text?.Invoke() ?? new DecodingReader(GetInputStream(), _encoding);

    protected TSelf AsThis() => (TSelf)(object)this;

    private TSelf From(Func<Stream>? bytes, Func<TextReader>? text = null)
    {
        (_bytes, _text) = (bytes, text);
        return AsThis();
    }
}
