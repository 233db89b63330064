package support;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads JSON into maps, lists, strings, numbers, booleans and null. */
public final class JsonReader {
    private static final Pattern SCALAR =
            Pattern.compile("null|true|false|NaN|-?Infinity|-?(?:0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

    private final String text;
    private final Function<Map<String, Object>, ?> objectHook;
    private int position;

    private JsonReader(String text, Function<Map<String, Object>, ?> objectHook) {
        this.text = text;
        this.objectHook = objectHook;
    }

    public static Object read(String text) {
        return read(text, members -> members);
    }

    /** `objectHook` gives the value that stands for each object. */
    public static Object read(String text, Function<Map<String, Object>, ?> objectHook) {
        JsonReader reader = new JsonReader(text, objectHook);
        Object value = reader.value();
        reader.skipSpace();
        reader.expect(reader.position == text.length(), "Extra data");
        return value;
    }

    private Object value() {
        if (take('{')) {
            return objectHook.apply(members());
        } else if (take('[')) {
            return items();
        } else if (take('"')) {
            return string();
        }
        Matcher scalar = SCALAR.matcher(text).region(position, text.length());
        expect(scalar.lookingAt(), "Expecting value");
        position = scalar.end();
        if (scalar.group(1) != null || scalar.group(2) != null) {
            return Double.parseDouble(scalar.group());
        }
        return switch (scalar.group()) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(scalar.group());
            case "NaN", "Infinity", "-Infinity" -> Double.valueOf(scalar.group());
            default -> Ints.normalize(new BigInteger(scalar.group()));
        };
    }

    private Map<String, Object> members() {
        Map<String, Object> members = new LinkedHashMap<>();
        if (!take('}')) {
            do {
                expect(take('"'), "Expecting property name enclosed in double quotes");
                String key = string();
                expect(take(':'), "Expecting ':' delimiter");
                members.put(key, value());
            } while (take(','));
            expect(take('}'), "Expecting ',' delimiter");
        }
        return members;
    }

    private List<Object> items() {
        List<Object> items = new ArrayList<>();
        if (!take(']')) {
            do {
                items.add(value());
            } while (take(','));
            expect(take(']'), "Expecting ',' delimiter");
        }
        return items;
    }

    private String string() {
        StringBuilder result = new StringBuilder();
        int opening = position - 1;
        for (; position < text.length(); position++) {
            char next = text.charAt(position);
            if (next == '"') {
                position++;
                return result.toString();
            }
            expect(next >= ' ', "Invalid control character at");
            result.append(next == '\\' && position + 1 < text.length() ? escaped() : next);
        }
        position = opening;
        throw error("Unterminated string starting at");
    }

    private char escaped() {
        int kind = "\"\\/bfnrtu".indexOf(text.charAt(position + 1));
        expect(kind >= 0, "Invalid \\escape");
        if (text.charAt(++position) != 'u') {
            return "\"\\/\b\f\n\r\t".charAt(kind);
        }
        String digits = text.substring(position + 1, Math.min(position + 5, text.length()));
        expect(digits.length() == 4 && digits.chars().allMatch(HexFormat::isHexDigit), "Invalid \\uXXXX escape");
        position += 4;
        return (char) HexFormat.fromHexDigits(digits);
    }

    private void skipSpace() {
        while (position < text.length() && " \t\n\r".indexOf(text.charAt(position)) >= 0) {
            position++;
        }
    }

    private boolean take(char wanted) {
        skipSpace();
        boolean isNext = position < text.length() && text.charAt(position) == wanted;
        position += isNext ? 1 : 0;
        return isNext;
    }

    private void expect(boolean condition, String problem) {
        if (!condition) {
            throw error(problem);
        }
    }

    private JsonError error(String problem) {
        return new JsonError(problem, text, text.codePointCount(0, position));
    }
}
