package support;

import java.util.Map;
import java.util.Objects;

/** Lays out a LogRecord by a pattern such as "%(levelname)s: %(message)s". Either pattern may be null. */
public record LogFormat(String pattern, String datePattern) {
    public String format(LogRecord entry) {
        DateTime now = DateTime.now(null);
        String time =
                datePattern == null ? now.isoFormat(" ", "milliseconds").replace('.', ',') : now.strftime(datePattern);
        Map<String, Object> fields = Maps.of(
                "name", entry.name(), "levelname", entry.levelName(), "levelno", entry.level(),
                "message", entry.message(), "asctime", time, "process", ProcessHandle.current().pid());
        try {
            return PercentFormat.format(Objects.toString(pattern, "%(message)s"), fields);
        } catch (KeyError unknown) {
            throw new NotTranslated("the field " + unknown.getMessage() + " of a log's format");
        }
    }
}
