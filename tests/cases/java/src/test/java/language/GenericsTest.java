package language;

import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;

class GenericsTest {
    interface Reader<T, E extends Exception> {
        Reader<?, RuntimeException> PLAIN = text -> text;

        T read(String text) throws E;
    }

    abstract static class Builder<B extends Builder<B>> {
        String name = "";

        @SuppressWarnings("unchecked")
        B named(String name) {
            this.name = name;
            return (B) this;
        }
    }

    static class Fancy extends Builder<Fancy> {
        int size() {
            return name.length();
        }
    }

    static class Cell<T> implements Iterable<T> {
        private T value;

        Cell(T value) {
            this.value = value;
        }

        <R> Cell(R seed, Function<R, T> make) {
            this(make.apply(seed));
        }

        static <T> Cell<T> empty() {
            return new Cell<>(null);
        }

        T getValue() {
            return value;
        }

        void setValue(T value) {
            this.value = value;
        }

        <R> Cell<R> map(Function<? super T, ? extends R> change) {
            return new Cell<>(change.apply(value));
        }

        @Override
        public Iterator<T> iterator() {
            return Collections.singletonList(value).iterator();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cell && Objects.equals(value, ((Cell<?>) other).value);
        }

        @Override
        public int hashCode() {
            return Objects.hashCode(value);
        }

        class Cursor {
            T peek() {
                return value;
            }
        }
    }

    static <T extends Comparable<? super T>> T largest(Collection<? extends T> items) {
        T best = null;
        for (T item : items) {
            if (best == null || item.compareTo(best) > 0) {
                best = item;
            }
        }
        return best;
    }

    static class Settings {
        protected boolean strict;

        @SuppressWarnings("unchecked")
        <T extends Settings> T strictly() {
            strict = true;
            return (T) this;
        }
    }

    static class XmlSettings extends Settings {
        static final XmlSettings STRICT = new XmlSettings().strictly();

        @Override
        @SuppressWarnings("unchecked")
        XmlSettings strictly() {
            return super.strictly();
        }
    }

    @Test
    void plainMethodOverridesAGenericOne() {
        assertTrue(XmlSettings.STRICT.strict);
    }

    static double sum(Cell<? extends Number> a, Cell<? extends Number> b) {
        return a.getValue().doubleValue() + b.getValue().doubleValue();
    }

    static String nameOf(Builder<?> builder) {
        return builder.named(builder.name + "!").name;
    }

    static <T> String twice(Cell<T> cell) {
        return "" + cell.getValue() + cell.getValue();
    }

    @SuppressWarnings("unchecked")
    static <T> T[] pair(T first, T second) {
        T[] both = (T[]) new Object[2];
        both[0] = first;
        both[1] = second;
        return both;
    }

    @Test
    void boundsOnBoxesAndStrings() {
        assertEquals(7, largest(List.of(3, 7, 5)));
        assertEquals("a", largest(List.of("B", "a")));
        assertNull(largest(new ArrayList<Integer>()));
    }

    @Test
    void wildcardsOfOwnTypes() throws Exception {
        assertEquals(3.5, sum(new Cell<>(1), new Cell<>(2.5)));
        assertEquals("x!", nameOf(new Fancy().named("x")));
        Map<String, Reader<?, ?>> readers = new HashMap<>();
        Reader<Integer, NumberFormatException> numbers = Integer::valueOf;
        readers.put("n", numbers);
        readers.put("s", Reader.PLAIN);
        assertEquals(12, readers.get("n").read("12"));
        assertEquals("12", readers.get("s").read("12"));
    }

    @Test
    @SuppressWarnings("unchecked")
    void uncheckedCastOfAnInterface() {
        assertEquals("a", ((Reader<String, RuntimeException>) Reader.PLAIN).read("a"));
    }

    @Test
    void arraysOfBoxesAreShared() {
        Integer[] numbers = {2, 1};
        Arrays.sort(numbers);
        assertEquals(1, numbers[0]);
        Arrays.fill(numbers, 7);
        assertEquals(7, numbers[1]);
    }

    @Test
    void selfTypes() {
        assertEquals(3, new Fancy().named("abc").size());
    }

    @Test
    void nullIsAValueOfEveryArgument() {
        Cell<Integer> cell = Cell.empty();
        assertNull(cell.getValue());
        cell.setValue(4);
        assertEquals(new Cell<>("4"), cell.map(String::valueOf));
        assertNotEquals(cell, new Cell<>(4L));
        assertEquals(4, cell.new Cursor().peek());
    }

    @Test
    void genericConstructor() {
        assertEquals(3, new Cell<Integer>("abc", String::length).getValue());
    }

    @Test
    void capturedWildcardReachesGenericMethod() {
        Cell<?> cell = new Cell<>(5);
        assertEquals("55", twice(cell));
    }

    @Test
    @SuppressWarnings({"rawtypes", "unchecked"})
    void rawTypes() {
        Cell raw = new Cell("a");
        raw.setValue("b");
        List list = new ArrayList();
        list.add(raw.getValue());
        List<String> typed = list;
        assertEquals("b", typed.get(0));
        for (Object item : raw) {
            assertEquals("b", item);
        }
        Object[] both = pair("x", "y");
        assertEquals("y", both[1]);
    }
}
