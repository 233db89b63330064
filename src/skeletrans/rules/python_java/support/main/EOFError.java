package support;

/** The input ended too soon. */
public class EOFError extends RuntimeException {
    public EOFError() {}

    public EOFError(String message) {
        super(message);
    }
}
