package support;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** A list as a binary heap with its least item first. Items land where Python's heapq puts them. */
public final class Heaps {
    private Heaps() {}

    public static <T> void push(List<T> heap, T item) {
        heap.add(item);
        raise(heap, heap.size() - 1, 0);
    }

    public static <T> T pop(List<T> heap) {
        T last = heap.remove(Slice.position(-1, heap.size(), ""));
        return heap.isEmpty() ? last : replace(heap, last);
    }

    /** Pops, then pushes. */
    public static <T> T replace(List<T> heap, T item) {
        T least = heap.set(Slice.position(0, heap.size(), ""), item);
        sink(heap, 0);
        return least;
    }

    public static <T> T pushPop(List<T> heap, T item) {
        return !heap.isEmpty() && Ordering.less(heap.get(0), item) ? replace(heap, item) : item;
    }

    public static void heapify(List<?> items) {
        for (int parent = items.size() / 2 - 1; parent >= 0; parent--) {
            sink(items, parent);
        }
    }

    /** Moves the item all the way down along the lesser children, and then back up to its place. */
    private static void sink(List<?> heap, int top) {
        int at = top;
        for (int child = 2 * at + 1; child < heap.size(); at = child, child = 2 * at + 1) {
            child += child + 1 < heap.size() && !Ordering.less(heap.get(child), heap.get(child + 1)) ? 1 : 0;
            Collections.swap(heap, at, child);
        }
        raise(heap, at, top);
    }

    private static void raise(List<?> heap, int from, int top) {
        for (int at = from; at > top && Ordering.less(heap.get(at), heap.get((at - 1) / 2)); at = (at - 1) / 2) {
            Collections.swap(heap, at, (at - 1) / 2);
        }
    }

    /** Merges sorted sources lazily. Of equal items, those of an earlier source come first. */
    public static <T> Generator<T> merge(
            Iterable<? extends Iterable<? extends T>> sources, Function<T, ?> key, boolean reverse) {
        List<Generator<T>> readers = Iterators.readers(sources);
        Function<Generator<T>, ?> head = reader -> key.apply(reader.peek());
        return new Generator<>(receiver -> {
            readers.removeIf(reader -> !reader.hasNext());
            return !readers.isEmpty()
                    && Generator.give(
                            receiver, (reverse ? Sorting.maxBy(readers, head) : Sorting.minBy(readers, head)).next());
        });
    }
}
