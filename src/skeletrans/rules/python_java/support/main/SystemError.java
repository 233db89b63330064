package support;

/** Something that cannot happen did. */
public class SystemError extends RuntimeException {
    public SystemError() {}

    public SystemError(String message) {
        super(message);
    }
}
