package support;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text with placeholders such as $name and ${name}. */
public record DollarTemplate(String template) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(?:(\\$)|([a-zA-Z_]\\w*)|\\{([a-zA-Z_]\\w*)})?");

    /** A `lenient` substitution leaves what it cannot fill. */
    public String substitute(Map<String, ?> values, boolean lenient) {
        return PLACEHOLDER.matcher(template).replaceAll(found -> {
            String name = Objects.toString(found.group(2), found.group(3));
            if (found.group(1) != null) {
                return "\\$";
            } else if (lenient && (name == null || !values.containsKey(name))) {
                return Matcher.quoteReplacement(found.group());
            } else if (name == null) {
                throw new IllegalArgumentException("Invalid placeholder in string");
            }
            return Matcher.quoteReplacement(Values.str(Maps.get(values, name)));
        });
    }
}
