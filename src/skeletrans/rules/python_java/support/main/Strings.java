package support;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Indexes, slices and searches of text, with positions in code points. */
public final class Strings {
    private Strings() {}

    public static int length(String text) {
        return CodePoints.of(text).length();
    }

    public static String at(String text, long index) {
        CodePoints points = CodePoints.of(text);
        return Character.toString(text.codePointAt(points.offset(Slice.position(index, points.length(), "string"))));
    }

    /** Each code point as a string of its own. */
    public static List<String> characters(String text) {
        return text.codePoints().mapToObj(Character::toString).collect(Collectors.toCollection(ArrayList::new));
    }

    public static String slice(String text, Number start, Number stop) {
        CodePoints points = CodePoints.of(text);
        Slice slice = Slice.of(points.length(), start, stop, null);
        return text.substring(points.offset(slice.start()), points.offset(slice.end()));
    }

    public static String slice(String text, Number start, Number stop, Number step) {
        CodePoints points = CodePoints.of(text);
        Slice slice = Slice.of(points.length(), start, stop, step);
        StringBuilder picked = new StringBuilder(slice.count());
        for (int i = 0; i < slice.count(); i++) {
            picked.appendCodePoint(text.codePointAt(points.offset(slice.at(i))));
        }
        return picked.toString();
    }

    public static String repeat(String text, long times) {
        return times <= 0 || text.isEmpty() ? "" : text.repeat(Math.toIntExact(times));
    }

    /** The offsets between which a search looks. */
    private record Window(int from, int to) {
        /** Bounds that cross leave no room even for an empty text. */
        static Window of(String text, Number start, Number stop) {
            CodePoints points = CodePoints.of(text);
            int from = Slice.of(points.length(), start, null, null).start();
            int to = Slice.of(points.length(), null, stop, null).end();
            boolean isBeyond = start != null && start.longValue() > points.length();
            return new Window(points.offset(from), isBeyond ? -1 : points.offset(to));
        }

        boolean holds(int offset, String part) {
            return offset >= from && offset + part.length() <= to;
        }
    }

    public static int find(String text, String part) {
        return CodePoints.of(text).position(text.indexOf(part));
    }

    public static int find(String text, String part, Number start, Number stop) {
        Window window = Window.of(text, start, stop);
        int offset = text.indexOf(part, window.from());
        return window.holds(offset, part) ? CodePoints.of(text).position(offset) : -1;
    }

    public static int findLast(String text, String part, Number start, Number stop) {
        Window window = Window.of(text, start, stop);
        int offset = text.lastIndexOf(part, window.to() - part.length());
        return window.holds(offset, part) ? CodePoints.of(text).position(offset) : -1;
    }

    public static int index(String text, String part) {
        return found(find(text, part));
    }

    /** The result of a search that must succeed. */
    public static int found(int position) {
        if (position < 0) {
            throw new IllegalArgumentException("substring not found");
        }
        return position;
    }

    public static int count(String text, String part) {
        return count(text, part, null, null);
    }

    public static int count(String text, String part, Number start, Number stop) {
        Window window = Window.of(text, start, stop);
        if (part.isEmpty()) {
            return window.holds(window.from(), part) ? text.codePointCount(window.from(), window.to()) + 1 : 0;
        }
        int count = 0;
        for (int at = text.indexOf(part, window.from());
                window.holds(at, part);
                at = text.indexOf(part, at + part.length())) {
            count++;
        }
        return count;
    }

    public static boolean startsWith(String text, String prefix, Number start, Number stop) {
        Window window = Window.of(text, start, stop);
        return window.holds(window.from(), prefix) && text.startsWith(prefix, window.from());
    }

    public static boolean endsWith(String text, String suffix, Number start, Number stop) {
        Window window = Window.of(text, start, stop);
        int offset = window.to() - suffix.length();
        return window.holds(offset, suffix) && text.startsWith(suffix, offset);
    }

    public static boolean startsWithAny(String text, List<String> prefixes, Number start, Number stop) {
        return prefixes.stream().anyMatch(prefix -> startsWith(text, prefix, start, stop));
    }

    public static boolean endsWithAny(String text, List<String> suffixes, Number start, Number stop) {
        return suffixes.stream().anyMatch(suffix -> endsWith(text, suffix, start, stop));
    }

    public static String replace(String text, String old, String replacement) {
        return old.isEmpty() ? replace(text, old, replacement, -1) : text.replace(old, replacement);
    }

    /** A negative limit is no limit. An empty `old` stands before and after each code point. */
    public static String replace(String text, String old, String replacement, long limit) {
        if (!old.isEmpty()) {
            return String.join(replacement, Splitting.split(text, old, limit));
        }
        List<String> parts = Lists.concat(List.of(""), characters(text), List.of(""));
        int joined = (int) (limit < 0 || limit >= parts.size() ? parts.size() : limit + 1);
        return String.join(replacement, parts.subList(0, joined))
                + String.join("", parts.subList(joined, parts.size()));
    }

    /** The table maps a code point to another, to a text, or to null, which deletes it. */
    public static String translate(String text, Map<?, ?> table) {
        StringBuilder result = new StringBuilder();
        text.codePoints().forEach(point -> {
            Long key = (long) point;
            Object image = table.containsKey(key) || table instanceof Defaulting ? Maps.get(table, key) : key;
            result.append(
                    image instanceof Number other ? Characters.of(other.longValue()) : Objects.toString(image, ""));
        });
        return result.toString();
    }

    public static Map<Long, Long> translation(String from, String to, String deleted) {
        if (length(from) != length(to)) {
            throw new IllegalArgumentException("the first two maketrans arguments must have equal length");
        }
        Map<Long, Long> table = new LinkedHashMap<>();
        Iterator<Long> images = to.codePoints().asLongStream().iterator();
        from.codePoints().asLongStream().forEach(point -> table.put(point, images.next()));
        deleted.codePoints().asLongStream().forEach(point -> table.put(point, null));
        return table;
    }

    public static <V> Map<Long, V> translation(Map<?, V> images) {
        Map<Long, V> table = new LinkedHashMap<>();
        images.forEach((key, image) ->
                table.put(key instanceof String text ? Characters.ord(text) : Numbers.index(key), image));
        return table;
    }
}
