package support;

import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values as Python prints them. */
public final class Reprs {
    // The collections that are being printed, so that one that holds itself ends in "...".
    private static final ThreadLocal<Set<Object>> OPEN =
            ThreadLocal.withInitial(() -> Collections.newSetFromMap(new IdentityHashMap<>()));

    private Reprs() {}

    static String str(Object value) {
        if (value == null || Values.isNumber(value) || value instanceof Class) {
            return repr(value);
        }
        Class<?> printer = printerOf(value);
        if (value instanceof Throwable error && Types.isFromJdk(printer)) {
            return Errors.str(error);
        }
        boolean isCollection = value instanceof Collection || value instanceof Map;
        return printer == Object.class || isCollection && Types.isFromJdk(printer) ? repr(value) : value.toString();
    }

    private static Class<?> printerOf(Object value) {
        try {
            return value.getClass().getMethod("toString").getDeclaringClass();
        } catch (NoSuchMethodException impossible) {
            throw new AssertionError(impossible);
        }
    }

    static String repr(Object value) {
        if (value == null) {
            return "None";
        } else if (value instanceof Represented represented) {
            return represented.repr();
        } else if (value instanceof String text) {
            return quote(text);
        } else if (value instanceof Boolean flag) {
            return flag ? "True" : "False";
        } else if (value instanceof Double number) {
            return Floats.repr(number);
        } else if (Values.isInt(value)) {
            return value.toString();
        } else if (value instanceof Collection<?> view && value.getClass().getEnclosingClass() == LinkedHashMap.class) {
            return items(view instanceof Set ? "dict_keys([" : "dict_values([", view, "])");
        } else if (value instanceof Set<?> set) {
            return set.isEmpty() ? "set()" : items("{", set, "}");
        } else if (value instanceof Collection<?> list) {
            return items("[", list, "]");
        } else if (value instanceof Map<?, ?> map) {
            return entries(map);
        } else if (value instanceof Class<?> type) {
            return "<class '" + Types.name(type) + "'>";
        } else if (value instanceof Throwable error) {
            return items(Types.nameOf(error) + "(", Errors.arguments(error), ")");
        } else if (value instanceof UUID id) {
            return "UUID('" + id + "')";
        } else if (Types.isFromJdk(value.getClass()) && value.getClass() != Object.class) {
            throw new NotTranslated("the repr of a " + value.getClass().getName());
        }
        return "<%s object at 0x%x>".formatted(Types.nameOf(value), System.identityHashCode(value));
    }

    public static String items(String open, Collection<?> items, String close) {
        return open + once(items, () -> items.stream().map(Reprs::repr)) + close;
    }

    public static String entries(Map<?, ?> map) {
        Function<Map.Entry<?, ?>, String> show = entry -> repr(entry.getKey()) + ": " + repr(entry.getValue());
        return "{" + once(map, () -> map.entrySet().stream().map(show)) + "}";
    }

    private static String once(Object collection, Supplier<Stream<String>> parts) {
        if (!OPEN.get().add(collection)) {
            return "...";
        }
        try {
            return parts.get().collect(Collectors.joining(", "));
        } finally {
            OPEN.get().remove(collection);
        }
    }

    public static String quote(String text) {
        return quote(text, Characters::isPrintable);
    }

    static String quote(String text, IntPredicate isPrintable) {
        char quote = text.contains("'") && !text.contains("\"") ? '"' : '\'';
        StringBuilder result = new StringBuilder().append(quote);
        text.codePoints().forEach(point -> {
            int named = "\t\n\r".indexOf(point);
            if (named >= 0) {
                result.append('\\').append("tnr".charAt(named));
            } else if (point == quote || point == '\\') {
                result.append('\\').appendCodePoint(point);
            } else {
                result.append(isPrintable.test(point) ? Character.toString(point) : escape(point));
            }
        });
        return result.append(quote).toString();
    }

    static String escape(int point) {
        return "\\" + (point < 0x100 ? "x%02x" : point < 0x10000 ? "u%04x" : "U%08x").formatted(point);
    }

    public static String ascii(Object value) {
        return escapeBeyondAscii(repr(value));
    }

    public static String escapeBeyondAscii(String text) {
        return text.codePoints()
                .mapToObj(point -> Characters.isAscii(point) ? Character.toString(point) : escape(point))
                .collect(Collectors.joining());
    }
}
