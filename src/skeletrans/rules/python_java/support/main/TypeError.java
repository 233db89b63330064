package support;

/** A value is of the wrong type for an operation. */
public class TypeError extends RuntimeException {
    public TypeError() {}

    public TypeError(String message) {
        super(message);
    }
}
