package support;

/** The other side refused a connection. */
public class ConnectionRefusedError extends ConnectionError {
    public ConnectionRefusedError() {}

    public ConnectionRefusedError(String message) {
        super(message);
    }
}
