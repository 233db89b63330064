package support;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** The messages, arguments and causes of exceptions. */
public final class Errors {
    private record Given(WeakReference<String> message, Tuple<Object> values) {}

    // The JDK's exceptions hold only a message, so other arguments are kept here for as long as their message lives.
    private static final Map<String, Given> ARGUMENTS = new WeakHashMap<>();

    private Errors() {}

    public static <T extends Throwable> T withCause(T error, Throwable cause) {
        if (cause != null && cause != error && error.getCause() == null) {
            error.initCause(cause);
        }
        return error;
    }

    /** The message of an exception that was made with these arguments. */
    public static synchronized String message(Object... arguments) {
        Tuple<Object> values = Tuple.of(arguments);
        if (values.size() == 1 && values.get(0) instanceof String text) {
            return text;
        }
        String message = values.isEmpty() ? "" : Values.str(values.size() == 1 ? values.get(0) : values);
        Given earlier = ARGUMENTS.get(message);
        String shared = earlier == null ? null : earlier.message().get();
        String key = shared == null ? new String(message) : shared;
        ARGUMENTS.put(key, new Given(new WeakReference<>(key), values));
        return key;
    }

    public static synchronized Tuple<Object> arguments(Throwable error) {
        String message = error.getMessage();
        if (error instanceof KeyError missing) {
            return missing.arguments();
        }
        Given known = ARGUMENTS.get(message);
        if (known != null && known.message().get() == message) {
            return known.values();
        }
        return message == null ? Tuple.of() : Tuple.of(message);
    }

    public static String str(Throwable error) {
        return Objects.requireNonNullElse(error.getMessage(), "");
    }
}
