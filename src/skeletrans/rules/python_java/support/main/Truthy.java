package support;

/** Decides whether it counts as true in a condition. */
public interface Truthy {
    boolean isTruthy();
}
