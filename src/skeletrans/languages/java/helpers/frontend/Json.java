/** JSON text. Strings go out as UTF-16 code units in hex, because Java's may hold half a surrogate pair. */
final class Json {
    private Json() {}

    static String quote(Object value) {
        StringBuilder out = new StringBuilder("\"");
        for (char c : value.toString().toCharArray()) {
            out.append(c == '"' || c == '\\' || c < ' ' ? "\\u" + hex(c) : String.valueOf(c));
        }
        return out.append('"').toString();
    }

    /** A constant: a whole number, or a tagged string. */
    static String constant(Object value) {
        if (value instanceof String text) {
            StringBuilder out = new StringBuilder("\"s");
            text.chars().forEach(c -> out.append(hex(c)));
            return out.append('"').toString();
        }
        return value instanceof Double || value instanceof Float ? "\"f" + value + "\"" : value.toString();
    }

    private static String hex(int c) {
        return Integer.toHexString(0x10000 | c).substring(1);
    }
}
