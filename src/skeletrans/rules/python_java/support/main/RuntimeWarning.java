package support;

/** Something doubtful happened. */
public class RuntimeWarning extends Warning {
    public RuntimeWarning() {}

    public RuntimeWarning(String message) {
        super(message);
    }
}
