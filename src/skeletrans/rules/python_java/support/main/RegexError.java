package support;

/** A regular expression, or the template of a replacement, is malformed. */
public class RegexError extends RuntimeException {
    public RegexError() {}

    public RegexError(String message) {
        super(message);
    }
}
