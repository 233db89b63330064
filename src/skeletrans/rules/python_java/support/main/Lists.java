package support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Mutable lists with Python's indexes and slices. */
public final class Lists {
    private Lists() {}

    @SafeVarargs
    public static <T> List<T> of(T... items) {
        // Java passes a lone null as the array itself.
        return new ArrayList<>(items == null ? Collections.singletonList(null) : Arrays.asList(items));
    }

    public static <T> List<T> copyOf(Iterable<? extends T> items) {
        if (items instanceof Collection<? extends T> collection) {
            return new ArrayList<>(collection);
        }
        List<T> copy = new ArrayList<>();
        items.forEach(copy::add);
        return copy;
    }

    @SafeVarargs
    public static <T> List<T> concat(Iterable<? extends T>... parts) {
        List<T> whole = new ArrayList<>();
        for (Iterable<? extends T> part : parts) {
            part.forEach(whole::add);
        }
        return whole;
    }

    public static <T> void extend(List<T> list, Iterable<? extends T> items) {
        if (items instanceof Collection<? extends T> collection) {
            list.addAll(collection);
        } else {
            items.forEach(list::add);
        }
    }

    public static <T, R> List<R> map(Iterable<T> items, Function<? super T, ? extends R> function) {
        List<R> results = new ArrayList<>();
        items.forEach(item -> results.add(function.apply(item)));
        return results;
    }

    public static <T> List<T> repeat(List<? extends T> items, long times) {
        List<T> repeated = new ArrayList<>();
        for (long i = 0; i < times && !items.isEmpty(); i++) {
            repeated.addAll(items);
        }
        return repeated;
    }

    public static <T> List<T> unpack(Iterable<T> items, int count) {
        List<T> taken = new ArrayList<>(count);
        for (T item : items) {
            if (taken.size() == count) {
                throw new IllegalArgumentException("too many values to unpack (expected " + count + ")");
            }
            taken.add(item);
        }
        return requireSize(taken, count, "");
    }

    public static <T> List<T> unpackAtLeast(Iterable<T> items, int count) {
        return requireSize(copyOf(items), count, "at least ");
    }

    private static <T> List<T> requireSize(List<T> items, int count, String qualifier) {
        if (items.size() < count) {
            throw new IllegalArgumentException(
                    "not enough values to unpack (expected " + qualifier + count + ", got " + items.size() + ")");
        }
        return items;
    }

    public static <T> T get(List<T> list, long index) {
        return list.get(Slice.position(index, list.size(), list instanceof Tuple ? "tuple" : "list"));
    }

    public static <T> void set(List<T> list, long index, T item) {
        list.set(Slice.position(index, list.size(), "list assignment"), item);
    }

    public static void delete(List<?> list, long index) {
        list.remove(Slice.position(index, list.size(), "list assignment"));
    }

    public static <T> void insert(List<T> list, long index, T item) {
        list.add(Slice.of(list.size(), index, null, null).start(), item);
    }

    public static <T> T pop(List<T> list) {
        return pop(list, -1);
    }

    public static <T> T pop(List<T> list, long index) {
        if (list.isEmpty()) {
            throw new IndexOutOfBoundsException("pop from empty list");
        }
        return list.remove(Slice.position(index, list.size(), "pop"));
    }

    public static void remove(List<?> list, Object item) {
        int position = find(list, item, Slice.of(list.size(), null, null, null));
        if (position < 0) {
            throw new IllegalArgumentException("list.remove(x): x not in list");
        }
        list.remove(position);
    }

    public static int index(List<?> list, Object item) {
        return index(list, item, null, null);
    }

    public static int index(List<?> list, Object item, Number start, Number stop) {
        int position = find(list, item, Slice.of(list.size(), start, stop, null));
        if (position < 0) {
            throw new IllegalArgumentException(
                    list instanceof Tuple ? "tuple.index(x): x not in tuple" : Values.repr(item) + " is not in list");
        }
        return position;
    }

    private static int find(List<?> list, Object item, Slice within) {
        for (int i = within.start(); i < within.end(); i++) {
            if (Equality.matches(list.get(i), item)) {
                return i;
            }
        }
        return -1;
    }

    public static long count(List<?> list, Object item) {
        return list.stream().filter(other -> Equality.matches(other, item)).count();
    }

    public static <T> List<T> slice(List<T> list, Number start, Number stop) {
        return slice(list, start, stop, null);
    }

    public static <T> List<T> slice(List<T> list, Number start, Number stop, Number step) {
        Slice slice = Slice.of(list.size(), start, stop, step);
        List<T> picked = new ArrayList<>(slice.count());
        for (int i = 0; i < slice.count(); i++) {
            picked.add(list.get(slice.at(i)));
        }
        return picked;
    }

    public static <T> void setSlice(List<T> list, Number start, Number stop, Iterable<? extends T> items) {
        setSlice(list, start, stop, null, items);
    }

    public static <T> void setSlice(List<T> list, Number start, Number stop, Number step, Iterable<? extends T> items) {
        List<T> replacement = copyOf(items);
        Slice slice = Slice.of(list.size(), start, stop, step);
        if (slice.count() == replacement.size()) {
            for (int i = 0; i < slice.count(); i++) {
                list.set(slice.at(i), replacement.get(i));
            }
        } else if (slice.step() == 1) {
            list.subList(slice.start(), slice.end()).clear();
            list.addAll(slice.start(), replacement);
        } else {
            throw new IllegalArgumentException("attempt to assign sequence of size " + replacement.size()
                    + " to extended slice of size " + slice.count());
        }
    }

    public static <T> void deleteSlice(List<T> list, Number start, Number stop, Number step) {
        Slice slice = Slice.of(list.size(), start, stop, step);
        if (slice.count() == 0) {
            return;
        }
        int first = Math.min(slice.start(), slice.at(slice.count() - 1));
        int last = Math.max(slice.start(), slice.at(slice.count() - 1));
        int kept = first;
        for (int i = first; i <= last; i++) {
            if ((i - first) % slice.step() != 0) {
                list.set(kept++, list.get(i));
            }
        }
        list.subList(kept, last + 1).clear();
    }

    /** No items if the count is negative. */
    public static <T> List<T> first(long count, List<T> list) {
        return slice(list, null, Math.max(count, 0));
    }
}
