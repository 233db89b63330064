package support;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Percent-encoding in UTF-8, and query strings. */
public final class UrlQuoting {
    private UrlQuoting() {}

    /** The value is a String or bytes. The characters of `safe` stay as they are. */
    public static String quote(Object value, String safe) {
        StringBuilder quoted = new StringBuilder();
        ByteSequence bytes = value instanceof ByteSequence given ? given : Encodings.encode((String) value);
        for (char next : bytes.latin1().toCharArray()) {
            boolean isSafe = next < 128 && (Character.isLetterOrDigit(next) || ("_.-~" + safe).indexOf(next) >= 0);
            quoted.append(isSafe ? next : "%" + HexFormat.of().withUpperCase().toHexDigits((byte) next));
        }
        return quoted.toString();
    }

    public static String quotePlus(Object value, String safe) {
        return quote(value, safe + " ").replace(' ', '+');
    }

    public static String unquote(String text) {
        return Pattern.compile("(?:%\\p{XDigit}{2})++").matcher(text).replaceAll(run -> {
            return Matcher.quoteReplacement(Bytes.fromHex(run.group().replace("%", "")).decode("utf-8", "replace"));
        });
    }

    public static String unquotePlus(String text) {
        return unquote(text.replace('+', ' '));
    }

    /** With `spread`, a sequence gives one field for each of its items. */
    public static String encodeQuery(Iterable<? extends Pair<?, ?>> fields, boolean spread) {
        StringJoiner query = new StringJoiner("&");
        for (Pair<?, ?> field : fields) {
            Object value = field.second();
            for (Object item : spread && value instanceof Collection<?> items ? items : Collections.singleton(value)) {
                query.add(quoteAny(field.first()) + "=" + quoteAny(item));
            }
        }
        return query.toString();
    }

    private static String quoteAny(Object value) {
        return quotePlus(value instanceof ByteSequence ? value : Values.str(value), "");
    }

    public static List<Pair<String, String>> queryFields(String query, boolean keepBlank) {
        List<Pair<String, String>> fields = new ArrayList<>();
        for (String field : query.split("&")) {
            String[] sides = (field.contains("=") ? field : field + "=").split("=", 2);
            if (!field.isEmpty() && (keepBlank || !sides[1].isEmpty())) {
                fields.add(Pair.of(unquotePlus(sides[0]), unquotePlus(sides[1])));
            }
        }
        return fields;
    }

    public static Map<String, List<String>> queryMap(String query, boolean keepBlank) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (Pair<String, String> field : queryFields(query, keepBlank)) {
            values.computeIfAbsent(field.first(), name -> new ArrayList<>()).add(field.second());
        }
        return values;
    }
}
