package support;

/** An operation on floats failed. */
public class FloatingPointError extends ArithmeticError {
    public FloatingPointError() {}

    public FloatingPointError(String message) {
        super(message);
    }
}
