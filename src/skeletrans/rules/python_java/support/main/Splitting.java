package support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into parts. A null separator is any run of white space, and a negative limit is no limit. */
public final class Splitting {
    private static final Pattern LINE_END = Pattern.compile("\\R|[\\x1c-\\x1e]");
    private static final Pattern ASCII_LINE_END = Pattern.compile("\r\n?|\n");

    private Splitting() {}

    public static List<String> split(String text) {
        return split(text, null, -1);
    }

    public static List<String> split(String text, String separator) {
        return split(text, separator, -1);
    }

    public static List<String> split(String text, String separator, long limit) {
        if (separator == null) {
            return words(text, Characters::isSpace, limit);
        } else if (separator.isEmpty()) {
            throw new IllegalArgumentException("empty separator");
        }
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end;
                parts.size() != limit && (end = text.indexOf(separator, start)) >= 0;
                start = end + separator.length()) {
            parts.add(text.substring(start, end));
        }
        parts.add(text.substring(start));
        return parts;
    }

    static List<String> words(String text, IntPredicate isSpace, long limit) {
        List<String> words = new ArrayList<>();
        for (int start = Stripping.skip(text, 0, isSpace); start < text.length(); ) {
            int end = words.size() == limit ? text.length() : Stripping.skip(text, start, isSpace.negate());
            words.add(text.substring(start, end));
            start = Stripping.skip(text, end, isSpace);
        }
        return words;
    }

    public static List<String> splitFromEnd(String text, String separator, long limit) {
        return backwards(text, reversed -> split(reversed, separator == null ? null : reverse(separator), limit));
    }

    static List<String> backwards(String text, Function<String, List<String>> split) {
        List<String> parts = Lists.map(split.apply(reverse(text)), Splitting::reverse);
        Collections.reverse(parts);
        return parts;
    }

    private static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    public static Triple<String, String, String> partition(String text, String separator) {
        List<String> parts = split(text, Objects.requireNonNull(separator), 1);
        return parts.size() == 1 ? Triple.of(text, "", "") : Triple.of(parts.get(0), separator, parts.get(1));
    }

    public static Triple<String, String, String> partitionFromEnd(String text, String separator) {
        List<String> parts = splitFromEnd(text, Objects.requireNonNull(separator), 1);
        return parts.size() == 1 ? Triple.of("", "", text) : Triple.of(parts.get(0), separator, parts.get(1));
    }

    public static List<String> lines(String text) {
        return lines(text, false);
    }

    public static List<String> lines(String text, boolean keepEnds) {
        return lines(LINE_END.matcher(text), text, keepEnds);
    }

    static List<String> asciiLines(String text, boolean keepEnds) {
        return lines(ASCII_LINE_END.matcher(text), text, keepEnds);
    }

    private static List<String> lines(Matcher ends, String text, boolean keepEnds) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (; ends.find(); start = ends.end()) {
            lines.add(text.substring(start, keepEnds ? ends.end() : ends.start()));
        }
        if (start < text.length()) {
            lines.add(text.substring(start));
        }
        return lines;
    }
}
