package support;

import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.Set;

/** A set that cannot change. */
public final class FrozenSet<T> extends AbstractSet<T> implements Represented {
    private final Set<T> members;

    private FrozenSet(Set<T> members) {
        this.members = Collections.unmodifiableSet(members);
    }

    public static <T> FrozenSet<T> copyOf(Iterable<? extends T> items) {
        return new FrozenSet<>(Sets.copyOf(items));
    }

    @Override
    public Iterator<T> iterator() {
        return members.iterator();
    }

    @Override
    public boolean contains(Object item) {
        return members.contains(item);
    }

    @Override
    public int size() {
        return members.size();
    }

    @Override
    public String repr() {
        return isEmpty() ? "frozenset()" : Reprs.items("frozenset({", this, "})");
    }
}
