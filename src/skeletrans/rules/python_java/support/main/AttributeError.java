package support;

/** An object has no such attribute. */
public class AttributeError extends RuntimeException {
    public AttributeError() {}

    public AttributeError(String message) {
        super(message);
    }
}
