package support;

/** An operation took too long. */
public class TimeoutError extends OSError {
    public TimeoutError() {}

    public TimeoutError(String message) {
        super(message);
    }

    public TimeoutError(long errno, String reason, String filename) {
        super(errno, reason, filename);
    }
}
