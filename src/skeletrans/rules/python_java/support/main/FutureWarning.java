package support;

/** Something will change its meaning. */
public class FutureWarning extends Warning {
    public FutureWarning() {}

    public FutureWarning(String message) {
        super(message);
    }
}
