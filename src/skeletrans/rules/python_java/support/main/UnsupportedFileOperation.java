package support;

/** A file was not opened for this, or cannot do it. */
public class UnsupportedFileOperation extends OSError {
    public UnsupportedFileOperation() {}

    public UnsupportedFileOperation(String message) {
        super(message);
    }
}
