package support;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Collects the records that reach a logger until it is closed. */
public final class CapturedLog implements AutoCloseable {
    private final Logger logger;
    private final List<LogRecord> records = new ArrayList<>();
    private final Consumer<LogRecord> collector = records::add;
    private final Cleanups cleanups = new Cleanups();

    public CapturedLog(Logger logger) {
        this.logger = logger;
        logger.addHandler(collector);
    }

    /** Fails the test when it is closed, unless something was logged at this level or above. */
    public static CapturedLog expecting(Logger logger, Object level) {
        CapturedLog log = new CapturedLog(logger);
        long least = Logger.levelOf(level);
        log.cleanups.add(() -> Expect.that(
                log.records.stream().anyMatch(entry -> entry.level() >= least), () -> "nothing was logged"));
        log.setLevel(level, logger);
        return log;
    }

    /** The result puts the old level back. Closing does so too. */
    public Cleanups setLevel(Object level, Logger target) {
        long old = target.level();
        Cleanups undo = new Cleanups();
        undo.add(() -> target.setLevel(old));
        cleanups.add(undo::run);
        target.setLevel(level);
        return undo;
    }

    public List<LogRecord> records() {
        return records;
    }

    /** As unittest shows them. */
    public List<String> output() {
        return Lists.map(records, entry -> entry.levelName() + ":" + entry.name() + ":" + entry.message());
    }

    /** As pytest shows them, but without the place in the source. */
    public String text() {
        return String.join("", Lists.map(records, entry -> "%-8s %s %s\n"
                .formatted(entry.levelName(), entry.name(), entry.message())));
    }

    @Override
    public void close() {
        logger.removeHandler(collector);
        cleanups.run();
    }
}
