package support;

/** An immutable sequence. One of two items is always a Pair, and one of three a Triple. */
public class Tuple<T> extends DistinctSequence<T> implements Comparable<Tuple<?>> {
    private final Object[] items;

    Tuple(Object[] items) {
        this.items = items;
    }

    @SafeVarargs
    public static <T> Tuple<T> of(T... items) {
        return copyOf(Lists.of(items));
    }

    public static <T> Tuple<T> copyOf(Iterable<? extends T> source) {
        Object[] items = Lists.copyOf(source).toArray();
        return Values.cast(
                switch (items.length) {
                    case 2 -> Pair.of(items[0], items[1]);
                    case 3 -> Triple.of(items[0], items[1], items[2]);
                    default -> new Tuple<>(items);
                });
    }

    @Override
    public T get(int index) {
        return Values.cast(items[index]);
    }

    @Override
    public int size() {
        return items.length;
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other instanceof TupleLike named ? named.toTuple() : other);
    }

    @Override
    public int compareTo(Tuple<?> other) {
        return Values.compare(this, other);
    }

    @Override
    public String repr() {
        return Reprs.items("(", this, items.length == 1 ? ",)" : ")");
    }
}
