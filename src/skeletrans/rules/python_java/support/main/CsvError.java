package support;

/** A row cannot be read or written in its dialect. */
public class CsvError extends RuntimeException {
    public CsvError() {}

    public CsvError(String message) {
        super(message);
    }
}
