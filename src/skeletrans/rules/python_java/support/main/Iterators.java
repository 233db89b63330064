package support;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Python's built-in functions that read items lazily. */
public final class Iterators {
    private Iterators() {}

    public static <T> T next(Iterator<? extends T> items, T fallback) {
        return items.hasNext() ? items.next() : fallback;
    }

    /** Calls the function until it returns the sentinel. */
    public static <T> Generator<T> until(Supplier<? extends T> function, Object sentinel) {
        return new Generator<T>(receiver -> {
            T item = function.get();
            return !Equality.matches(item, sentinel) && Generator.give(receiver, item);
        });
    }

    public static <T> Generator<Pair<Long, T>> enumerate(Iterable<? extends T> items) {
        return enumerate(items, 0);
    }

    public static <T> Generator<Pair<Long, T>> enumerate(Iterable<? extends T> items, long start) {
        long[] next = {start};
        return Generator.<T>from(items).map(item -> Pair.of(next[0]++, item));
    }

    public static <T> Generator<T> reversed(List<? extends T> items) {
        int[] left = {items.size()};
        return new Generator<T>(
                receiver -> left[0] > 0 && left[0] <= items.size() && Generator.give(receiver, items.get(--left[0])));
    }

    public static <A, B> Generator<Pair<A, B>> zip(Iterable<? extends A> first, Iterable<? extends B> second) {
        return Values.cast(zipAll(List.of(first, second), false));
    }

    public static <A, B, C> Generator<Triple<A, B, C>> zip(
            Iterable<? extends A> first, Iterable<? extends B> second, Iterable<? extends C> third) {
        return Values.cast(zipAll(List.of(first, second, third), false));
    }

    /** Ends with the shortest source. If it is strict, the others must end there too. */
    public static <T> Generator<Tuple<T>> zipAll(Iterable<? extends Iterable<? extends T>> sources, boolean strict) {
        List<Generator<T>> columns = readers(sources);
        return new Generator<>(receiver -> {
            List<T> row = new ArrayList<>();
            for (Generator<T> column : columns) {
                if (!column.hasNext()) {
                    if (strict && (!row.isEmpty() || columns.stream().anyMatch(Generator::hasNext))) {
                        throw new IllegalArgumentException("zip() arguments differ in length");
                    }
                    return false;
                }
                row.add(column.next());
            }
            return !row.isEmpty() && Generator.give(receiver, Tuple.copyOf(row));
        });
    }

    static <T> List<Generator<T>> readers(Iterable<? extends Iterable<? extends T>> sources) {
        List<Generator<T>> readers = new ArrayList<>();
        sources.forEach(source -> readers.add(Generator.from(source)));
        return readers;
    }

    public static <A, B, R> Generator<R> mapPairs(
            BiFunction<A, B, ? extends R> function, Iterable<? extends Pair<A, B>> pairs) {
        return Generator.<Pair<A, B>>from(pairs).map(pair -> function.apply(pair.first(), pair.second()));
    }

    public static <A, B, C, R> Generator<R> mapTriples(
            Function3<A, B, C, ? extends R> function, Iterable<? extends Triple<A, B, C>> triples) {
        return Generator.<Triple<A, B, C>>from(triples)
                .map(each -> function.apply(each.first(), each.second(), each.third()));
    }
}
