package support;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How rows are spelled. `quote` and `escape` may be null. */
public record CsvDialect(
        String delimiter, String quote, String escape, boolean doubleQuote, boolean skipInitialSpace, String lineEnd,
        long quoting, boolean strict) {
    public static final long QUOTE_MINIMAL = 0;
    public static final long QUOTE_ALL = 1;
    public static final long QUOTE_NONNUMERIC = 2;
    public static final long QUOTE_NONE = 3;

    public static final CsvDialect EXCEL = of(Map.of());

    /** From options with Python's names. Whatever they leave out is as in Excel. */
    public static CsvDialect of(Map<String, ?> given) {
        Map<String, Object> options = new HashMap<>(given);
        Object name = Maps.pop(options, "dialect", "excel");
        if (!List.of("excel", "excel-tab", "unix").contains(name)) {
            throw new CsvError("unknown dialect");
        }
        String quote = character("quotechar", Maps.pop(options, "quotechar", "\""));
        Object delimiter = Maps.pop(options, "delimiter", name.equals("excel-tab") ? "\t" : ",");
        long usualQuoting = quote == null ? QUOTE_NONE : name.equals("unix") ? QUOTE_ALL : QUOTE_MINIMAL;
        CsvDialect dialect = new CsvDialect(
                character("delimiter", Values.str(delimiter)),
                quote,
                character("escapechar", options.remove("escapechar")),
                Values.truthy(Maps.pop(options, "doublequote", true)),
                Values.truthy(options.remove("skipinitialspace")),
                (String) Maps.pop(options, "lineterminator", name.equals("unix") ? "\n" : "\r\n"),
                Numbers.index(Maps.pop(options, "quoting", usualQuoting)),
                Values.truthy(options.remove("strict")));
        if (!options.isEmpty()) {
            throw new TypeError("invalid keyword arguments " + Values.repr(options.keySet()));
        }
        return dialect;
    }

    private static String character(String option, Object value) {
        if (value != null && !(value instanceof String text && text.codePoints().count() == 1)) {
            throw new TypeError("\"" + option + "\" must be a 1-character string");
        }
        return (String) value;
    }
}
