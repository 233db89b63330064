package support;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Python's print(), with its options. One that is null has its default. */
public record Printer(String separator, String end, TextFile file, Boolean flush) {
    /** While a test sets it, this receives the values and the options, and nothing is printed. */
    public static BiConsumer<Tuple<Object>, Map<String, Object>> replacement;

    public static void println(Object... values) {
        new Printer(null, null, null, null).print(values);
    }

    public static Printer to(TextFile file) {
        return new Printer(null, null, file, null);
    }

    public static Printer endingWith(String end) {
        return new Printer(null, end, null, null);
    }

    public void print(Object... values) {
        if (replacement != null) {
            Map<String, Object> options = Maps.of("sep", separator, "end", end, "file", file, "flush", flush);
            options.values().removeIf(Objects::isNull);
            replacement.accept(Tuple.of(values), options);
            return;
        }
        TextFile target = file == null ? Console.out : file;
        String line = String.join(Objects.requireNonNullElse(separator, " "), Lists.map(Lists.of(values), Values::str));
        target.write(line + Objects.requireNonNullElse(end, "\n"));
        if (Boolean.TRUE.equals(flush)) {
            target.flush();
        }
    }
}
