package support;

/** A resource was not released. */
public class ResourceWarning extends Warning {
    public ResourceWarning() {}

    public ResourceWarning(String message) {
        super(message);
    }
}
