package support;

/** Text and bytes cannot be converted. */
public class UnicodeError extends IllegalArgumentException {
    public UnicodeError() {}

    public UnicodeError(String message) {
        super(message);
    }
}
