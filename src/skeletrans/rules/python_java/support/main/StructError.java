package support;

/** Values or bytes do not fit a StructLayout. */
public class StructError extends RuntimeException {
    public StructError() {}

    public StructError(String message) {
        super(message);
    }
}
