package support;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Mutable maps that keep the order of insertion, and may hold nulls. */
public final class Maps {
    private Maps() {}

    public static <K, V> Map<K, V> of() {
        return new LinkedHashMap<>();
    }

    public static <K, V> Map<K, V> of(K k1, V v1) {
        return with(of(), k1, v1);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
        return with(of(k1, v1), k2, v2);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return with(of(k1, v1, k2, v2), k3, v3);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return with(of(k1, v1, k2, v2, k3, v3), k4, v4);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return with(of(k1, v1, k2, v2, k3, v3, k4, v4), k5, v5);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
        return with(of(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5), k6, v6);
    }

    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        put(map, key, value);
        return map;
    }

    @SafeVarargs
    public static <K, V> Map<K, V> ofEntries(Pair<? extends K, ? extends V>... entries) {
        return fromPairs(Arrays.asList(entries));
    }

    public static <K, V> Map<K, V> fromPairs(Iterable<? extends Pair<? extends K, ? extends V>> pairs) {
        Map<K, V> map = of();
        pairs.forEach(pair -> put(map, pair.first(), pair.second()));
        return map;
    }

    /** Each row holds a key and its value. */
    public static <T> Map<T, T> fromRows(Iterable<? extends Iterable<? extends T>> rows) {
        Map<T, T> map = of();
        for (Iterable<? extends T> row : rows) {
            List<? extends T> pair = Lists.unpack(row, 2);
            put(map, pair.get(0), pair.get(1));
        }
        return map;
    }

    public static <K, V> Map<K, V> fromKeys(Iterable<? extends K> keys, V value) {
        Map<K, V> map = of();
        keys.forEach(key -> put(map, key, value));
        return map;
    }

    @SafeVarargs
    public static <K, V> Map<K, V> merge(Map<? extends K, ? extends V>... maps) {
        Map<K, V> merged = of();
        for (Map<? extends K, ? extends V> map : maps) {
            map.forEach((key, value) -> put(merged, key, value));
        }
        return merged;
    }

    public static <K, V, R> Map<K, R> mapValues(Map<K, V> map, Function<? super V, ? extends R> function) {
        Map<K, R> mapped = of();
        map.forEach((key, value) -> mapped.put(key, function.apply(value)));
        return mapped;
    }

    /** Keeps one entry for a number in all its forms: 1, 1.0 and true. */
    public static <K, V> void put(Map<K, V> map, K key, V value) {
        map.put(Equality.keyIn(map.keySet(), key), value);
    }

    /** The value of a key that must be there. */
    public static <K, V> V get(Map<K, V> map, Object key) {
        Object held = Equality.keyIn(map.keySet(), key);
        V value = map.get(held);
        if (value != null || map.containsKey(held)) {
            return value;
        } else if (map instanceof Defaulting) {
            return Values.<Defaulting<Object, V>>cast(map).missing(key);
        }
        throw new KeyError(key);
    }

    public static <V> V getOrDefault(Map<?, ? extends V> map, Object key, V fallback) {
        Object held = Equality.keyIn(map.keySet(), key);
        return map.containsKey(held) ? map.get(held) : fallback;
    }

    public static <K, V> V setDefault(Map<K, V> map, K key, V fallback) {
        if (!Sets.contains(map.keySet(), key)) {
            map.put(key, fallback);
        }
        return get(map, key);
    }

    public static <V> V pop(Map<?, V> map, Object key) {
        Object held = Equality.keyIn(map.keySet(), key);
        if (!map.containsKey(held)) {
            throw new KeyError(key);
        }
        return map.remove(held);
    }

    public static <V> V pop(Map<?, ? extends V> map, Object key, V fallback) {
        return Sets.contains(map.keySet(), key) ? pop(map, key) : fallback;
    }

    /** Removes the newest entry, which Java 17 can reach only by walking over the others. */
    public static <K, V> Pair<K, V> popItem(Map<K, V> map) {
        if (map.isEmpty()) {
            throw new KeyError("popitem(): dictionary is empty");
        }
        K last = null;
        for (K key : map.keySet()) {
            last = key;
        }
        return Pair.of(last, map.remove(last));
    }

    /** A live view of the entries. */
    public static <K, V> Set<Pair<K, V>> items(Map<K, V> map) {
        class Items extends AbstractSet<Pair<K, V>> implements Represented {
            @Override
            public Iterator<Pair<K, V>> iterator() {
                return Generator.from(map.entrySet()).map(entry -> Pair.of(entry.getKey(), entry.getValue()));
            }

            @Override
            public boolean contains(Object item) {
                return item instanceof Pair<?, ?> pair
                        && map.containsKey(pair.first())
                        && Equality.matches(map.get(pair.first()), pair.second());
            }

            @Override
            public int size() {
                return map.size();
            }

            @Override
            public String repr() {
                return Reprs.items("dict_items([", this, "])");
            }
        }
        return new Items();
    }
}
