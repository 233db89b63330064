package support;

/** A file does not exist. */
public class FileNotFoundError extends OSError {
    public FileNotFoundError() {}

    public FileNotFoundError(String message) {
        super(message);
    }

    public FileNotFoundError(long errno, String reason, String filename) {
        super(errno, reason, filename);
    }
}
