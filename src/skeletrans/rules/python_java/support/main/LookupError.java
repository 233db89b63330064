package support;

/** A key or a name was not found. */
public class LookupError extends RuntimeException {
    public LookupError() {}

    public LookupError(String message) {
        super(message);
    }
}
