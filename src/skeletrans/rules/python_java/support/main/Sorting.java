package support;

import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Sorts and picks by Python's order. Sorts are stable, also in reverse, and a key is computed once for each item. */
public final class Sorting {
    private Sorting() {}

    public static <T> List<T> sorted(Iterable<? extends T> items) {
        return sorted(items, false);
    }

    public static <T> List<T> sorted(Iterable<? extends T> items, boolean reverse) {
        return Sorting.<T>sortedBy(items, item -> item, reverse);
    }

    public static <T> List<T> sortedBy(Iterable<? extends T> items, Function<T, ?> key) {
        return sortedBy(items, key, false);
    }

    public static <T> List<T> sortedBy(Iterable<? extends T> items, Function<T, ?> key, boolean reverse) {
        List<Pair<Object, T>> keyed = Lists.map(Lists.<T>copyOf(items), item -> Pair.of(key.apply(item), item));
        Comparator<Pair<Object, T>> order = Comparator.comparing(Pair::first, Values::compare);
        keyed.sort(reverse ? order.reversed() : order);
        return Lists.map(keyed, Pair::second);
    }

    public static <T> void sort(List<T> list) {
        sort(list, false);
    }

    public static <T> void sort(List<T> list, boolean reverse) {
        sortBy(list, item -> item, reverse);
    }

    public static <T> void sortBy(List<T> list, Function<T, ?> key, boolean reverse) {
        Collections.copy(list, sortedBy(list, key, reverse));
    }

    /** Makes keys that order items as a comparison function does. */
    public static Function<Object, Object> keyFunction(BiFunction<Object, Object, Number> comparison) {
        record Key(Object item, BiFunction<Object, Object, Number> comparison) implements Comparable<Key> {
            @Override
            public int compareTo(Key other) {
                return Numbers.compare(comparison.apply(item, other.item), 0L);
            }
        }
        return item -> new Key(item, comparison);
    }

    public static <T> T smaller(T first, T second) {
        return Ordering.less(second, first) ? second : first;
    }

    public static <T> T larger(T first, T second) {
        return Ordering.greater(second, first) ? second : first;
    }

    public static <T> T min(Iterable<? extends T> items) {
        return Sorting.<T>minBy(items, item -> item);
    }

    public static <T> T max(Iterable<? extends T> items) {
        return Sorting.<T>maxBy(items, item -> item);
    }

    public static <T> T minBy(Iterable<? extends T> items, Function<T, ?> key) {
        return best(required(items, "min"), key, Ordering::less, null);
    }

    public static <T> T maxBy(Iterable<? extends T> items, Function<T, ?> key) {
        return best(required(items, "max"), key, Ordering::greater, null);
    }

    public static <R, T extends R> R minBy(Iterable<T> items, Function<T, ?> key, R fallback) {
        return best(items.iterator(), key, Ordering::less, fallback);
    }

    public static <R, T extends R> R maxBy(Iterable<T> items, Function<T, ?> key, R fallback) {
        return best(items.iterator(), key, Ordering::greater, fallback);
    }

    /** The arguments of max(*values). A lone one would itself have to hold the items. */
    public static <T> List<T> several(Iterable<? extends T> arguments) {
        List<T> values = Lists.copyOf(arguments);
        if (values.size() == 1 && !Values.isNumber(values.get(0))) {
            throw new NotTranslated("the items of a lone spread argument");
        } else if (values.size() < 2) {
            throw new TypeError("expected at least 2 arguments, got " + values.size());
        }
        return values;
    }

    private static <T> Iterator<T> required(Iterable<? extends T> items, String function) {
        Generator<T> reader = Generator.from(items);
        if (!reader.hasNext()) {
            throw new IllegalArgumentException(function + "() arg is an empty sequence");
        }
        return reader;
    }

    /** Of equal items, the first wins. */
    private static <R, T extends R> R best(
            Iterator<T> items, Function<T, ?> key, BiPredicate<Object, Object> beats, R fallback) {
        Pair<Object, T> best = null;
        while (items.hasNext()) {
            T item = items.next();
            Object rank = key.apply(item);
            best = best == null || beats.test(rank, best.first()) ? Pair.of(rank, item) : best;
        }
        return best == null ? fallback : best.second();
    }
}
