package support;

/** A word of the command line cannot be used. Its message is shown to the user. */
public class ArgumentError extends RuntimeException {
    public ArgumentError() {}

    public ArgumentError(String message) {
        super(message);
    }
}
