package support;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;

/** Bytes as hexadecimal, Base32 and Base64 digits. What is decoded may be a String or bytes. */
public final class BaseEncodings {
    private static final String BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

    private BaseEncodings() {}

    private static String digits(Object encoded) {
        if (encoded instanceof ByteSequence bytes) {
            return bytes.latin1();
        } else if (!(encoded instanceof String text)) {
            throw new TypeError(
                    "argument should be a bytes-like object or ASCII string, not '" + Types.nameOf(encoded) + "'");
        } else if (text.chars().anyMatch(digit -> digit > 127)) {
            throw new IllegalArgumentException("string argument should contain only ASCII characters");
        }
        return (String) encoded;
    }

    public static Bytes toBase64(ByteSequence data) {
        return Bytes.of(Base64.getEncoder().encode(data.toArray()));
    }

    public static Bytes toUrlBase64(ByteSequence data) {
        return Bytes.of(Base64.getUrlEncoder().encode(data.toArray()));
    }

    public static Bytes toBase64Lines(ByteSequence data) {
        return Bytes.of(toBase64(data).latin1().replaceAll(".{1,76}", "$0\n"));
    }

    /** Unless it is `strict`, it skips whatever is no digit. */
    public static Bytes fromBase64(Object encoded, boolean strict) {
        String text = digits(encoded);
        if (strict && !text.matches("[A-Za-z0-9+/]*={0,2}")) {
            throw new EncodingError("Only base64 data is allowed");
        }
        StringBuilder kept = new StringBuilder();
        int padding = 0;
        for (char next : text.replaceAll("[^A-Za-z0-9+/=]", "").toCharArray()) {
            padding = next == '=' ? padding + 1 : 0;
            if (padding == 0) {
                kept.append(next);
            } else if (kept.length() % 4 >= 2 && kept.length() % 4 + padding >= 4) {
                return Bytes.of(Base64.getDecoder().decode(kept.toString()));
            }
        }
        if (kept.length() % 4 != 0) {
            throw new EncodingError(kept.length() % 4 == 1 ? "Invalid base64-encoded string" : "Incorrect padding");
        }
        return Bytes.of(Base64.getDecoder().decode(kept.toString()));
    }

    public static Bytes fromUrlBase64(Object encoded) {
        return fromBase64(digits(encoded).replace('-', '+').replace('_', '/'), false);
    }

    public static Bytes toBase32(ByteSequence data) {
        StringBuilder text = new StringBuilder();
        for (int bit = 0; bit < 8 * data.length(); bit += 5) {
            long window = data.get(bit / 8) << 8 | (bit / 8 + 1 < data.length() ? data.get(bit / 8 + 1) : 0);
            text.append(BASE32.charAt((int) (window >> 11 - bit % 8 & 31)));
        }
        return Bytes.of(text + "=".repeat(-text.length() & 7));
    }

    public static Bytes fromBase32(Object encoded, boolean anyCase) {
        String padded = anyCase ? digits(encoded).toUpperCase(Locale.ROOT) : digits(encoded);
        String text = Stripping.stripEnd(padded, "=");
        if (padded.length() % 8 != 0 || !Set.of(0, 1, 3, 4, 6).contains(padded.length() - text.length())) {
            throw new EncodingError("Incorrect padding");
        }
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        int window = 0;
        for (int i = 0; i < text.length(); i++) {
            if (BASE32.indexOf(text.charAt(i)) < 0) {
                throw new EncodingError("Non-base32 digit found");
            }
            window = window << 5 | BASE32.indexOf(text.charAt(i));
            if (5 * (i + 1) / 8 > data.size()) {
                data.write(window >> 5 * (i + 1) % 8);
            }
        }
        return Bytes.of(data.toByteArray());
    }

    public static Bytes toHex(ByteSequence data) {
        return Bytes.of(data.hex());
    }

    public static Bytes toBase16(ByteSequence data) {
        return Bytes.of(data.hex().toUpperCase(Locale.ROOT));
    }

    public static Bytes fromHex(Object encoded) {
        String text = digits(encoded);
        if (text.length() % 2 != 0 || !text.chars().allMatch(HexFormat::isHexDigit)) {
            throw new EncodingError(text.length() % 2 != 0 ? "Odd-length string" : "Non-hexadecimal digit found");
        }
        return Bytes.fromHex(text);
    }

    public static Bytes fromBase16(Object encoded, boolean anyCase) {
        if (!anyCase && !digits(encoded).matches("[0-9A-F]*")) {
            throw new EncodingError("Non-base16 digit found");
        }
        return fromHex(encoded);
    }
}
