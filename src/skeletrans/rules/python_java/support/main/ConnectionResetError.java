package support;

/** The other side reset a connection. */
public class ConnectionResetError extends ConnectionError {
    public ConnectionResetError() {}

    public ConnectionResetError(String message) {
        super(message);
    }
}
