package support;

/** A map that has an answer for keys that it lacks. */
public interface Defaulting<K, V> {
    V missing(K key);
}
