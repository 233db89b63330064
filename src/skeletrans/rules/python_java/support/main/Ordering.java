package support;

import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntPredicate;

/** Python's order of values. Values that have none throw a TypeError. */
public final class Ordering {
    private Ordering() {}

    static int compare(Object left, Object right, String operator) {
        if (left instanceof String first && right instanceof String second) {
            return CodePoints.compare(first, second);
        } else if (Values.isNumber(left) && Values.isNumber(right)) {
            return Numbers.compare(left, right);
        } else if (left instanceof UUID first && right instanceof UUID second) {
            return first.toString().compareTo(second.toString()); // Their own order takes the bits for signed.
        } else if (left instanceof TupleLike named) {
            return compare(named.toTuple(), right, operator);
        } else if (right instanceof TupleLike named) {
            return compare(left, named.toTuple(), operator);
        } else if (left instanceof List<?> first && right instanceof List<?> second) {
            if (Values.isList(first) ? Values.isList(second) : Types.of(first) == Types.of(second)) {
                return compareItems(first, second, operator);
            }
        } else if (right != null) {
            try {
                if (hasOwnOrder(left)) {
                    return Values.<Comparable<Object>>cast(left).compareTo(right);
                } else if (left != null && hasOwnOrder(right)) {
                    return -Values.<Comparable<Object>>cast(right).compareTo(left);
                }
            } catch (ClassCastException mismatch) {
                throw Errors.withCause(unordered(left, right, operator), mismatch);
            }
        }
        throw unordered(left, right, operator);
    }

    private static boolean hasOwnOrder(Object value) {
        boolean isBuiltIn = value instanceof String || Values.isNumber(value) || value instanceof Tuple;
        return value instanceof Comparable && !isBuiltIn;
    }

    private static TypeError unordered(Object left, Object right, String operator) {
        return new TypeError("'%s' not supported between instances of '%s' and '%s'"
                .formatted(operator, Types.nameOf(left), Types.nameOf(right)));
    }

    private static int compareItems(List<?> left, List<?> right, String operator) {
        for (int i = 0; i < left.size() && i < right.size(); i++) {
            if (!Equality.matches(left.get(i), right.get(i))) {
                return compare(left.get(i), right.get(i), operator);
            }
        }
        return Integer.compare(left.size(), right.size());
    }

    public static boolean less(Object left, Object right) {
        return holds(left, right, "<", order -> order < 0);
    }

    public static boolean lessOrEqual(Object left, Object right) {
        return holds(left, right, "<=", order -> order <= 0);
    }

    public static boolean greater(Object left, Object right) {
        return holds(left, right, ">", order -> order > 0);
    }

    public static boolean greaterOrEqual(Object left, Object right) {
        return holds(left, right, ">=", order -> order >= 0);
    }

    /** Sets and NaN are ordered only partly: every comparison of two of them may be false. */
    private static boolean holds(Object left, Object right, String operator, IntPredicate accepts) {
        if (left instanceof Set<?> first && right instanceof Set<?> second) {
            boolean nested = first.containsAll(second) || second.containsAll(first);
            return nested && accepts.test(first.size() - second.size());
        }
        return accepts.test(compare(left, right, operator)) && !Numbers.isNaN(left) && !Numbers.isNaN(right);
    }
}
