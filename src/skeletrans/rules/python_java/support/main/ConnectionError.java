package support;

/** A connection failed. */
public class ConnectionError extends OSError {
    public ConnectionError() {}

    public ConnectionError(String message) {
        super(message);
    }

    public ConnectionError(long errno, String reason, String filename) {
        super(errno, reason, filename);
    }
}
