package support;

/** Bytes are not valid in their encoding. */
public class UnicodeDecodeError extends UnicodeError {
    public UnicodeDecodeError() {}

    public UnicodeDecodeError(String message) {
        super(message);
    }
}
