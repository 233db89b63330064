package support;

/** The reader of a pipe has gone. */
public class BrokenPipeError extends ConnectionError {
    public BrokenPipeError() {}

    public BrokenPipeError(String message) {
        super(message);
    }
}
