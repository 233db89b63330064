using System;
using System.IO;
using System.Text;

namespace Support;

/// <summary>Encodes and decodes whole texts, and reports what does not fit instead of replacing it.</summary>
public sealed class StrictCodec
{
    private readonly Encoding _strict;

    public StrictCodec(Encoding encoding)
    {
        Charset = encoding;
        _strict = (Encoding)encoding.Clone();
        (_strict.EncoderFallback, _strict.DecoderFallback) = (EncoderFallback.ExceptionFallback,
            DecoderFallback.ExceptionFallback);
    }

    public Encoding Charset { get; }

    public bool CanEncode(object text)
    {
        try
        {
            return _strict.GetByteCount(text.ToText()) >= 0;
        }
        catch (EncoderFallbackException)
        {
            return false;
        }
    }

    public ByteBuffer EncodeAll(CharBuffer chars)
    {
        string text = chars.ToString();
        chars.Position(chars.Limit());
        return CanEncode(text) ? ByteBuffer.Wrap(text.Encode(Charset)) : throw new CharacterCodingException();
    }

    public CharBuffer DecodeAll(ByteBuffer bytes)
    {
        sbyte[] rest = new sbyte[bytes.Remaining()];
        bytes.Get(rest);
        try
        {
            return CharBuffer.Wrap(Charset == Charsets.Utf16 ? Charsets.Decode(rest,
                Charset) : _strict.GetString(Bytes.Unsigned(rest)));
        }
        catch (DecoderFallbackException malformed)
        {
            throw new CharacterCodingException(null, malformed);
        }
    }
}

/// <summary>Some text or bytes do not fit an encoding.</summary>
[JavaName("java.nio.charset.CharacterCodingException")]
public class CharacterCodingException(string? message = null, Exception? cause = null) : IOException(message, cause);
