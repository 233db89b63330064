package support;

/** Compressed data is damaged. */
public class CompressionError extends RuntimeException {
    public CompressionError() {}

    public CompressionError(String message) {
        super(message);
    }
}
