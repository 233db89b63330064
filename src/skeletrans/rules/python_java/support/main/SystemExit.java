package support;

/** Asks the program to end. It is an Error, so that a handler of ordinary exceptions lets it through. */
public class SystemExit extends Error {
    private final transient Object code;

    public SystemExit() {
        this(null);
    }

    public SystemExit(Object code) {
        super(code == null ? null : Values.str(code));
        this.code = code;
    }

    /** An exit status, a message or null. */
    public Object code() {
        return code;
    }
}
