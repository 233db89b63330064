package support;

/** A conversion of text is doubtful. */
public class UnicodeWarning extends Warning {
    public UnicodeWarning() {}

    public UnicodeWarning(String message) {
        super(message);
    }
}
