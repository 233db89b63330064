package support;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;

/** A view of a map that cannot be changed through it. */
public final class ReadOnlyMap<K, V> extends AbstractMap<K, V> implements Represented {
    private final Map<K, V> map;

    public ReadOnlyMap(Map<K, V> map) {
        this.map = Collections.unmodifiableMap(map);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return map.entrySet();
    }

    @Override
    public Set<K> keySet() {
        return map.keySet();
    }

    @Override
    public boolean containsKey(Object key) {
        return map.containsKey(key);
    }

    @Override
    public V get(Object key) {
        return map.get(key);
    }

    @Override
    public V put(K key, V value) {
        throw new TypeError("'mappingproxy' object does not support item assignment");
    }

    @Override
    public V remove(Object key) {
        throw new TypeError("'mappingproxy' object does not support item deletion");
    }

    @Override
    public String repr() {
        return "mappingproxy(" + this + ")";
    }

    @Override
    public String toString() {
        return Reprs.entries(map);
    }
}
