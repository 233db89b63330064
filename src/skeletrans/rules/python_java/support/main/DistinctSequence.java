package support;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A List to Java that is no list to Python, and never equals one. */
public abstract class DistinctSequence<T> extends AbstractList<T> implements RandomAccess, Represented {
    @Override
    public boolean equals(Object other) {
        return other != null && getClass() == other.getClass() && Equality.sameItems(this, (List<?>) other);
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (T item : this) {
            hash = 31 * hash + Equality.hash(item);
        }
        return hash;
    }

    @Override
    public String toString() {
        return repr();
    }
}
