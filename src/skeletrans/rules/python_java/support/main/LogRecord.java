package support;

import java.util.Map;

/** One message to a Logger. */
public record LogRecord(String name, long level, Object template, Tuple<Object> arguments) {
    public String levelName() {
        return Logger.levelName(level);
    }

    public String message() {
        boolean isByName = arguments.size() == 1 && arguments.get(0) instanceof Map<?, ?> map && !map.isEmpty();
        String text = Values.str(template);
        return arguments.isEmpty() ? text : PercentFormat.format(text, isByName ? arguments.get(0) : arguments);
    }
}
