package support;

/** A variable has no value. */
public class NameError extends RuntimeException {
    public NameError() {}

    public NameError(String message) {
        super(message);
    }
}
