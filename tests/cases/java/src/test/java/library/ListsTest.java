package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.EmptyStackException;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;

class ListsTest {
    @Test
    void factories() {
        assertThrows(UnsupportedOperationException.class, () -> List.of(1).add(2));
        assertThrows(NullPointerException.class, () -> List.of("a", null));
        assertThrows(UnsupportedOperationException.class, () -> Arrays.asList(1, 2).add(3));
        assertThrows(IndexOutOfBoundsException.class, () -> Collections.emptyList().get(0));
        assertThrows(UnsupportedOperationException.class, () -> Collections.unmodifiableList(new ArrayList<>(List.of(1))).remove("absent"));
        assertEquals("[null] [x, x] 1",
            Collections.singletonList(null) + " " + Collections.nCopies(2, "x") + " " + List.of(new int[] {1}).size());
        assertThrows(IllegalArgumentException.class, () -> Set.of(1, 1));
        String[] array = {"b", "a"};
        Collections.sort(Arrays.asList(array));
        assertEquals("[a, b]", Arrays.toString(array));
    }

    @Test
    void equality() {
        assertEquals("true false",
            List.of(1, 2).equals(new LinkedList<>(List.of(1, 2))) + " " + List.of(1).equals(Set.of(1)));
        assertEquals("4066 195",
            new ArrayList<>(List.of("a", "b")).hashCode() + " " + new HashSet<>(List.of("a", "b")).hashCode());
        assertEquals(0, new ArrayList<>(List.of(List.of(1))).indexOf(new ArrayList<>(List.of(1))));
        assertTrue(new HashSet<>(List.of(new ArrayList<>(List.of(1)))).contains(List.of(1)));
        assertFalse(new ArrayList<>(List.of(1L)).contains(1));
        assertTrue(new TreeSet<>(Set.of(1, 2)).equals(new HashSet<>(List.of(2, 1))));
    }

    @Test
    void editing() {
        assertThrows(NoSuchElementException.class, () -> new ArrayList<String>().iterator().next());
        assertThrows(ConcurrentModificationException.class, () -> {
            var items = new ArrayList<>(List.of(1, 2, 3));
            for (int n : items) {
                items.add(n);
            }
        });
        {
            var items = new ArrayList<>(List.of(1, 2, 3, 4, 5));
            items.subList(1, 3).clear();
            items.addAll(1, items);
            assertEquals("[1, 1, 4, 5, 4, 5]", String.valueOf(items));
        }
        {
            var items = new ArrayList<>(List.of(1, 2, 3, 4));
            items.removeAll(Set.of(2));
            items.retainAll(List.of(1, 4));
            items.replaceAll(n -> n * 2);
            assertEquals("[2, 8]", String.valueOf(items));
        }
        {
            var items = new ArrayList<>(List.of(1, 2, 3));
            for (int n : items) {
                items.set(0, n);
            }
            assertEquals("[3, 2, 3]", String.valueOf(items));
        }
        {
            var items = new ArrayList<>(List.of("a", "b"));
            var cursor = items.listIterator();
            cursor.next();
            cursor.add("x");
            cursor.next();
            cursor.set("y");
            assertEquals("[a, x, y]y", items + cursor.previous());
        }
        {
            var items = new ArrayList<>(List.of(1, 2, 3, 4));
            Collections.rotate(items, 1);
            Collections.swap(items, 0, 1);
            Collections.reverse(items);
            assertEquals("[3, 2, 4, 1]", String.valueOf(items));
        }
        {
            List<Number> items = new ArrayList<>();
            Collections.addAll(items, 1, 2.5);
            items.addAll(List.of(3L));
            assertEquals("[1, 2.5, 3]", String.valueOf(items));
        }
        {
            var items = new HashSet<>(List.of(1, 2, 3));
            items.removeIf(n -> n != 2);
            var cursor = items.iterator();
            cursor.next();
            cursor.remove();
            assertEquals("[]", String.valueOf(items));
        }
    }

    @Test
    void sorting() {
        assertEquals("[a, bb, null]",
            String.valueOf(Stream.of("bb", null, "a").sorted(Comparator.nullsLast(Comparator.comparing(String::length))).toList()));
        assertEquals("a3",
            Collections.max(List.of("a", "C")) + Collections.min(List.of(3, 1), Collections.reverseOrder()));
        assertEquals("-3 2",
            Collections.binarySearch(List.of(1, 3, 5), 4) + " " + Collections.frequency(List.of(1, 1, 2), 1));
        assertEquals("-2 -4",
            Arrays.binarySearch(new char[] {'a', 'c'}, 'b') + " " + Arrays.binarySearch(new int[] {1, 3, 5, 7}, 1, 3, 9));
        assertThrows(ClassCastException.class, () -> {
            Object[] values = {1, "a"};
            Arrays.sort(values);
        });
        {
            double[] values = {0.0, Double.NaN, -0.0, -1};
            Arrays.sort(values);
            assertEquals("[-1.0, -0.0, 0.0, NaN]", Arrays.toString(values));
        }
    }

