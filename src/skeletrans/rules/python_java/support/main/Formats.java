package support;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python's format() and str.format(). */
public final class Formats {
    private static final Pattern FIELD =
            Pattern.compile("(?s)([^.\\[!:]*)((?:\\.[^.\\[!:]+|\\[[^]]+])*)(?:!(.))?(?::(.*))?");
    private static final Pattern ACCESS = Pattern.compile("\\.([^.\\[]+)|\\[([^]]+)]");

    private final List<?> positional;
    private final Map<String, ?> named;
    private int nextPosition;
    private boolean isNumbered;

    private Formats(List<?> positional, Map<String, ?> named) {
        this.positional = positional;
        this.named = named;
    }

    public static String format(Object value, String spec) {
        if (value instanceof Formatted custom) {
            return custom.format(spec);
        } else if (spec.isEmpty()) {
            return Values.str(value);
        } else if (value instanceof String || value instanceof Enum) {
            return FormatSpec.parse(spec, Values.str(value)).text(Values.str(value));
        } else if (value instanceof Double number) {
            return FormatSpec.parse(spec, value).real(number);
        } else if (Values.isInt(value)) {
            return FormatSpec.parse(spec, value).integer(Numbers.integer(value));
        }
        throw new TypeError("unsupported format string passed to " + Types.nameOf(value) + ".__format__");
    }

    /** Fills in the fields of a template such as "{} costs {:.2f}". */
    public static String fill(String template, Object... values) {
        return fillNamed(template, Lists.of(values), Maps.of());
    }

    public static String fillNamed(String template, List<?> values, Map<String, ?> named) {
        return new Formats(values, named).expand(template);
    }

    private String expand(String template) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            char character = template.charAt(i);
            if (template.startsWith("{{", i) || template.startsWith("}}", i)) {
                result.append(template.charAt(i++));
            } else if (character == '{') {
                int end = closingBrace(template, i);
                result.append(field(template.substring(i + 1, end)));
                i = end;
            } else if (character == '}') {
                throw new IllegalArgumentException("Single '}' encountered in format string");
            } else {
                result.append(character);
            }
        }
        return result.toString();
    }

    private static int closingBrace(String template, int opening) {
        for (int i = opening, depth = 0; i < template.length(); i++) {
            depth += template.charAt(i) == '{' ? 1 : template.charAt(i) == '}' ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        throw new IllegalArgumentException("expected '}' before end of string");
    }

    private String field(String text) {
        Matcher parts = FIELD.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("Invalid field in format string: " + text);
        }
        Object value = argument(parts.group(1));
        for (Matcher access = ACCESS.matcher(parts.group(2)); access.find(); ) {
            String key = access.group(2);
            value = key == null
                    ? attribute(value, access.group(1))
                    : Containers.item(value, key.matches("\\d+") ? (Object) Long.valueOf(key) : key);
        }
        Object converted = parts.group(3) == null ? value : convert(value, parts.group(3));
        return format(converted, expand(Objects.requireNonNullElse(parts.group(4), "")));
    }

    static String convert(Object value, String conversion) {
        return switch (conversion) {
            case "s" -> Values.str(value);
            case "r" -> Values.repr(value);
            case "a" -> Reprs.ascii(value);
            default -> throw new IllegalArgumentException("Unknown conversion specifier " + conversion);
        };
    }

    private Object argument(String name) {
        if (!name.matches("\\d*")) {
            return Maps.get(named, name);
        } else if (name.isEmpty() ? isNumbered : nextPosition > 0) {
            throw new IllegalArgumentException("cannot switch between automatic and manual field numbering");
        }
        isNumbered = !name.isEmpty();
        int position = isNumbered ? Integer.parseInt(name) : nextPosition++;
        if (position >= positional.size()) {
            throw new IndexOutOfBoundsException(
                    "Replacement index " + position + " out of range for positional args tuple");
        }
        return positional.get(position);
    }

    /** The attribute unit_price is read by getUnitPrice(), isUnitPrice() or, in a record, unitPrice(). */
    private static Object attribute(Object owner, String name) {
        if (owner instanceof Class<?> type && name.equals("__name__")) {
            return Types.name(type);
        } else if (name.equals("__class__")) {
            return Types.of(owner);
        }
        String accessor = "(?i)(get|is)" + (owner instanceof Record ? "?" : "") + Pattern.quote(name.replace("_", ""));
        for (Method method : owner.getClass().getMethods()) {
            if (method.getParameterCount() == 0 && method.getName().matches(accessor) && method.trySetAccessible()) {
                try {
                    return method.invoke(owner);
                } catch (ReflectiveOperationException failure) {
                    throw Protocols.unchecked(failure.getCause());
                }
            }
        }
        throw new NotTranslated("the attribute " + name + " in a format string");
    }
}
