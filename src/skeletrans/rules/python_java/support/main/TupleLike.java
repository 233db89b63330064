package support;

/** A record that also is the tuple of its components. */
public interface TupleLike {
    Tuple<Object> toTuple();
}
