package support;

/** A module cannot be loaded. */
public class ImportError extends RuntimeException {
    public ImportError() {}

    public ImportError(String message) {
        super(message);
    }
}
