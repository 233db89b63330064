package support;

/** A module does not exist. */
public class ModuleNotFoundError extends ImportError {
    public ModuleNotFoundError() {}

    public ModuleNotFoundError(String message) {
        super(message);
    }
}
