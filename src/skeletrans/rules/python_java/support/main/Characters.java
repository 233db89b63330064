package support;

import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Python's classes of characters, by code point. */
public final class Characters {
    // Superscripts, subscripts and enclosed digits: digits that are not decimal.
    private static final Pattern OTHER_DIGIT = Pattern.compile(
            "[\u00b2\u00b3\u00b9\u1369-\u1371\u19da\u2070\u2074-\u2079\u2080-\u2089\u2460-\u2468\u2474-\u247c"
                    + "\u2488-\u2490\u24ea\u24f5-\u24fd\u24ff\u2776-\u277e\u2780-\u2788\u278a-\u2792\\x{10a40}-\\x{10a43}"
                    + "\\x{10e60}-\\x{10e68}\\x{11052}-\\x{1105a}\\x{1f100}-\\x{1f10a}]");
    // The ideographs to which Unicode gives a numeric value.
    private static final String NUMERALS =
            "\u3405\u3483\u382a\u3b4d\u4e00\u4e03\u4e07\u4e09\u4e5d\u4e8c\u4e94\u4e96\u4ebf\u4ec0\u4edf"
                    + "\u4ee8\u4f0d\u4f70\u5104\u5146\u5169\u516b\u516d\u5341\u5343\u5344\u5345\u534c\u53c1\u53c2"
                    + "\u53c3\u53c4\u56db\u58f1\u58f9\u5e7a\u5efe\u5eff\u5f0c\u5f0d\u5f0e\u5f10\u62fe\u634c\u67d2"
                    + "\u6f06\u7396\u767e\u8086\u842c\u8cae\u8cb3\u8d30\u9621\u9646\u964c\u9678\u96f6\uf96b\uf973"
                    + "\uf978\uf9b2\uf9d1\uf9d3\uf9fd\ud840\udc01\ud840\udc64\ud840\udce2\ud840\udd21\ud842\udd2a"
                    + "\ud842\udd83\ud842\udd8c\ud842\udd9c\ud842\udeea\ud842\udefd\ud842\udf19\ud848\udf90\ud84a"
                    + "\udd98\ud84e\udf1b\ud858\ude6d\ud87e\udc90";

    private Characters() {}

    public static boolean isSpace(int point) {
        return Character.isWhitespace(point) || Character.isSpaceChar(point) || point == 0x85;
    }

    public static boolean isPrintable(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED -> false;
            default -> point == ' ' || !Character.isSpaceChar(point);
        };
    }

    public static boolean isDigit(int point) {
        return Character.isDigit(point)
                || point > 0x7f
                        && OTHER_DIGIT.matcher(Character.toString(point)).matches();
    }

    public static boolean isNumeric(int point) {
        return switch (Character.getType(point)) {
            case Character.DECIMAL_DIGIT_NUMBER, Character.LETTER_NUMBER, Character.OTHER_NUMBER -> true;
            default -> NUMERALS.indexOf(point) >= 0;
        };
    }

    public static boolean isAlphanumeric(int point) {
        return Character.isLetter(point) || isNumeric(point);
    }

    public static boolean isCased(int point) {
        return Character.isLowerCase(point) || Character.isUpperCase(point) || Character.isTitleCase(point);
    }

    public static String of(long point) {
        if (point < 0 || point > Character.MAX_CODE_POINT) {
            throw new IllegalArgumentException("chr() arg not in range(0x110000)");
        }
        return Character.toString((int) point);
    }

    public static int ord(String character) {
        int length = character.codePointCount(0, character.length());
        if (length != 1) {
            throw new TypeError("ord() expected a character, but string of length " + length + " found");
        }
        return character.codePointAt(0);
    }

    /** False for an empty text. */
    public static boolean all(String text, IntPredicate test) {
        return !text.isEmpty() && text.codePoints().allMatch(test);
    }

    public static boolean isIdentifier(String text) {
        return all(text, point -> Character.isUnicodeIdentifierPart(point) && !Character.isIdentifierIgnorable(point))
                && (text.startsWith("_") || Character.isUnicodeIdentifierStart(text.codePointAt(0)));
    }

    public static boolean isAscii(int point) {
        return point < 0x80;
    }
}
