package support;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Reads rows of text from lines. */
public final class CsvReader implements Iterable<List<String>> {
    private enum State { FIELD_START, PLAIN, QUOTED, AFTER_QUOTE, LINE_END }

    private final Iterator<String> lines;
    private final CsvDialect dialect;
    private final StringBuilder field = new StringBuilder();
    private final Generator<List<String>> rows = new Generator<>(this::readRow);
    private List<String> row;
    private State state;
    private boolean escaped;
    private long lineNumber;

    public CsvReader(Iterable<String> lines, CsvDialect dialect) {
        if (dialect.quoting() == CsvDialect.QUOTE_NONNUMERIC) {
            throw new NotTranslated("reading CSV with QUOTE_NONNUMERIC, which mixes numbers with text");
        }
        this.lines = lines.iterator();
        this.dialect = dialect;
    }

    public long lineNumber() {
        return lineNumber;
    }

    @Override
    public Generator<List<String>> iterator() {
        return rows;
    }

    public List<String> nextOrNull() {
        return rows.hasNext() ? rows.next() : null;
    }

    private boolean readRow(Consumer<List<String>> receiver) {
        if (!lines.hasNext()) {
            return false;
        }
        row = new ArrayList<>();
        state = State.FIELD_START;
        boolean continues;
        do {
            continues = readLine(lines.next());
        } while (continues && lines.hasNext());
        if (continues && dialect.strict()) {
            throw new CsvError("unexpected end of data");
        } else if (continues || state != State.LINE_END) {
            endField(State.LINE_END);
        }
        return Generator.give(receiver, row);
    }

    /** Answers whether the row goes on in the next line. */
    private boolean readLine(String line) {
        lineNumber++;
        if (row.isEmpty() && state == State.FIELD_START && line.matches("[\r\n]*")) {
            state = State.LINE_END;
        }
        line.codePoints().mapToObj(Character::toString).forEach(this::accept);
        if (escaped) {
            accept("\n");
        }
        return state == State.QUOTED || state == State.PLAIN && (line.endsWith("\n") || line.endsWith("\r"));
    }

    private void accept(String next) {
        boolean isQuote = next.equals(dialect.quote()) && dialect.quoting() != CsvDialect.QUOTE_NONE;
        boolean isLineEnd = next.equals("\n") || next.equals("\r");
        if (state == State.LINE_END) {
            if (!isLineEnd) {
                throw new CsvError("new-line character seen in unquoted field");
            }
        } else if (escaped || next.equals(dialect.escape()) && state != State.AFTER_QUOTE) {
            field.append(escaped ? next : "");
            escaped = !escaped;
            state = state == State.QUOTED ? state : State.PLAIN;
        } else if (state == State.QUOTED) {
            field.append(isQuote ? "" : next);
            state = !isQuote ? state : dialect.doubleQuote() ? State.AFTER_QUOTE : State.PLAIN;
        } else if (isQuote && state != State.PLAIN) {
            field.append(state == State.AFTER_QUOTE ? next : "");
            state = State.QUOTED;
        } else if (state == State.FIELD_START && next.equals(" ") && dialect.skipInitialSpace()) {
            return;
        } else if (isLineEnd || next.equals(dialect.delimiter())) {
            endField(isLineEnd ? State.LINE_END : State.FIELD_START);
        } else if (state == State.AFTER_QUOTE && dialect.strict()) {
            throw new CsvError("'" + dialect.delimiter() + "' expected after '" + dialect.quote() + "'");
        } else {
            field.append(next);
            state = State.PLAIN;
        }
    }

    private void endField(State following) {
        row.add(field.toString());
        field.setLength(0);
        state = following;
    }
}
