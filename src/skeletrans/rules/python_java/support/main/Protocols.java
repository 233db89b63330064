package support;

import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Supplier;

/** What Python does with a class's special methods and decorators. */
public final class Protocols {
    private Protocols() {}

    /** The items of a function that throws a NoSuchElementException when it has no more. */
    public static <T> Generator<T> advancing(Supplier<? extends T> next) {
        return new Generator<T>(receiver -> {
            try {
                return Generator.give(receiver, next.get());
            } catch (NoSuchElementException end) {
                return false;
            }
        });
    }

    /** The items at 0, 1, 2 and so on, until an index is out of range. */
    public static <T> Generator<T> indexing(Function<Long, ? extends T> itemAt) {
        long[] next = {0};
        return new Generator<T>(receiver -> {
            try {
                return Generator.give(receiver, itemAt.apply(next[0]++));
            } catch (IndexOutOfBoundsException end) {
                return false;
            }
        });
    }

    /** The items of each run in turn. A run is only made when its first item is wanted. */
    @SafeVarargs
    public static <T> Generator<T> lazily(Supplier<Iterable<T>>... runs) {
        return Generator.from(List.of(runs)).flatMap(Supplier::get);
    }

    public static boolean contains(Iterable<?> items, Object item) {
        return Containers.contains(items, item);
    }

    /** Unlike computeIfAbsent, it lets the function call itself, and return null. */
    public static <T> T cached(Map<? super List<?>, ? super T> cache, List<?> key, Supplier<T> function) {
        if (!cache.containsKey(key)) {
            cache.put(key, function.get());
        }
        return Values.cast(cache.get(key));
    }

    /** Lets any exception be thrown without a declaration. */
    public static RuntimeException unchecked(Object error) {
        if (error instanceof Error fatal) {
            throw fatal;
        }
        return error instanceof RuntimeException ordinary ? ordinary : new TypeError("exceptions must derive from BaseException");
    }
}
