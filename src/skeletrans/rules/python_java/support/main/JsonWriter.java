package support;

import java.util.Collections;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Writes JSON, laid out as Python does it. */
public final class JsonWriter {
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
    private final StringBuilder out = new StringBuilder();
    private final String indent;
    private final Pair<String, String> separators;
    private final boolean sortKeys;
    private final boolean asciiOnly;
    private Function<Object, ?> fallback = value -> {
        throw new TypeError("Object of type " + Types.nameOf(value) + " is not JSON serializable");
    };

    public JsonWriter() {
        this(null, null, false, true);
    }

    /** `indent` is a text, a number of spaces or null. `separators`, if given, follow an item and a key. */
    public JsonWriter(Object indent, Pair<String, String> separators, boolean sortKeys, boolean asciiOnly) {
        this.indent = indent instanceof Number spaces ? " ".repeat(Math.max(spaces.intValue(), 0)) : (String) indent;
        this.separators = separators != null ? separators : Pair.of(indent == null ? ", " : ",", ": ");
        this.sortKeys = sortKeys;
        this.asciiOnly = asciiOnly;
    }

    /** Gives something to write in place of a value that JSON lacks. */
    public JsonWriter withFallback(Function<Object, ?> fallback) {
        this.fallback = fallback;
        return this;
    }

    public String write(Object value) {
        append(value, "\n");
        return out.toString();
    }

    private static String scalar(Object value) {
        if (value instanceof Double real && Double.isFinite(real)) {
            return Floats.repr(real);
        }
        return value == null || Values.isNumber(value) ? String.valueOf(value) : null;
    }

    private void append(Object value, String margin) {
        if (value instanceof String text) {
            appendQuoted(text);
            return;
        } else if (scalar(value) != null) {
            out.append(scalar(value));
            return;
        } else if (!open.add(value)) {
            throw new IllegalArgumentException("Circular reference detected");
        }
        String inner = margin + indent;
        if (value instanceof Map<?, ?> map) {
            List<?> keys =
                    sortKeys ? map.keySet().stream().sorted(Values::compare).toList() : Lists.copyOf(map.keySet());
            appendAll("{}", keys, margin, key -> {
                appendQuoted(keyText(key));
                out.append(separators.second());
                append(map.get(key), inner);
            });
        } else if (Values.isList(value) || value instanceof Tuple) {
            appendAll("[]", (List<?>) value, margin, item -> append(item, inner));
        } else {
            append(value instanceof TupleLike named ? named.toTuple() : fallback.apply(value), margin);
        }
        open.remove(value);
    }

    private static String keyText(Object key) {
        String text = key instanceof String name ? name : scalar(key);
        if (text == null) {
            throw new TypeError("keys must be str, int, float, bool or None, not " + Types.nameOf(key));
        }
        return text;
    }

    private void appendAll(String brackets, List<?> items, String margin, Consumer<Object> appendItem) {
        out.append(brackets.charAt(0));
        for (int i = 0; i < items.size(); i++) {
            out.append(i == 0 ? "" : separators.first()).append(indent == null ? "" : margin + indent);
            appendItem.accept(items.get(i));
        }
        out.append(indent == null || items.isEmpty() ? "" : margin).append(brackets.charAt(1));
    }

    private void appendQuoted(String text) {
        out.append('"');
        for (char next : text.toCharArray()) {
            int escape = "\"\\\b\f\n\r\t".indexOf(next);
            if (escape >= 0) {
                out.append('\\').append("\"\\bfnrt".charAt(escape));
            } else if (next < ' ' || asciiOnly && next > '~') {
                out.append("\\u").append(HexFormat.of().toHexDigits(next));
            } else {
                out.append(next);
            }
        }
        out.append('"');
    }
}
