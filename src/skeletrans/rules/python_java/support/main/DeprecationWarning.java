package support;

/** Something will be removed. */
public class DeprecationWarning extends Warning {
    public DeprecationWarning() {}

    public DeprecationWarning(String message) {
        super(message);
    }
}
