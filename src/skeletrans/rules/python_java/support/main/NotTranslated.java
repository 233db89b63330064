package support;

/** Marks code that has no translation yet. It is an Error, so that no handler takes it for the program's own failure. */
public final class NotTranslated extends Error {
    public NotTranslated(String reason) {
        super(reason);
    }

    public static <T> T value(String reason) {
        throw new NotTranslated(reason);
    }

    public static void block(String reason) {
        throw new NotTranslated(reason);
    }
}
