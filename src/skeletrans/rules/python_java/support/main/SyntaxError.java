package support;

/** Some text cannot be parsed. */
public class SyntaxError extends RuntimeException {
    public SyntaxError() {}

    public SyntaxError(String message) {
        super(message);
    }
}
