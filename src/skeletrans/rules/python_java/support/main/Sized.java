package support;

/** Has a length, and is false when that is zero. */
public interface Sized {
    long size();
}
