package support;

/** An import is doubtful. */
public class ImportWarning extends Warning {
    public ImportWarning() {}

    public ImportWarning(String message) {
        super(message);
    }
}
