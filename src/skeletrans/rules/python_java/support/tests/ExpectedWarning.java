package support;

import java.util.List;

/** A block that must issue a warning of a category, with a message that holds a match. */
public final class ExpectedWarning implements AutoCloseable {
    private final Warnings capture = Warnings.capture();
    private final Class<?> category;
    private final String regex;

    public ExpectedWarning(Class<?> category, String regex) {
        this.category = category;
        this.regex = regex;
    }

    public List<Warnings.Issued> issued() {
        return capture.issued();
    }

    @Override
    public void close() {
        capture.close();
        boolean found = issued().stream()
                .map(Warnings.Issued::message)
                .anyMatch(warning -> category.isInstance(warning) && Regex.search(regex, Values.str(warning)) != null);
        Expect.that(
                found, () -> "no " + category.getSimpleName() + " that matches " + Values.repr(regex) + " was issued");
    }
}
