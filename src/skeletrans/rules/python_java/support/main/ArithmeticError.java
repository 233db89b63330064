package support;

/** A calculation has no result. It is no ArithmeticException, so that catching it never hides a 64-bit overflow. */
public class ArithmeticError extends RuntimeException {
    public ArithmeticError() {}

    public ArithmeticError(String message) {
        super(message);
    }
}
