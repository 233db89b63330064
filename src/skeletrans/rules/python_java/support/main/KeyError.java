package support;

/** A map or a set lacks a key. The message is the key's repr. */
public class KeyError extends LookupError {
    private final transient Tuple<Object> arguments;

    public KeyError() {
        arguments = Tuple.of();
    }

    public KeyError(Object key) {
        super(Values.repr(key));
        arguments = Tuple.of(key);
    }

    Tuple<Object> arguments() {
        return arguments;
    }
}
