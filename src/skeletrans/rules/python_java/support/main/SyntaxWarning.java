package support;

/** Some syntax is doubtful. */
public class SyntaxWarning extends Warning {
    public SyntaxWarning() {}

    public SyntaxWarning(String message) {
        super(message);
    }
}
