package support;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Mutable sets that keep the order of insertion. */
public final class Sets {
    private Sets() {}

    @SafeVarargs
    public static <T> Set<T> of(T... items) {
        return copyOf(Lists.of(items));
    }

    public static <T> Set<T> copyOf(Iterable<? extends T> items) {
        Set<T> set = new LinkedHashSet<>();
        addAll(set, items);
        return set;
    }

    public static <T, R> Set<R> map(Iterable<T> items, Function<? super T, ? extends R> function) {
        return copyOf(Lists.map(items, function));
    }

    /** Finds a number in any of its forms: 1, 1.0 or true. */
    public static boolean contains(Set<?> set, Object item) {
        return Equality.hasMember(set, item);
    }

    public static <T> void add(Set<T> set, T item) {
        set.add(Equality.keyIn(set, item));
    }

    public static <T> void addAll(Set<T> set, Iterable<? extends T> items) {
        items.forEach(item -> add(set, item));
    }

    public static boolean discard(Set<?> set, Object item) {
        return set.remove(Equality.keyIn(set, item));
    }

    public static void remove(Set<?> set, Object item) {
        if (!discard(set, item)) {
            throw new KeyError(item);
        }
    }

    public static void removeAll(Set<?> set, Iterable<?> items) {
        Lists.copyOf(items).forEach(item -> discard(set, item));
    }

    public static void retainAll(Set<?> set, Iterable<?> items) {
        Set<?> others = items instanceof Set<?> ready ? ready : copyOf(items);
        set.removeIf(item -> !contains(others, item));
    }

    public static <T> void toggleAll(Set<T> set, Iterable<? extends T> items) {
        for (T item : copyOf(items)) {
            if (!discard(set, item)) {
                set.add(item);
            }
        }
    }

    public static <T> T pop(Set<T> set) {
        if (set.isEmpty()) {
            throw new KeyError("pop from an empty set");
        }
        T item = set.iterator().next();
        set.remove(item);
        return item;
    }

    @SafeVarargs
    public static <T> Set<T> union(Set<? extends T> set, Iterable<? extends T>... others) {
        return combine(set, others, Sets::addAll);
    }

    public static <T> Set<T> intersection(Set<T> set, Iterable<?>... others) {
        return combine(set, others, Sets::retainAll);
    }

    public static <T> Set<T> difference(Set<T> set, Iterable<?>... others) {
        return combine(set, others, Sets::removeAll);
    }

    private static <T, I> Set<T> combine(Set<? extends T> set, I[] others, BiConsumer<Set<T>, I> update) {
        Set<T> result = new LinkedHashSet<>(set);
        for (I other : others) {
            update.accept(result, other);
        }
        return result;
    }

    public static <T> Set<T> symmetricDifference(Set<? extends T> set, Iterable<? extends T> other) {
        Set<T> result = new LinkedHashSet<>(set);
        toggleAll(result, other);
        return result;
    }

    public static boolean isSubset(Set<?> set, Iterable<?> other) {
        return difference(set, other).isEmpty();
    }

    public static boolean isSuperset(Set<?> set, Iterable<?> other) {
        return Lists.copyOf(other).stream().allMatch(item -> contains(set, item));
    }

    public static boolean isDisjoint(Set<?> set, Iterable<?> other) {
        return Lists.copyOf(other).stream().noneMatch(item -> contains(set, item));
    }
}
