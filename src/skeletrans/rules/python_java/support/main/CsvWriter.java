package support;

import java.util.List;

/** Writes rows of values as lines. Null is written as an empty field. */
public record CsvWriter(TextFile file, CsvDialect dialect) {
    public long writeRow(Iterable<?> row) {
        List<String> fields = Lists.map(row, this::field);
        if (fields.equals(List.of(""))) {
            if (dialect.quoting() == CsvDialect.QUOTE_NONE) {
                throw new CsvError("single empty field record must be quoted");
            }
            fields = List.of(dialect.quote().repeat(2));
        }
        return file.write(String.join(dialect.delimiter(), fields) + dialect.lineEnd());
    }

    public void writeRows(Iterable<?> rows) {
        rows.forEach(row -> writeRow(row instanceof TupleLike named ? named.toTuple() : (Iterable<?>) row));
    }

    private String field(Object value) {
        boolean quoted = dialect.quoting() == CsvDialect.QUOTE_ALL
                || dialect.quoting() == CsvDialect.QUOTE_NONNUMERIC && !Values.isNumber(value);
        StringBuilder field = new StringBuilder();
        for (int point : (value == null ? "" : Values.str(value)).codePoints().toArray()) {
            String next = Character.toString(point);
            boolean isQuote = next.equals(dialect.quote());
            boolean isSpecial = isQuote || (dialect.delimiter() + dialect.lineEnd() + "\r\n").contains(next);
            boolean quotingFails = dialect.quoting() == CsvDialect.QUOTE_NONE || isQuote && !dialect.doubleQuote();
            if (next.equals(dialect.escape()) || isSpecial && quotingFails) {
                if (dialect.escape() == null) {
                    throw new CsvError("need to escape, but no escapechar set");
                }
                field.append(dialect.escape());
            } else if (isSpecial) {
                field.append(isQuote ? next : "");
                quoted = true;
            }
            field.append(next);
        }
        return quoted ? dialect.quote() + field + dialect.quote() : field.toString();
    }
}
