package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubclassesTest {
    static class LowerKeys extends HashMap<String, Integer> {
        @Override
        public Integer put(String key, Integer value) {
            super.put(key.toLowerCase(), value);
            return null;
        }

        @Override
        public boolean containsKey(Object key) {
            return super.containsKey(key.toString().toLowerCase());
        }
    }

    static class NoBlanks extends ArrayList<String> {
        NoBlanks(Collection<String> initial) {
            super(initial);
        }

        @Override
        public boolean add(String text) {
            return !text.isBlank() && super.add(text);
        }

        @Override
        public String get(int index) {
            return super.get(index % size());
        }
    }

    static class Tags extends HashSet<String> {
        Tags() {
            add("first");
        }
    }

    static class Below extends AbstractSet<Integer> {
        private final int limit;

        Below(int limit) {
            this.limit = limit;
        }

        @Override
        public Iterator<Integer> iterator() {
            return IntStream.range(0, limit).iterator();
        }

        @Override
        public int size() {
            return limit;
        }
    }

    static class Pair implements Map.Entry<String, Integer> {
        @Override
        public String getKey() {
            return "k";
        }

        @Override
        public Integer getValue() {
            return 1;
        }

        @Override
        public Integer setValue(Integer value) {
            throw new UnsupportedOperationException();
        }
    }

    static class OnePair extends AbstractMap<String, Integer> {
        @Override
        public Set<Map.Entry<String, Integer>> entrySet() {
            return Collections.singleton(new Pair());
        }
    }

    static class Forwarding<K, V> implements Map<K, V> {
        private final Map<K, V> inner = new HashMap<>();

        public int size() {
            return inner.size();
        }

        public boolean isEmpty() {
            return inner.isEmpty();
        }

        public boolean containsKey(Object key) {
            return inner.containsKey(key);
        }

        public boolean containsValue(Object value) {
            return inner.containsValue(value);
        }

        public V get(Object key) {
            return inner.get(key);
        }

        public V put(K key, V value) {
            return inner.put(key, value);
        }

        public V remove(Object key) {
            return inner.remove(key);
        }

        public void putAll(Map<? extends K, ? extends V> other) {
            inner.putAll(other);
        }

        public void clear() {
            inner.clear();
        }

        public Set<K> keySet() {
            return inner.keySet();
        }

        public Collection<V> values() {
            return inner.values();
        }

        public Set<Entry<K, V>> entrySet() {
            return inner.entrySet();
        }
    }

    static class Half extends Number {
        @Override
        public int intValue() {
            return 0;
        }

        @Override
        public long longValue() {
            return 0;
        }

        @Override
        public float floatValue() {
            return 0.5f;
        }

        @Override
        public double doubleValue() {
            return 0.5;
        }
    }

    static class Stars implements CharSequence {
        @Override
        public int length() {
            return 2;
        }

        @Override
        public char charAt(int index) {
            return '*';
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return toString().substring(start, end);
        }

        @Override
        public String toString() {
            return "**";
        }
    }

    static class ByLength implements Comparator<String> {
        @Override
        public int compare(String left, String right) {
            return left.length() - right.length();
        }
    }

    static class Located extends IllegalStateException {
        Located(Throwable cause) {
            super(cause);
        }

        @Override
        public String getMessage() {
            return "line 3: " + super.getMessage();
        }

        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }

    enum Size { SMALL, EXTRA_LARGE, medium }

    enum Coin {
        PENNY(1), DIME(10);

        final int cents;

        Coin(int cents) {
            this.cents = cents;
        }
    }

    private static <E extends Enum<E>> String describe(Class<E> type, String name) {
        return Enum.valueOf(type, name).ordinal() + "/" + type.getEnumConstants().length + EnumSet.allOf(type);
    }

    private static <T extends Comparable<? super T>> T largest(Collection<? extends T> items) {
        return Collections.max(items);
    }

    @Test
    void hashMapOverridesReachTheirBase() {
        Map<String, Integer> map = new LowerKeys();
        map.put("A", 1);
        map.putAll(Map.of("B", 2));
        assertEquals("{a=1, B=2}", map.toString());
        assertTrue(map.containsKey("A"));
    }

    @Test
    void arrayListOverridesAreCalledThroughTheInterface() {
        List<String> list = new NoBlanks(List.of("a"));
        assertFalse(list.add(" "));
        list.add("b");
        assertEquals("b", list.get(3));
        assertEquals(List.of("a", "b"), list);
    }

    @Test
    void setsOfOtherClassesAreEqual() {
        assertEquals(Set.of("first"), new Tags());
        assertEquals(new Below(2), Set.of(1, 0));
        assertEquals("[0, 1]", new Below(2).toString());
    }

    @Test
    void anAbstractMapNeedsOnlyItsEntries() {
        assertEquals(1, new OnePair().get("k"));
        assertEquals("{k=1}", new OnePair().toString());
        assertThrows(UnsupportedOperationException.class, () -> new OnePair().put("a", 2));
    }

    @Test
    void aMapInheritsDefaultMethods() {
        Forwarding<String, Integer> map = new Forwarding<>();
        map.merge("a", 1, Integer::sum);
        map.merge("a", 2, Integer::sum);
        assertEquals(Map.of("a", 3), new HashMap<>(map));
        assertNull(map.getOrDefault("b", null));
    }

    @Test
    void aNumberOfOurOwn() {
        Object half = new Half();
        assertTrue(half instanceof Number);
        assertEquals(0, new Half().byteValue());
    }

    @Test
    void aCharSequenceOfOurOwn() {
        assertEquals("a**", new StringBuilder("a").append(new Stars()).toString());
        assertTrue("x**".contains(new Stars()));
    }

    @Test
    void aComparatorClass() {
        Set<String> words = new TreeSet<>(new ByLength().reversed());
        Collections.addAll(words, "a", "bb", "c");
        assertEquals("[bb, a]", words.toString());
        assertEquals("c", largest(new LinkedList<>(List.of("a", "c"))));
    }

    @Test
    void anExceptionBuildsOnItsMessage() {
        assertEquals("library.SubclassesTest$Located: line 3: java.lang.Error", new Located(new Error()).toString());
    }

    @Test
    void aRiggedRandom() {
        Random rigged = new Random() {
            @Override
            public int nextInt(int bound) {
                return bound - 1;
            }
        };
        assertEquals(5, rigged.nextInt(6));
    }

    @Test
    void bothKindsOfEnum() {
        assertEquals("2/3[SMALL, EXTRA_LARGE, medium]", describe(Size.class, "medium"));
        assertEquals("1/2[PENNY, DIME]", describe(Coin.class, "DIME"));
        Map<Coin, Size> sizes = new EnumMap<>(Map.of(Coin.DIME, Size.SMALL, Coin.PENNY, Size.EXTRA_LARGE));
        assertEquals("{PENNY=EXTRA_LARGE, DIME=SMALL}", sizes.toString());
        assertTrue(Size.SMALL.getClass() == Size.class);
    }

    @Test
    void aLambdaCloses() throws Exception {
        List<String> events = new ArrayList<>();
        try (AutoCloseable resource = () -> events.add("closed")) {
            events.add("open");
        }
        assertEquals(List.of("open", "closed"), events);
    }
}
