package support;

/** Hexadecimal, Base32 or Base64 text is malformed. */
public class EncodingError extends IllegalArgumentException {
    public EncodingError() {}

    public EncodingError(String message) {
        super(message);
    }
}
