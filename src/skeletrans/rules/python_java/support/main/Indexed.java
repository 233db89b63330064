package support;

/** Has items that are found by a key or a position. */
public interface Indexed {
    Object itemAt(Object key);
}
