package support;

/** A buffer cannot be used in this way. */
public class BufferError extends RuntimeException {
    public BufferError() {}

    public BufferError(String message) {
        super(message);
    }
}
