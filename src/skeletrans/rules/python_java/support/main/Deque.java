package support;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A sequence that grows and shrinks quickly at both ends. Unlike an ArrayDeque it has positions, and may hold nulls. */
public class Deque<T> extends DistinctSequence<T> {
    private final Long maxLength;
    private Object[] ring = new Object[8];
    private int head;
    private int size;

    public Deque() {
        this(List.of(), null);
    }

    /** Once it has its greatest length, if that is not null, each new item pushes one out at the other end. */
    public Deque(Iterable<? extends T> items, Long maxLength) {
        if (maxLength != null && maxLength < 0) {
            throw new IllegalArgumentException("maxlen must be non-negative");
        }
        this.maxLength = maxLength;
        items.forEach(this::add);
    }

    public Long maxLength() {
        return maxLength;
    }

    public Deque<T> copy() {
        return new Deque<>(this, maxLength);
    }

    private int slot(int index) {
        return Math.floorMod(head + index, ring.length);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public T get(int index) {
        return Values.cast(ring[slot(Objects.checkIndex(index, size))]);
    }

    @Override
    public T set(int index, T item) {
        T old = get(index);
        ring[slot(index)] = item;
        return old;
    }

    @Override
    public void add(int index, T item) {
        if (size == ring.length) {
            ring = Arrays.copyOf(toArray(), 2 * size);
            head = 0;
        }
        head = index == 0 ? slot(-1) : head;
        for (int i = size; index > 0 && i > index; i--) {
            ring[slot(i)] = ring[slot(i - 1)];
        }
        ring[slot(index)] = item;
        size++;
        modCount++;
        if (maxLength != null && size > maxLength) {
            remove(index == 0 ? size - 1 : 0);
        }
    }

    @Override
    public T remove(int index) {
        T old = set(index, null);
        for (int i = index; index > 0 && i < size - 1; i++) {
            ring[slot(i)] = ring[slot(i + 1)];
        }
        head = index == 0 ? slot(1) : head;
        size--;
        modCount++;
        return old;
    }

    public void insert(long index, T item) {
        if (maxLength != null && size == maxLength) {
            throw new IndexOutOfBoundsException("deque already at its maximum size");
        }
        Lists.insert(this, index, item);
    }

    public void extendFirst(Iterable<? extends T> items) {
        Lists.<T>copyOf(items).forEach(item -> add(0, item));
    }

    public T popFirst() {
        return pop(0);
    }

    public T popLast() {
        return pop(size - 1);
    }

    private T pop(int index) {
        if (isEmpty()) {
            throw new IndexOutOfBoundsException("pop from an empty deque");
        }
        return remove(index);
    }

    /** Moves items from the end to the front, or the other way if the count is negative. */
    public void rotate(long count) {
        for (long left = isEmpty() ? 0 : count % size; left != 0; left -= Long.signum(left)) {
            T item = left > 0 ? popLast() : popFirst();
            add(left > 0 ? 0 : size, item);
        }
    }

    @Override
    public String repr() {
        return Reprs.items("deque([", this, maxLength == null ? "])" : "], maxlen=" + maxLength + ")");
    }
}
