package support;

/** The base of the categories of warning. */
public class Warning extends RuntimeException {
    public Warning() {}

    public Warning(String message) {
        super(message);
    }
}
