package support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** A lazy sequence that can be read once. */
public final class Generator<T> implements Iterator<T>, Iterable<T> {
    /** Hands over the next item and answers true, or answers false at the end. */
    @FunctionalInterface
    public interface Step<T> {
        boolean advance(Consumer<T> receiver);

        default void close() {}

        /** Throws the error where the source is paused. True if the source caught it, and ended. */
        default boolean swallows(RuntimeException error) {
            return false;
        }
    }

    /** Where the body of a generator function sends its items. */
    @FunctionalInterface
    public interface Output<T> {
        void emit(T item);

        default void emitAll(Iterable<? extends T> items) {
            items.forEach(this::emit);
        }
    }

    private final Step<T> step;
    private T pending;
    private boolean hasPending;
    private boolean finished;

    public Generator(Step<T> step) {
        this.step = step;
    }

    /** Runs a generator function, only as far as its items are asked for. */
    public static <T> Generator<T> of(Consumer<Output<T>> body) {
        return Coroutine.start(body);
    }

    /** A list is read by position, so it may change meanwhile. */
    public static <T> Generator<T> from(Iterable<? extends T> items) {
        if (items instanceof Generator) {
            return Values.cast(items);
        } else if (items instanceof ArrayList<? extends T> list) {
            int[] next = {0};
            return new Generator<>(receiver -> next[0] < list.size() && give(receiver, list.get(next[0]++)));
        }
        Iterator<? extends T> source = items.iterator();
        return new Generator<>(receiver -> source.hasNext() && give(receiver, source.next()));
    }

    /** Ends a step that has an item. */
    public static <T> boolean give(Consumer<T> receiver, T item) {
        receiver.accept(item);
        return true;
    }

    @Override
    public boolean hasNext() {
        if (!hasPending && !finished) {
            finished = true; // It stays so if the step throws.
            hasPending = step.advance(item -> pending = item);
            finished = !hasPending;
        }
        return hasPending;
    }

    @Override
    public T next() {
        T item = peek();
        hasPending = false;
        return item;
    }

    /** The next item, which stays the next. */
    public T peek() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return pending;
    }

    @Override
    public Iterator<T> iterator() {
        return this;
    }

    public void close() {
        hasPending = false;
        finished = true;
        step.close();
    }

    /** For a generator that is a context manager: throws the error at its `emit`. False if it comes back out. */
    public boolean swallows(RuntimeException error) {
        finished = true;
        return step.swallows(error);
    }

    public Generator<T> filter(Predicate<? super T> condition) {
        return new Generator<>(receiver -> {
            for (T item : this) {
                if (condition.test(item)) {
                    return give(receiver, item);
                }
            }
            return false;
        });
    }

    public <R> Generator<R> map(Function<? super T, ? extends R> function) {
        return new Generator<R>(receiver -> hasNext() && give(receiver, function.apply(next())));
    }

    public <R> Generator<R> flatMap(Function<? super T, ? extends Iterable<? extends R>> function) {
        Ref<Iterator<? extends R>> part = new Ref<>(Collections.emptyIterator());
        return new Generator<R>(receiver -> {
            while (!part.value.hasNext()) {
                if (!hasNext()) {
                    return false;
                }
                part.value = function.apply(next()).iterator();
            }
            return give(receiver, part.value.next());
        });
    }

    public List<T> toList() {
        return Lists.copyOf(this);
    }

    public Set<T> toSet() {
        return Sets.copyOf(this);
    }

    public <K, V> Map<K, V> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends V> value) {
        Map<K, V> map = new LinkedHashMap<>();
        forEach(item -> Maps.put(map, key.apply(item), value.apply(item)));
        return map;
    }
}
