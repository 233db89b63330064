package support;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Issues warnings. An instance is a block in which the filters may change, and which may record the warnings. */
public final class Warnings implements AutoCloseable {
    /** A warning that was recorded. */
    public record Issued(RuntimeException message) {
        public Class<?> category() {
            return message.getClass();
        }
    }

    private record Filter(String action, String start, Class<?> category) {}

    private static final Set<String> SHOWN = new HashSet<>();
    private static List<Filter> filters = List.of(new Filter("ignore", "", DeprecationWarning.class));
    private static List<Issued> recording;

    private final List<Filter> outerFilters = filters;
    private final List<Issued> outerRecording = recording;
    private final List<Issued> issued = new ArrayList<>();

    /** Until it is closed, warnings go to `issued()` and are not printed. */
    public static Warnings capture() {
        Warnings block = new Warnings();
        recording = block.issued;
        filter("always", "", Warning.class);
        return block;
    }

    public List<Issued> issued() {
        return issued;
    }

    @Override
    public void close() {
        filters = outerFilters;
        recording = outerRecording;
    }

    /** `start` is a regular expression for the start of the message. The newest filter wins. */
    public static void filter(String action, String start, Class<?> category) {
        filters = Lists.concat(List.of(new Filter(action, start, category)), filters);
        SHOWN.clear();
    }

    public static void reset() {
        filters = List.of();
    }

    /** The message is a text, or a warning itself. */
    public static void warn(Object message, Class<?> category) {
        RuntimeException warning = message instanceof Warning given ? given : create(category, Values.str(message));
        String line = Types.nameOf(warning) + ": " + Values.str(warning) + "\n";
        String action = filters.stream()
                .filter(filter -> filter.category().isInstance(warning))
                .filter(filter -> Regex.compile(filter.start(), Regex.IGNORECASE).match(Values.str(warning)) != null)
                .map(Filter::action)
                .findFirst()
                .orElse("default");
        if (action.equals("error")) {
            throw warning;
        } else if (action.equals("ignore") || !action.equals("always") && !SHOWN.add(line)) {
            return;
        } else if (recording == null) {
            Console.err.write(line);
        } else {
            recording.add(new Issued(warning));
        }
    }

    private static RuntimeException create(Class<?> category, String message) {
        try {
            return (RuntimeException) category.getConstructor(String.class).newInstance(message);
        } catch (ReflectiveOperationException failure) {
            throw new NotTranslated("a category of warning that takes no message: " + category.getSimpleName());
        }
    }
}
