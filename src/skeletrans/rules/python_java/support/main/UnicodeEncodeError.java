package support;

/** An encoding lacks a character of the text. */
public class UnicodeEncodeError extends UnicodeError {
    public UnicodeEncodeError() {}

    public UnicodeEncodeError(String message) {
        super(message);
    }
}
