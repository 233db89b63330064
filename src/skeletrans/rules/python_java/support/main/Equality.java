package support;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Equality as Python's == sees it, and hash codes that agree with it. */
public final class Equality {
    private Equality() {}

    public static boolean equal(Object left, Object right) {
        if (left == null || right == null) {
            return left == right;
        } else if (Values.isNumber(left) && Values.isNumber(right)) {
            return !Numbers.isNaN(left) && !Numbers.isNaN(right) && Numbers.compare(left, right) == 0;
        } else if (left instanceof List<?> first && right instanceof List<?> second) {
            boolean areLists = Values.isList(first) && Values.isList(second);
            return areLists ? sameItems(first, second) : first.equals(second) && second.equals(first);
        } else if (left instanceof Set<?> first && right instanceof Set<?> second) {
            return first.size() == second.size() && first.stream().allMatch(item -> hasMember(second, item));
        } else if (left instanceof Map<?, ?> first && right instanceof Map<?, ?> second) {
            boolean ownRule = first instanceof Represented && first.getClass() == second.getClass();
            return ownRule ? first.equals(second) : sameEntries(first, second);
        } else if (left instanceof TupleLike first && right instanceof TupleLike second) {
            return first.toTuple().equals(second.toTuple());
        }
        return left.equals(right) || right.equals(left);
    }

    /** Inside a collection a value matches itself, even a NaN. */
    public static boolean matches(Object left, Object right) {
        return left == right || equal(left, right);
    }

    static boolean sameItems(List<?> left, List<?> right) {
        Iterator<?> others = right.iterator();
        return left.size() == right.size() && left.stream().allMatch(item -> matches(item, others.next()));
    }

    static boolean sameEntries(Map<?, ?> left, Map<?, ?> right) {
        return left.size() == right.size()
                && left.entrySet().stream().allMatch(entry -> {
                    Object key = keyIn(right.keySet(), entry.getKey());
                    return right.containsKey(key) && matches(entry.getValue(), right.get(key));
                });
    }

    static boolean hasMember(Set<?> members, Object item) {
        return members.contains(keyIn(members, item));
    }

    /** The form in which a set holds a key: Java's hash tables tell 1 from 1.0 and from true. */
    static <K> K keyIn(Set<?> keys, K key) {
        if (!Values.isNumber(key) || keys.contains(key) || !Numbers.isWhole(key)) {
            return key;
        }
        BigInteger whole = Numbers.truncate(key);
        for (Object form : List.of(Ints.normalize(whole), whole, whole.doubleValue(), whole.signum() != 0)) {
            if (keys.contains(form) && equal(form, key)) {
                return Values.cast(form);
            }
        }
        return key;
    }

    public static int hash(Object value) {
        if (value instanceof Long || !Values.isNumber(value) || !Numbers.isWhole(value)) {
            return Objects.hashCode(value instanceof TupleLike named ? named.toTuple() : value);
        }
        return Ints.normalize(Numbers.truncate(value)).hashCode();
    }
}