    @Test
    void arrays() {
        assertEquals("[1, null]991",
            Arrays.toString(Arrays.copyOf(new Integer[] {1}, 2)) + Arrays.hashCode(new byte[] {1, -1}));
        assertEquals("[a][1]1",
            Arrays.toString(List.of("a").toArray(new String[0])) + Arrays.toString(List.of(1).toArray()) + List.of(1).toArray(Integer[]::new).length);
        assertEquals("true true",
            Arrays.equals(new int[] {1}, new int[] {1}) + " " + Arrays.deepEquals(new int[][] {{1}}, new int[][] {{1}}));
        assertThrows(IllegalArgumentException.class, () -> Arrays.copyOfRange(new int[2], 2, 1));
        assertThrows(ArrayIndexOutOfBoundsException.class, () -> {
            System.arraycopy(new int[1], 0, new int[1], 0, 2);
        });
        {
            byte[] bytes = new byte[3];
            Arrays.fill(bytes, 1, 3, (byte) 7);
            System.arraycopy(bytes, 1, bytes, 0, 1);
            assertEquals("[7, 7, 7]", Arrays.toString(bytes));
        }
    }

    @Test
    void queues() {
        assertThrows(NoSuchElementException.class, () -> new LinkedList<String>().remove());
        assertThrows(NullPointerException.class, () -> new ArrayDeque<String>().add(null));
        assertThrows(EmptyStackException.class, () -> new Stack<String>().pop());
        {
            Deque<Integer> deque = new ArrayDeque<>();
            for (int i = 0; i < 10; i++) {
                deque.push(i);
                deque.offer(-i);
            }
            deque.removeLast();
            assertEquals("9 [8, 7, 6, 5, 4, 3, 2, 1, 0, 0, -1, -2, -3, -4, -5, -6, -7, -8]-8", deque.pop() + " " + deque + deque.descendingIterator().next());
        }
        {
            var items = new LinkedList<>(List.of(1, 2, 3, 4, 5));
            items.add(1, null);
            items.remove(4);
            items.addFirst(0);
            items.remove(2);
            assertEquals("0 5[1, 2, 3, 5]", items.poll() + " " + items.getLast() + items);
        }
        {
            Queue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
            heap.addAll(List.of(1, 5, 3, 9, 7));
            heap.remove(5);
            assertEquals("[9, 7, 3, 1] 97", heap + " " + heap.poll() + heap.peek());
        }
        {
            var stack = new Stack<String>();
            stack.push("a");
            stack.push("b");
            assertEquals("[a, b]b2a", stack + stack.peek() + stack.search("a") + stack.get(0));
        }
    }

    @Test
    void threadSafety() throws Exception {
        {
            List<Integer> items = new CopyOnWriteArrayList<>(List.of(1, 2));
            for (int n : items) {
                items.add(n);
            }
            items.removeIf(n -> n == 1);
            assertEquals("[2, 2]", String.valueOf(items));
        }
        {
            List<Integer> items = Collections.synchronizedList(new ArrayList<>());
            Map<Integer, Integer> counts = new ConcurrentHashMap<>();
            Runnable work = () -> IntStream.range(0, 2000).forEach(n -> {
                items.add(n);
                counts.merge(n % 2, 1, Integer::sum);
            });
            var other = new Thread(work);
            other.start();
            work.run();
            other.join();
            assertEquals("4000 {0=2000, 1=2000}", items.size() + " " + counts);
        }
    }

    @Test
    void subclasses() {
        {
            List<Integer> squares = new AbstractList<>() {
                @Override
                public Integer get(int index) {
                    return index * index;
                }
                @Override
                public int size() {
                    return 3;
                }
            };
            assertEquals("[0, 1, 4] truetrue", squares + " " + squares.contains(4) + squares.equals(List.of(0, 1, 4)));
        }
        {
            Iterable<String> items = () -> List.of("a", "b").iterator();
            assertEquals("2", String.valueOf(StreamSupport.stream(items.spliterator(), false).count()));
        }
    }

    @Test
    void arraysOfBoxesChangeInPlace() {
        Integer[] boxes = {3, 1, 2};
        Arrays.sort(boxes);
        Arrays.fill(boxes, 2, 3, 9);
        Arrays.asList(boxes).set(0, 7);
        assertEquals("[7, 2, 9]2", Arrays.toString(boxes) + Arrays.binarySearch(boxes, 9));
    }
}
