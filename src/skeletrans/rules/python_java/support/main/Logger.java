package support;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A named channel for messages, which it passes on to those above it in the dotted hierarchy. */
public final class Logger {
    public static final long DEBUG = 10;
    public static final long INFO = 20;
    public static final long WARNING = 30;
    public static final long ERROR = 40;
    public static final long CRITICAL = 50;

    private static final List<String> LEVELS = List.of("NOTSET", "DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL");
    private static final Map<String, Logger> NAMED = new ConcurrentHashMap<>();
    private static final Logger ROOT = new Logger("root", WARNING);

    private final String name;
    private final List<Consumer<LogRecord>> handlers = new CopyOnWriteArrayList<>();
    private long level;
    private boolean propagates = true;

    private Logger(String name, long level) {
        this.name = name;
        this.level = level;
    }

    public static Logger get(String name) {
        boolean isRoot = name == null || name.isEmpty() || name.equals("root");
        return isRoot ? ROOT : NAMED.computeIfAbsent(name, key -> new Logger(key, 0));
    }

    /** The root, which writes to standard error unless it has been told otherwise. */
    public static Logger configuredRoot() {
        configure(null, null, null, null);
        return ROOT;
    }

    /** Does nothing if the root has a handler. Any argument may be null. */
    public static void configure(Object level, String pattern, String datePattern, TextFile file) {
        if (ROOT.handlers.isEmpty()) {
            LogHandler handler = new LogHandler(file == null ? Console.err : file);
            handler.setFormat(
                    new LogFormat(Objects.toString(pattern, "%(levelname)s:%(name)s:%(message)s"), datePattern));
            ROOT.addHandler(handler);
            ROOT.setLevel(level == null ? ROOT.level : level);
        }
    }

    public static String levelName(long level) {
        return level >= 0 && level <= CRITICAL && level % 10 == 0 ? LEVELS.get((int) level / 10) : "Level " + level;
    }

    /** From a number or a name. */
    public static long levelOf(Object level) {
        if (level instanceof String && !LEVELS.contains(level)) {
            throw new IllegalArgumentException("Unknown level: " + Values.repr(level));
        }
        return level instanceof String ? 10L * LEVELS.indexOf(level) : Numbers.index(level);
    }

    private Logger parent() {
        return get(name.substring(0, Math.max(name.lastIndexOf('.'), 0)));
    }

    public String name() {
        return name;
    }

    public long level() {
        return level;
    }

    public void setLevel(Object level) {
        this.level = levelOf(level);
    }

    public long effectiveLevel() {
        return level != 0 || this == ROOT ? level : parent().effectiveLevel();
    }

    public boolean isEnabledFor(long level) {
        return level >= effectiveLevel();
    }

    public boolean propagates() {
        return propagates;
    }

    public void setPropagates(boolean propagates) {
        this.propagates = propagates;
    }

    public void addHandler(Consumer<LogRecord> handler) {
        if (!handlers.contains(handler)) {
            handlers.add(handler);
        }
    }

    public void removeHandler(Consumer<LogRecord> handler) {
        handlers.remove(handler);
    }

    private List<Consumer<LogRecord>> allHandlers() {
        return propagates && this != ROOT ? Lists.concat(handlers, parent().allHandlers()) : handlers;
    }

    public void log(long level, Object message, Object... arguments) {
        if (isEnabledFor(level)) {
            LogRecord entry = new LogRecord(name, level, message, Tuple.of(arguments));
            allHandlers().forEach(handler -> handler.accept(entry));
            if (allHandlers().isEmpty() && level >= WARNING) {
                new LogHandler(Console.err).accept(entry);
            }
        }
    }

    public void debug(Object message, Object... arguments) {
        log(DEBUG, message, arguments);
    }

    public void info(Object message, Object... arguments) {
        log(INFO, message, arguments);
    }

    public void warning(Object message, Object... arguments) {
        log(WARNING, message, arguments);
    }

    public void error(Object message, Object... arguments) {
        log(ERROR, message, arguments);
    }

    public void critical(Object message, Object... arguments) {
        log(CRITICAL, message, arguments);
    }
}
