package support;

/** Selects the constructor that makes an object without initializing it, for classes that do that in a method. */
public enum Blank {
    INSTANCE
}
