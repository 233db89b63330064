package support;

/** Has a text for programmers, which is also how it shows inside a collection. */
public interface Represented {
    String repr();
}
