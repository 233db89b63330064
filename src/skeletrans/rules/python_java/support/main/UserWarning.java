package support;

/** A warning of no particular category. */
public class UserWarning extends Warning {
    public UserWarning() {}

    public UserWarning(String message) {
        super(message);
    }
}
