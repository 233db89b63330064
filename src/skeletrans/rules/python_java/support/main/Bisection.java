package support;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Finds where an item belongs in a sorted list: before its equals, or after them. A null end is the list's end. */
public final class Bisection {
    private Bisection() {}

    public static <T> int left(List<T> items, Object item, int start, Long end, Function<T, ?> key) {
        return search(items, start, end, other -> !Ordering.less(key.apply(other), item));
    }

    public static <T> int right(List<T> items, Object item, int start, Long end, Function<T, ?> key) {
        return search(items, start, end, other -> Ordering.less(item, key.apply(other)));
    }

    public static <T> void insertLeft(List<T> items, T item, int start, Long end, Function<T, ?> key) {
        Lists.insert(items, left(items, key.apply(item), start, end, key), item);
    }

    public static <T> void insertRight(List<T> items, T item, int start, Long end, Function<T, ?> key) {
        Lists.insert(items, right(items, key.apply(item), start, end, key), item);
    }

    private static <T> int search(List<T> items, int start, Long end, Predicate<T> comesAfter) {
        if (start < 0) {
            throw new IllegalArgumentException("lo must be non-negative");
        }
        int low = start;
        int high = end == null || end == -1 ? items.size() : Math.toIntExact(end);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (comesAfter.test(items.get(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
