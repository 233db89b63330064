package support;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Products, permutations and combinations, lazily, in the order of the items' positions. */
public final class Combinatorics {
    private Combinatorics() {}

    public static <A, B> Generator<Pair<A, B>> product(Iterable<? extends A> first, Iterable<? extends B> second) {
        return Values.cast(productOf(List.of(first, second), 1));
    }

    public static <A, B, C> Generator<Triple<A, B, C>> product(
            Iterable<? extends A> first, Iterable<? extends B> second, Iterable<? extends C> third) {
        return Values.cast(productOf(List.of(first, second, third), 1));
    }

    public static <T> Generator<Tuple<T>> productOf(Iterable<? extends Iterable<? extends T>> sources, long repeat) {
        List<List<T>> pools =
                Lists.repeat(Lists.map(Iterators.<T>readers(sources), Generator::toList), natural(repeat));
        return choices(List.<T>of(), pools.size(), chosen -> pools.get(chosen.size()))
                .map(Tuple::copyOf);
    }

    /** A null length means all the items. */
    public static <T> Generator<Tuple<T>> permutations(Iterable<? extends T> items, Number length) {
        List<T> pool = Lists.copyOf(items);
        long count = length == null ? pool.size() : length.longValue();
        Range positions = Range.of(count > pool.size() ? 0 : pool.size());
        return pick(pool, count, chosen -> Generator.from(positions).filter(position -> !chosen.contains(position)));
    }

    public static <T> Generator<Tuple<T>> combinations(Iterable<? extends T> items, long length) {
        List<T> pool = Lists.copyOf(items);
        return pick(
                pool,
                length,
                chosen -> Range.of(
                        chosen.isEmpty() ? 0 : Lists.get(chosen, -1) + 1, pool.size() - (length - chosen.size() - 1)));
    }

    public static <T> Generator<Tuple<T>> combinationsWithReplacement(Iterable<? extends T> items, long length) {
        List<T> pool = Lists.copyOf(items);
        return pick(pool, length, chosen -> Range.of(chosen.isEmpty() ? 0 : Lists.get(chosen, -1), pool.size()));
    }

    private static <T> Generator<Tuple<T>> pick(List<T> pool, long length, Function<List<Long>, Iterable<Long>> next) {
        return choices(List.of(), natural(length), next)
                .map(positions -> Tuple.copyOf(Lists.map(positions, position -> Lists.get(pool, position))));
    }

    /** Every way to extend what is chosen to the full length. */
    private static <T> Generator<List<T>> choices(List<T> chosen, long length, Function<List<T>, Iterable<T>> next) {
        if (chosen.size() == length) {
            return Generator.from(List.of(chosen));
        }
        return Generator.from(next.apply(chosen))
                .flatMap(item -> choices(Lists.concat(chosen, Collections.singleton(item)), length, next));
    }

    private static long natural(long count) {
        if (count < 0) {
            throw new IllegalArgumentException("r must be non-negative");
        }
        return count;
    }
}
