package support;

/** The operating system refused an operation. */
public class OSError extends RuntimeException {
    private Long errno;
    private String reason;
    private String filename;

    public OSError() {}

    public OSError(String message) {
        super(message);
    }

    /** The file's name may be null. */
    public OSError(long errno, String reason, String filename) {
        super("[Errno " + errno + "] " + reason + (filename == null ? "" : ": " + Reprs.quote(filename)));
        this.errno = errno;
        this.reason = reason;
        this.filename = filename;
    }

    public Long errno() {
        return errno;
    }

    public String reason() {
        return reason;
    }

    public String filename() {
        return filename;
    }

    /** The subclass that stands for the error's number, if there is one. */
    public static OSError of(long errno, String reason, String filename) {
        return switch ((int) errno) {
            case 1, 13 -> new PermissionError(errno, reason, filename);
            case 2 -> new FileNotFoundError(errno, reason, filename);
            case 17 -> new FileExistsError(errno, reason, filename);
            case 20 -> new NotADirectoryError(errno, reason, filename);
            case 21 -> new IsADirectoryError(errno, reason, filename);
            default -> new OSError(errno, reason, filename);
        };
    }
}
