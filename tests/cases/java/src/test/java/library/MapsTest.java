package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.StringReader;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class MapsTest {
    @Test
    void iterationOrder() {
        assertEquals("[3, 1, 2]", String.valueOf(new LinkedHashSet<>(List.of(3, 1, 3, 2))));
        {
            Map<String, Integer> map = new HashMap<>();
            for (String word : "the quick brown fox jumps over a lazy dog and runs far away from here".split(" ")) {
                map.put(word, word.length());
            }
            assertEquals("[over, here, a, quick, away, lazy, jumps, brown, fox, the, and, far, from, dog, runs]", String.valueOf(map.keySet()));
        }
        {
            Map<Integer, Integer> map = new HashMap<>();
            map.put(1, 0);
            map.put(17, 0);
            map.merge(33, 0, Integer::sum);
            assertEquals("{33=0, 1=0, 17=0} {33=0, 1=0, 17=0}", map + " " + new HashMap<>(map));
        }
        {
            Map<String, Integer> map = new LinkedHashMap<>();
            map.put("z", 1);
            map.put("a", 2);
            map.remove("z");
            map.put("z", 3);
            map.put("a", 4);
            assertEquals("{a=4, z=3}", String.valueOf(map));
        }
        {
            Map<Integer, Integer> cache = new LinkedHashMap<>(4, 0.75f, true) {
                @Override
                protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
                    return size() > 2;
                }
            };
            cache.put(1, 1);
            cache.put(2, 2);
            cache.get(1);
            cache.put(3, 3);
            assertEquals("{1=1, 3=3}", String.valueOf(cache));
        }
    }

    @Test
    void views() {
        assertThrows(UnsupportedOperationException.class, () -> Map.of("a", 1).put("b", 2));
        assertThrows(UnsupportedOperationException.class, () -> Collections.unmodifiableMap(new HashMap<>(Map.of("a", 1))).entrySet().iterator().next().setValue(2));
        assertEquals("true 96",
            Map.of("a", List.of(1)).equals(new TreeMap<>(Map.of("a", Arrays.asList(1)))) + " " + Map.of("a", 1).hashCode());
        assertEquals("[b, a]",
            String.valueOf(Map.of("a", 2, "b", 1).entrySet().stream().sorted(Map.Entry.comparingByValue()).map(Map.Entry::getKey).toList()));
        assertThrows(ConcurrentModificationException.class, () -> {
            Map<String, Integer> map = new HashMap<>(Map.of("a", 1, "b", 2));
            for (String key : map.keySet()) {
                map.remove(key);
            }
        });
        {
            Map<String, Integer> map = new HashMap<>(Map.of("a", 1, "b", 2, "c", 3));
            map.keySet().remove("a");
            map.values().removeIf(n -> n == 2);
            map.entrySet().forEach(entry -> entry.setValue(9));
            assertEquals("{c=9}", String.valueOf(map));
        }
        {
            Map<String, ? extends Number> map = Map.of("a", 1);
            assertEquals("1.0 true", map.get("a").doubleValue() + " " + map.entrySet().contains(Map.entry("a", 1)));
        }
    }

    @Test
    void computing() {
        assertThrows(NullPointerException.class, () -> new ConcurrentHashMap<String, String>().put("a", null));
        {
            Map<String, List<Integer>> map = new TreeMap<>();
            map.computeIfAbsent("a", key -> new ArrayList<>()).add(1);
            map.computeIfAbsent("b", key -> null);
            assertEquals("{a=[1]}", String.valueOf(map));
        }
        {
            Map<String, Integer> map = new HashMap<>();
            map.put("a", null);
            map.putIfAbsent("a", 1);
            map.compute("b", (key, old) -> 2);
            map.computeIfPresent("b", (key, old) -> null);
            assertEquals("{a=1} truefalse", map + " " + map.replace("a", 1, 5) + map.remove("a", 1));
        }
    }

    @Test
    void sortedMaps() {
        assertThrows(IllegalArgumentException.class, () -> new TreeMap<Integer, String>().headMap(3).put(4, "d"));
        assertThrows(NoSuchElementException.class, () -> new TreeMap<String, String>().firstKey());
        assertThrows(NullPointerException.class, () -> new TreeSet<String>().add(null));
        {
            var map = new TreeMap<>(Map.of(1, "a", 3, "c", 5, "e"));
            assertEquals("3 5=e {1=a, 3=c}{1=a}null", map.floorKey(4) + " " + map.higherEntry(3) + " " + map.headMap(5) + map.descendingMap().tailMap(3, false) + map.lowerKey(1));
        }
        {
            var map = new TreeMap<>(Map.of(1, "a", 3, "c", 5, "e"));
            map.subMap(2, 5).clear();
            assertEquals("1=a {5=e}[5]", map.pollFirstEntry() + " " + map + map.descendingKeySet());
        }
        {
            var set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            set.addAll(List.of("b", "A", "B"));
            assertEquals("[A, b] true[b, A]b", set + " " + set.contains("a") + set.descendingSet() + set.ceiling("aa"));
        }
    }

    @Test
    void enumKeys() {
        assertEquals("[UP, UNNECESSARY] [UP, FLOOR]",
            EnumSet.complementOf(EnumSet.range(RoundingMode.DOWN, RoundingMode.HALF_EVEN)) + " " + EnumSet.of(RoundingMode.FLOOR, RoundingMode.UP));
        Map<RoundingMode, Integer> map = new EnumMap<>(RoundingMode.class);
        map.put(RoundingMode.HALF_UP, 1);
        map.put(RoundingMode.UP, 2);
        assertEquals("{UP=2, HALF_UP=1}", String.valueOf(map));
    }

    @Test
    void properties() throws Exception {
        var defaults = new Properties();
        defaults.setProperty("d", "1");
        var settings = new Properties(defaults);
        settings.load(new StringReader("# note\na = b\\\n  c\nk\\ y:\\u0041\n\nbare\n"));
        assertEquals("{a=bc, bare=, k y=A}1", new TreeMap<>(settings) + settings.getProperty("d"));
    }
}
