package support;

/** A signal interrupted a call to the system. */
public class InterruptedError extends OSError {
    public InterruptedError() {}

    public InterruptedError(String message) {
        super(message);
    }
}
