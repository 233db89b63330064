package support;

/** A result is too large for a float, or for the bytes that should hold it. */
public class OverflowError extends ArithmeticError {
    public OverflowError() {}

    public OverflowError(String message) {
        super(message);
    }
}
