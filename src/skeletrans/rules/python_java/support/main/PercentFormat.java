package support;

import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python's % operator on text. */
public final class PercentFormat {
    private static final Pattern DIRECTIVE =
            Pattern.compile("(?s)%(?:\\(([^)]*)\\))?([-+ #0]*)(\\*|\\d*)(?:\\.(\\*|\\d*))?[hlL]?(.?)");

    private PercentFormat() {}

    /** The operand is a tuple of values, a map of named ones, or the only value. */
    public static String format(String template, Object operand) {
        Object unwrapped = operand instanceof TupleLike named ? named.toTuple() : operand;
        Iterator<?> values = (unwrapped instanceof Tuple<?> tuple ? tuple : Collections.singleton(operand)).iterator();
        String result = DIRECTIVE
                .matcher(template)
                .replaceAll(directive -> Matcher.quoteReplacement(
                        directive.group().equals("%%") ? "%" : expand(directive, operand, values)));
        if (values.hasNext() && !(operand instanceof Map || Values.isList(operand))) {
            throw new TypeError("not all arguments converted during string formatting");
        }
        return result;
    }

    public static Bytes format(ByteSequence template, Object operand) {
        Function<Object, Object> asText = value -> value instanceof ByteSequence bytes ? bytes.latin1() : value;
        Object values =
                operand instanceof Tuple<?> tuple ? Tuple.copyOf(Lists.map(tuple, asText)) : asText.apply(operand);
        String forText = DIRECTIVE
                .matcher(template.latin1())
                .replaceAll(
                        directive -> Matcher.quoteReplacement(directive.group().replaceFirst("b$", "s")));
        return Bytes.of(format(forText, values));
    }

    private static String expand(MatchResult directive, Object operand, Iterator<?> values) {
        String flags = directive.group(2);
        String type = directive.group(5);
        int width = amount(directive.group(3), values);
        int precision = directive.group(4) == null ? -1 : Math.max(amount(directive.group(4), values), 0);
        if (type.isEmpty()) {
            throw new IllegalArgumentException("incomplete format");
        }
        Object value = directive.group(1) == null ? next(values) : Containers.item(operand, directive.group(1));
        boolean left = flags.contains("-") || width < 0;
        boolean zeros = flags.contains("0") && !left && !"srac".contains(type);
        String sign = flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
        FormatSpec spec = new FormatSpec(
                zeros ? "0" : " ",
                left ? "<" : zeros ? "=" : ">",
                sign,
                false,
                flags.contains("#"),
                Math.abs(width),
                "",
                precision,
                type);
        return switch (type) {
            case "s", "r", "a" -> spec.padded(
                    "", Strings.slice(Formats.convert(value, type), null, precision < 0 ? null : precision));
            case "c" -> spec.padded(
                    "", Characters.of(value instanceof String text ? Characters.ord(text) : Numbers.index(value)));
            case "d", "i", "u" -> spec.digits(Numbers.truncate(value), precision);
            case "o", "x", "X" -> spec.digits(Numbers.integer(value), precision);
            case "e", "E", "f", "F", "g", "G" -> spec.real(Numbers.toDouble(value));
            default -> throw new IllegalArgumentException("unsupported format character '" + type + "'");
        };
    }

    private static int amount(String written, Iterator<?> values) {
        return written.equals("*") ? Math.toIntExact(Numbers.index(next(values))) : Integer.parseInt("0" + written);
    }

    private static Object next(Iterator<?> values) {
        if (!values.hasNext()) {
            throw new TypeError("not enough arguments for format string");
        }
        return values.next();
    }
}
