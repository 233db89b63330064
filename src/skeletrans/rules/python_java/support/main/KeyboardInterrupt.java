package support;

/** The user interrupted the program. */
public class KeyboardInterrupt extends Error {
    public KeyboardInterrupt() {}

    public KeyboardInterrupt(String message) {
        super(message);
    }
}
