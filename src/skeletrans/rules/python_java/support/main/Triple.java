package support;

/** A tuple of three items. */
public final class Triple<A, B, C> extends Tuple<Object> {
    private Triple(A first, B second, C third) {
        super(new Object[] {first, second, third});
    }

    public static <A, B, C> Triple<A, B, C> of(A first, B second, C third) {
        return new Triple<>(first, second, third);
    }

    public A first() {
        return Values.cast(get(0));
    }

    public B second() {
        return Values.cast(get(1));
    }

    public C third() {
        return Values.cast(get(2));
    }
}
