package support;

/** A number was divided by zero. */
public class ZeroDivisionError extends ArithmeticError {
    public ZeroDivisionError() {}

    public ZeroDivisionError(String message) {
        super(message);
    }
}
