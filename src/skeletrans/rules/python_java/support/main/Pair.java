package support;

/** A tuple of two items. */
public final class Pair<A, B> extends Tuple<Object> {
    private Pair(A first, B second) {
        super(new Object[] {first, second});
    }

    public static <A, B> Pair<A, B> of(A first, B second) {
        return new Pair<>(first, second);
    }

    public A first() {
        return Values.cast(get(0));
    }

    public B second() {
        return Values.cast(get(1));
    }
}
