package support;

/** Something will be deprecated. */
public class PendingDeprecationWarning extends Warning {
    public PendingDeprecationWarning() {}

    public PendingDeprecationWarning(String message) {
        super(message);
    }
}
