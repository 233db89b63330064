package support;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads rows as maps from the names of the columns. */
public final class CsvMapReader implements Iterable<Map<String, String>> {
    private final CsvReader rows;
    private final String filler;
    private List<String> names;

    /** Without names, the first row has them. `filler` stands in the columns that a row lacks. */
    public CsvMapReader(CsvReader rows, Iterable<String> names, String filler) {
        this.rows = rows;
        this.names = names == null ? null : Lists.copyOf(names);
        this.filler = filler;
    }

    public List<String> names() {
        if (names == null && rows.iterator().hasNext()) {
            names = rows.iterator().next();
        }
        return names;
    }

    public long lineNumber() {
        return rows.lineNumber();
    }

    @Override
    public Generator<Map<String, String>> iterator() {
        names();
        return rows.iterator().filter(row -> !row.isEmpty()).map(this::named);
    }

    private Map<String, String> named(List<String> row) {
        if (row.size() > names.size()) {
            throw new NotTranslated("a CSV row with more fields than names, which Python gathers in a list");
        }
        Map<String, String> fields = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            fields.put(names.get(i), i < row.size() ? row.get(i) : filler);
        }
        return fields;
    }
}
