package support;

import java.util.function.IntPredicate;

/** Removes characters from the ends of text. Where they are null or not given, Python's white space goes. */
public final class Stripping {
    private Stripping() {}

    static IntPredicate among(String characters) {
        return characters == null ? Characters::isSpace : point -> characters.indexOf(point) >= 0;
    }

    public static String strip(String text) {
        return strip(text, null);
    }

    public static String strip(String text, String characters) {
        return stripEnd(stripStart(text, characters), characters);
    }

    public static String stripStart(String text) {
        return stripStart(text, null);
    }

    public static String stripStart(String text, String characters) {
        return text.substring(skip(text, 0, among(characters)));
    }

    /** The offset at which a run of such characters ends. */
    static int skip(String text, int offset, IntPredicate skipped) {
        int end = offset;
        while (end < text.length() && skipped.test(text.codePointAt(end))) {
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }

    public static String stripEnd(String text) {
        return stripEnd(text, null);
    }

    public static String stripEnd(String text, String characters) {
        IntPredicate unwanted = among(characters);
        int end = text.length();
        while (end > 0 && unwanted.test(text.codePointBefore(end))) {
            end = text.offsetByCodePoints(end, -1);
        }
        return text.substring(0, end);
    }

    /** The four separators of ASCII are white space in text, but not around a number. */
    static String numeral(String text) {
        return text.chars().anyMatch(unit -> unit >= 0x1c && unit <= 0x1f) ? text : strip(text);
    }

    public static String removePrefix(String text, String prefix) {
        return text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    }

    public static String removeSuffix(String text, String suffix) {
        return text.endsWith(suffix) ? text.substring(0, text.length() - suffix.length()) : text;
    }
}
