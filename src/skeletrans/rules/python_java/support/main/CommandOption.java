package support;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** An option or a positional argument of an ArgumentParser. Its settings have Python's names. */
record CommandOption(List<String> names, Function<String, ?> type, Map<String, ?> settings) {
    private static final Set<String> WITH_VALUES = Set.of("store", "append", "extend");
    private static final Set<String> WITHOUT_VALUES =
            Set.of("store_true", "store_false", "store_const", "append_const", "count", "help", "version");

    CommandOption {
        Object action = Maps.<Object>getOrDefault(settings, "action", "store");
        if (!WITH_VALUES.contains(action) && !WITHOUT_VALUES.contains(action)) {
            throw new NotTranslated("the argparse action " + action);
        }
    }

    boolean isPositional() {
        return !names.get(0).startsWith("-");
    }

    String action() {
        return Objects.toString(settings.get("action"), "store");
    }

    String destination() {
        String longest = names.stream().filter(name -> name.startsWith("--")).findFirst().orElse(names.get(0));
        return Objects.toString(
                settings.get("dest"), isPositional() ? longest : Stripping.stripStart(longest, "-").replace('-', '_'));
    }

    /** A number, "?", "*", "+" or "..." for all that is left. Empty is one value, outside a list. */
    String count() {
        return WITH_VALUES.contains(action()) ? Objects.toString(settings.get("nargs"), "") : "0";
    }

    int least() {
        return count().matches("\\d+") ? Integer.parseInt(count()) : count().matches("\\+?") ? 1 : 0;
    }

    int most() {
        return count().matches("[*+]|\\.+") ? Integer.MAX_VALUE : count().equals("?") ? 1 : least();
    }

    boolean isRequired() {
        return isPositional() ? least() > 0 : Values.truthy(settings.get("required"));
    }

    Object initialValue() {
        boolean isSwitch = action().matches("store_(true|false)") && !settings.containsKey("default");
        return isSwitch ? action().equals("store_false") : settings.get("default");
    }

    String valueName() {
        if (settings.get("metavar") == null && settings.get("choices") instanceof Iterable<?> choices) {
            return "{" + String.join(",", Lists.map(choices, Values::str)) + "}";
        }
        return Objects.toString(
                settings.get("metavar"), isPositional() ? destination() : destination().toUpperCase(Locale.ROOT));
    }

    /** What an error calls it. */
    String title() {
        return isPositional() ? Objects.toString(settings.get("metavar"), destination()) : String.join("/", names);
    }

    Object converted(String word) {
        Object value;
        try {
            value = type.apply(word);
        } catch (IllegalArgumentException | TypeError invalid) {
            throw problem("invalid value: " + Reprs.quote(word));
        } catch (ArgumentError refused) {
            throw problem(refused.getMessage());
        }
        if (settings.get("choices") instanceof Iterable<?> choices && Lists.count(Lists.copyOf(choices), value) == 0) {
            throw problem("invalid choice: " + Values.repr(value) + " "
                    + Reprs.items("(choose from ", Lists.copyOf(choices), ")"));
        }
        return value;
    }

    /** Its value once it has been given with these words. */
    Object updated(Object before, List<String> words) {
        if (words.size() < least()) {
            throw problem(count().isEmpty() ? "expected one argument"
                    : count().equals("+") ? "expected at least one argument" : "expected " + least() + " arguments");
        }
        List<Object> values = Lists.map(words, this::converted);
        Object given = !count().matches("\\??") ? values : values.isEmpty() ? settings.get("const") : values.get(0);
        List<?> earlier = before instanceof List<?> list ? list : List.of();
        return switch (action()) {
            case "store" -> given;
            case "store_const" -> settings.get("const");
            case "append" -> Lists.<Object>concat(earlier, Collections.singleton(given));
            case "append_const" -> Lists.<Object>concat(earlier, Collections.singleton(settings.get("const")));
            case "extend" -> Lists.<Object>concat(earlier, values);
            case "count" -> before == null ? 1L : Numbers.index(before) + 1;
            default -> action().equals("store_true");
        };
    }

    ArgumentError problem(String message) {
        return new ArgumentError("argument " + title() + ": " + message);
    }
}
