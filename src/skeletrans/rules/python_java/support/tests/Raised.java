package support;

/** The exception that a test expected, and got. */
public record Raised(Throwable value) {
    public Class<?> type() {
        return Types.of(value);
    }

    /** Fails the test unless the message holds a match. */
    public boolean match(Object regex) {
        Expect.matches(regex, Values.str(value));
        return true;
    }
}
