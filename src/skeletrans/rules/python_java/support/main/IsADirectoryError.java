package support;

/** A file was expected, and a directory found. */
public class IsADirectoryError extends OSError {
    public IsADirectoryError() {}

    public IsADirectoryError(String message) {
        super(message);
    }

    public IsADirectoryError(long errno, String reason, String filename) {
        super(errno, reason, filename);
    }
}
