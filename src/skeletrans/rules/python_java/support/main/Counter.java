package support;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;

/** How often each item occurs. A missing item counts as zero. */
public class Counter<K> extends LinkedHashMap<K, Long> implements Defaulting<K, Long>, Represented {
    public static <K> Counter<K> of(Iterable<? extends K> items) {
        Counter<K> counter = new Counter<>();
        items.forEach(item -> counter.add(item, 1));
        return counter;
    }

    public static <K> Counter<K> copyOf(Map<? extends K, Long> counts) {
        Counter<K> counter = new Counter<>();
        counter.putAll(counts);
        return counter;
    }

    private void add(K item, long count) {
        Maps.put(this, item, Math.addExact(Maps.get(this, item), count));
    }

    public void addAll(Map<? extends K, Long> counts) {
        counts.forEach(this::add);
    }

    public void subtractAll(Map<? extends K, Long> counts) {
        counts.forEach((item, count) -> add(item, Math.negateExact(count)));
    }

    /** Combines the two counts of each item, and keeps the positive results. */
    public Counter<K> combine(Counter<K> other, LongBinaryOperator operator) {
        Counter<K> result = new Counter<>();
        for (K item : Sets.<K>union(keySet(), other.keySet())) {
            result.put(item, operator.applyAsLong(Maps.get(this, item), Maps.get(other, item)));
        }
        result.values().removeIf(count -> count <= 0);
        return result;
    }

    public void combineInPlace(Counter<K> other, LongBinaryOperator operator) {
        Counter<K> result = combine(other, operator);
        clear();
        putAll(result);
    }

    /** Ties keep the order in which they were first counted. A null limit is no limit. */
    public List<Pair<K, Long>> mostCommon(Number limit) {
        List<Pair<K, Long>> ranked = Sorting.<Pair<K, Long>>sortedBy(Maps.items(this), Pair::second, true);
        return limit == null ? ranked : Lists.first(limit.longValue(), ranked);
    }

    public Generator<K> elements() {
        return Generator.from(entrySet()).flatMap(entry -> Itertools.repeat(entry.getKey(), entry.getValue()));
    }

    @Override
    public Long missing(K key) {
        return 0L;
    }

    @Override
    public boolean equals(Object other) {
        if (other instanceof Counter<?> counts) {
            return Sets.union(keySet(), counts.keySet()).stream()
                    .allMatch(item -> Maps.get(this, item).equals(Maps.get(counts, item)));
        }
        return super.equals(other);
    }

    @Override
    public String repr() {
        return "Counter(" + (isEmpty() ? "" : Reprs.entries(Maps.fromPairs(mostCommon(null)))) + ")";
    }
}
