package support;

import java.util.function.Consumer;

/** Writes the records of a Logger to a file. */
public class LogHandler implements Consumer<LogRecord> {
    private final TextFile file;
    private LogFormat format = new LogFormat(null, null);
    private long level;

    /** Without a file it drops them. */
    public LogHandler(TextFile file) {
        this.file = file;
    }

    public void setLevel(Object level) {
        this.level = Logger.levelOf(level);
    }

    public void setFormat(LogFormat format) {
        this.format = format;
    }

    @Override
    public void accept(LogRecord entry) {
        // In Python a failure to log never reaches the caller.
        try {
            if (file != null && entry.level() >= level) {
                file.write(format.format(entry) + "\n");
            }
        } catch (RuntimeException failure) {
            System.err.println("--- Logging error ---\n" + failure);
        }
    }
}
