package support;

/** A file exists already. */
public class FileExistsError extends OSError {
    public FileExistsError() {}

    public FileExistsError(String message) {
        super(message);
    }

    public FileExistsError(long errno, String reason, String filename) {
        super(errno, reason, filename);
    }
}
