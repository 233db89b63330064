package support;

/** A Decimal cannot be made, or has too many digits. */
public class InvalidOperation extends ArithmeticError {
    public InvalidOperation() {}

    public InvalidOperation(String message) {
        super(message);
    }
}
