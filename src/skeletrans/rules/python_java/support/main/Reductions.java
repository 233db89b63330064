package support;

import java.util.function.BiFunction;

/** Sums up items, or asks a question of them all. */
public final class Reductions {
    private Reductions() {}

    public static boolean any(Iterable<?> items) {
        return Generator.from(items).filter(Values::truthy).hasNext();
    }

    public static boolean all(Iterable<?> items) {
        return !Generator.from(items).filter(item -> !Values.truthy(item)).hasNext();
    }

    public static long countTrue(Iterable<Boolean> flags) {
        return fold(flags, 0L, (count, flag) -> flag ? count + 1 : count);
    }

    public static long sum(Iterable<Long> items) {
        return fold(items, 0L, Math::addExact);
    }

    public static double sumFloats(Iterable<Double> items) {
        return fold(items, 0.0, Double::sum);
    }

    public static <T, R> R fold(Iterable<? extends T> items, R start, BiFunction<R, T, ? extends R> combine) {
        R result = start;
        for (T item : items) {
            result = combine.apply(result, item);
        }
        return result;
    }

    public static <T> T reduce(Iterable<? extends T> items, BiFunction<T, T, ? extends T> combine) {
        Generator<T> rest = Generator.from(items);
        if (!rest.hasNext()) {
            throw new TypeError("reduce() of empty iterable with no initial value");
        }
        return fold(rest, rest.next(), combine);
    }
}
