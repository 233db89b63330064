package support;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A live view of several maps. The first that has a key answers for it, and changes go to the first map alone. */
public class ChainMap<K, V> extends AbstractMap<K, V> implements Represented {
    private final List<Map<K, V>> maps;

    public ChainMap(List<Map<K, V>> maps) {
        this.maps = maps.isEmpty() ? Lists.of(Maps.of()) : maps;
    }

    public List<Map<K, V>> maps() {
        return maps;
    }

    public ChainMap<K, V> child(Map<K, V> first) {
        return new ChainMap<>(Lists.concat(List.of(first), maps));
    }

    public ChainMap<K, V> copy() {
        List<Map<K, V>> copied = new ArrayList<>(maps);
        copied.set(0, new LinkedHashMap<>(maps.get(0)));
        return new ChainMap<>(copied);
    }

    public ChainMap<K, V> parents() {
        return new ChainMap<>(Lists.slice(maps, 1, null));
    }

    @Override
    public boolean containsKey(Object key) {
        return maps.stream().anyMatch(map -> map.containsKey(key));
    }

    @Override
    public V get(Object key) {
        return maps.stream()
                .filter(map -> map.containsKey(key))
                .findFirst()
                .map(map -> map.get(key))
                .orElse(null);
    }

    @Override
    public V put(K key, V value) {
        return maps.get(0).put(key, value);
    }

    @Override
    public V remove(Object key) {
        return Maps.pop(maps.get(0), key);
    }

    @Override
    public void clear() {
        maps.get(0).clear();
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        Map<K, V> merged = new LinkedHashMap<>();
        Iterators.reversed(maps).forEach(merged::putAll);
        return Collections.unmodifiableSet(merged.entrySet());
    }

    @Override
    public String repr() {
        return Reprs.items("ChainMap(", maps, ")");
    }
}
