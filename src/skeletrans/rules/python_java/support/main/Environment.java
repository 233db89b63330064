package support;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The environment's variables. Changes are seen by this program only. */
public final class Environment {
    public static final Map<String, String> VARIABLES = new LinkedHashMap<>(System.getenv());

    private Environment() {}

    public static String expandUser(Object path) {
        String name = Locations.name(path);
        String home = VARIABLES.getOrDefault("HOME", System.getProperty("user.home"));
        return name.equals("~") || name.startsWith("~/") ? home + name.substring(1) : name;
    }

    public static String expandVariables(Object path) {
        return Pattern.compile("\\$(?:(\\w+)|\\{([^}]*)})").matcher(Locations.name(path)).replaceAll(use -> {
            String name = Objects.toString(use.group(1), use.group(2));
            return Matcher.quoteReplacement(VARIABLES.getOrDefault(name, use.group()));
        });
    }
}
