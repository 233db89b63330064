package support;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A map that makes, and keeps, a value for each missing key that is looked up. */
public class DefaultDict<K, V> extends LinkedHashMap<K, V> implements Defaulting<K, V>, Represented {
    private final transient Supplier<? extends V> factory;

    public DefaultDict(Supplier<? extends V> factory) {
        this(factory, Map.of());
    }

    public DefaultDict(Supplier<? extends V> factory, Map<? extends K, ? extends V> entries) {
        super(entries);
        this.factory = factory;
    }

    public DefaultDict<K, V> copy() {
        return new DefaultDict<>(factory, this);
    }

    @Override
    public V missing(K key) {
        V value = factory.get();
        put(key, value);
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Map<?, ?> map && Equality.sameEntries(this, map);
    }

    /** A lambda cannot say which Python function it stands for. */
    @Override
    public String repr() {
        return "defaultdict(<function>, " + Reprs.entries(this) + ")";
    }
}
