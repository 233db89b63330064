package support;

import java.util.List;

/** Describes an exception that is being handled. The frames are Java's, and the last line is Python's. */
public final class Tracebacks {
    private Tracebacks() {}

    public static String format(Throwable error) {
        StringBuilder text = new StringBuilder("Traceback (most recent call last):\n");
        Lists.slice(List.of(error.getStackTrace()), null, null, -1).forEach(frame -> text.append("  " + frame + "\n"));
        String message = Values.str(error);
        return text + Types.nameOf(error) + (message.isEmpty() ? "" : ": " + message) + "\n";
    }
}
