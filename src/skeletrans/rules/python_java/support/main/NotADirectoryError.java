package support;

/** A directory was expected, and a file found. */
public class NotADirectoryError extends OSError {
    public NotADirectoryError() {}

    public NotADirectoryError(String message) {
        super(message);
    }

    public NotADirectoryError(long errno, String reason, String filename) {
        super(errno, reason, filename);
    }
}
