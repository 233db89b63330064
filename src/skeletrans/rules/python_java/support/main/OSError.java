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
}
