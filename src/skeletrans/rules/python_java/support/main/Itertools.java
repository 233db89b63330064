package support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The lazy building blocks of Python's itertools. */
public final class Itertools {
    private Itertools() {}

    public static <T> Generator<T> flatten(Iterable<? extends Iterable<? extends T>> parts) {
        return Generator.<Iterable<? extends T>>from(parts).flatMap(Generator::<T>from);
    }

    @SafeVarargs
    public static <T> Generator<T> chain(Iterable<? extends T>... parts) {
        return flatten(Arrays.asList(parts));
    }

    public static Generator<Long> count(long start, long step) {
        return accumulate(chain(List.of(start), repeat(step)), Math::addExact);
    }

    public static <T> Generator<T> repeat(T item) {
        return new Generator<>(receiver -> Generator.give(receiver, item));
    }

    public static <T> Generator<T> repeat(T item, long times) {
        return slice(repeat(item), null, Math.max(times, 0), null);
    }

    public static <T> Generator<T> cycle(Iterable<? extends T> items) {
        List<T> seen = new ArrayList<>();
        Generator<T> firstRound = Generator.<T>from(items).filter(seen::add);
        return chain(firstRound, flatten(takeWhile(round -> !round.isEmpty(), repeat(seen))));
    }

    public static <T> Generator<T> slice(Iterable<? extends T> items, Number start, Number stop, Number step) {
        long first = start == null ? 0 : start.longValue();
        long end = stop == null ? Long.MAX_VALUE : stop.longValue();
        long stride = step == null ? 1 : step.longValue();
        if (first < 0 || end < 0 || stride <= 0) {
            throw new IllegalArgumentException(
                    "Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.");
        }
        Generator<T> source = Generator.from(items);
        long[] taken = {0};
        return new Generator<>(receiver -> {
            while (taken[0] < Math.max(first, end) && source.hasNext()) {
                T item = source.next();
                long index = taken[0]++;
                if (index >= first && (index - first) % stride == 0) {
                    return Generator.give(receiver, item);
                }
            }
            return false;
        });
    }

    public static <T> Generator<T> accumulate(Iterable<? extends T> items, BiFunction<T, T, ? extends T> combine) {
        List<T> total = new ArrayList<>(1);
        return Generator.<T>from(items).map(item -> {
            total.add(total.isEmpty() ? item : combine.apply(total.remove(0), item));
            return total.get(0);
        });
    }

    public static <T> Generator<T> takeWhile(Predicate<T> condition, Iterable<? extends T> items) {
        Generator<T> source = Generator.from(items);
        return new Generator<>(receiver -> {
            if (!source.hasNext()) {
                return false;
            }
            T item = source.next();
            return condition.test(item) && Generator.give(receiver, item);
        });
    }

    public static <T> Generator<T> dropWhile(Predicate<T> condition, Iterable<? extends T> items) {
        boolean[] started = {false};
        return Generator.<T>from(items).filter(item -> started[0] = started[0] || !condition.test(item));
    }

    public static <T> Generator<T> compress(Iterable<? extends T> items, Iterable<?> selectors) {
        return Iterators.<T, Object>zip(items, selectors)
                .filter(pair -> Values.truthy(pair.second()))
                .map(Pair::first);
    }

    public static <T> Generator<Pair<T, T>> pairwise(Iterable<? extends T> items) {
        Tuple<Generator<T>> copies = tee(items, 2);
        return Iterators.zip(copies.get(0), slice(copies.get(1), 1, null, null));
    }

    /** Independent readers of one source. Each holds on to the items that only the others have read. */
    public static <T> Tuple<Generator<T>> tee(Iterable<? extends T> items, int count) {
        Generator<T> source = Generator.from(items);
        List<Deque<T>> backlogs =
                Stream.generate(() -> new Deque<T>()).limit(count).toList();
        return Tuple.copyOf(Lists.map(
                backlogs,
                own -> new Generator<T>(receiver -> {
                    if (own.isEmpty() && source.hasNext()) {
                        T item = source.next();
                        backlogs.forEach(backlog -> backlog.add(item));
                    }
                    return !own.isEmpty() && Generator.give(receiver, own.popFirst());
                })));
    }

    public static <T> Generator<Tuple<T>> batched(Iterable<? extends T> items, long size) {
        if (size < 1) {
            throw new IllegalArgumentException("n must be at least one");
        }
        Generator<T> source = Generator.from(items);
        return Iterators.until(() -> Tuple.<T>copyOf(slice(source, null, size, null)), Tuple.of());
    }

    public static <T> Generator<Tuple<T>> zipLongest(Iterable<? extends Iterable<? extends T>> sources, T filler) {
        List<Generator<T>> columns = Iterators.readers(sources);
        return new Generator<>(receiver -> {
            boolean[] hasItem = {false};
            List<T> row = Lists.map(columns, column -> {
                hasItem[0] |= column.hasNext();
                return Iterators.next(column, filler);
            });
            return hasItem[0] && Generator.give(receiver, Tuple.copyOf(row));
        });
    }

    /** Runs of items with equal keys. A run can be read only until the next one is asked for. */
    public static <T, K> Generator<Pair<K, Generator<T>>> groupBy(
            Iterable<? extends T> items, Function<T, ? extends K> key) {
        Generator<Pair<K, T>> source = Generator.<T>from(items).map(item -> Pair.of(key.apply(item), item));
        Ref<Pair<K, Generator<T>>> current = new Ref<>();
        return new Generator<>(receiver -> {
            if (current.value != null) {
                current.value.second().forEach(skipped -> {});
            }
            if (!source.hasNext()) {
                return false;
            }
            K shared = source.peek().first();
            current.value = Pair.of(
                    shared,
                    new Generator<T>(member -> source.hasNext()
                            && Equality.matches(source.peek().first(), shared)
                            && Generator.give(member, source.next().second())));
            return Generator.give(receiver, current.value);
        });
    }

    public static <T> Generator<T> filterFalse(Predicate<T> condition, Iterable<? extends T> items) {
        return Generator.<T>from(items).filter(condition.negate());
    }

    /** Tuples that are known to have two items. */
    public static <T> Generator<Pair<T, T>> pairs(Generator<Tuple<T>> tuples) {
        return Values.cast(tuples);
    }
}
