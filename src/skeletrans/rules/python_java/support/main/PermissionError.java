package support;

/** Access was refused. */
public class PermissionError extends OSError {
    public PermissionError() {}

    public PermissionError(String message) {
        super(message);
    }

    public PermissionError(long errno, String reason, String filename) {
        super(errno, reason, filename);
    }
}
