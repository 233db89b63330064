package support;

import java.util.LinkedHashMap;
import java.util.Map;

/** A map whose entries can be moved, and whose order counts when it is compared with another of its kind. */
public class OrderedDict<K, V> extends LinkedHashMap<K, V> implements Represented {
    public OrderedDict() {}

    public OrderedDict(Map<? extends K, ? extends V> entries) {
        super(entries);
    }

    public void moveToEnd(K key, boolean last) {
        V value = Maps.pop(this, key);
        if (last) {
            put(key, value);
        } else {
            Map<K, V> others = new LinkedHashMap<>(this);
            clear();
            put(key, value);
            putAll(others);
        }
    }

    public Pair<K, V> popItem(boolean last) {
        if (last || isEmpty()) {
            return Maps.popItem(this);
        }
        K first = keySet().iterator().next();
        return Pair.of(first, remove(first));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Map<?, ?> map
                && Equality.sameEntries(this, map)
                && (!(other instanceof OrderedDict)
                        || Values.equal(Lists.copyOf(keySet()), Lists.copyOf(map.keySet())));
    }

    @Override
    public String repr() {
        return isEmpty() ? "OrderedDict()" : Reprs.items("OrderedDict([", Maps.items(this), "])");
    }
}
