package support;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;

/** Converts between text and bytes, with Python's names for encodings and for the handling of errors. */
public final class Encodings {
    private static final String BYTE_ORDER_MARK = "\ufeff";

    private Encodings() {}

    private static String normalize(String encoding) {
        return encoding.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }

    public static Charset charset(String encoding) {
        String name =
                switch (normalize(encoding)) {
                    case "utf8", "utf8sig", "u8" -> "UTF-8";
                    case "latin1", "latin", "iso88591" -> "ISO-8859-1";
                    case "utf16", "utf16le", "utf16be", "utf32", "utf32le", "utf32be" -> "UTF-"
                            + normalize(encoding).substring(3);
                    case "unicodeescape", "rawunicodeescape", "idna", "punycode", "utf7" -> NotTranslated.value(
                            "the encoding " + encoding);
                    default -> encoding;
                };
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new LookupError("unknown encoding: " + encoding);
        }
    }

    public static Bytes encode(String text) {
        return encode(text, "utf-8", "strict");
    }

    public static Bytes encode(String text, String encoding, String errors) {
        String name = normalize(encoding);
        if (Set.of("utf8sig", "utf16", "utf32").contains(name)) {
            return encode(BYTE_ORDER_MARK + text, name.equals("utf8sig") ? "utf8" : name + "le", errors);
        }
        Charset charset = charset(encoding);
        CharsetEncoder encoder = charset.newEncoder();
        if (encoder.canEncode(text)) {
            return Bytes.of(text.getBytes(charset));
        }
        StringBuilder encodable = new StringBuilder();
        int[] points = text.codePoints().toArray();
        for (int i = 0; i < points.length; i++) {
            String character = Character.toString(points[i]);
            encodable.append(
                    encoder.canEncode(character)
                            ? character
                            : switch (errors) {
                                case "ignore" -> "";
                                case "replace" -> "?";
                                case "backslashreplace" -> Reprs.escape(points[i]);
                                case "xmlcharrefreplace" -> "&#" + points[i] + ";";
                                case "strict" -> throw new UnicodeEncodeError(
                                        "'" + encoding + "' codec can't encode character '" + Reprs.escape(points[i])
                                                + "' in position " + i);
                                default -> NotTranslated.<String>value("the error handler " + errors);
                            });
        }
        return Bytes.of(encodable.toString().getBytes(charset));
    }

    public static String decode(byte[] bytes, String encoding, String errors) {
        String name = normalize(encoding);
        // Without a byte order mark Python reads little-endian, and Java big-endian.
        CharsetDecoder decoder = (switch (name) {
                    case "utf16" -> Charset.forName("x-UTF-16LE-BOM");
                    case "utf32" -> Charset.forName("X-UTF-32LE-BOM");
                    default -> charset(encoding);
                })
                .newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer output = CharBuffer.allocate(bytes.length * (errors.equals("backslashreplace") ? 4 : 1) + 1);
        for (CoderResult result; (result = decoder.decode(input, output, true)).isError(); ) {
            int start = input.position();
            input.position(start + result.length());
            output.put(substitute(Arrays.copyOfRange(bytes, start, input.position()), start, encoding, errors));
        }
        String text = output.flip().toString();
        return name.equals("utf8sig") && text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    private static String substitute(byte[] invalid, int position, String encoding, String errors) {
        return switch (errors) {
            case "ignore" -> "";
            case "replace" -> "\ufffd";
            case "backslashreplace" -> HexFormat.of().withPrefix("\\x").formatHex(invalid);
            case "strict" -> throw new UnicodeDecodeError(
                    "'%s' codec can't decode byte 0x%02x in position %s".formatted(encoding, invalid[0], position));
            default -> NotTranslated.value("the error handler " + errors);
        };
    }
}
