package support;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** What Python can ask of any value. */
public final class Values {
    private Values() {}

    /** Deep equality, in which 1, 1.0 and true are the same, and a list differs from a tuple. */
    public static boolean equal(Object left, Object right) {
        return Equality.equal(left, right);
    }

    /** Orders numbers by value, text by code point and sequences item by item. */
    public static int compare(Object left, Object right) {
        return Ordering.compare(left, right, "<");
    }

    public static String str(Object value) {
        return value instanceof String text ? text : Reprs.str(value);
    }

    public static String repr(Object value) {
        return Reprs.repr(value);
    }

    /** False for null, zero and whatever is empty. */
    public static boolean truthy(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        } else if (value instanceof Truthy truthy) {
            return truthy.isTruthy();
        } else if (value instanceof Number number) {
            return number.doubleValue() != 0;
        } else if (value instanceof String text) {
            return !text.isEmpty();
        } else if (value instanceof Collection<?> items) {
            return !items.isEmpty();
        } else if (value instanceof Map<?, ?> map) {
            return !map.isEmpty();
        } else if (value instanceof TupleLike named) {
            return !named.toTuple().isEmpty();
        }
        return value instanceof Sized sized ? sized.size() != 0 : value != null;
    }

    @SuppressWarnings("unchecked")
    public static <T> T cast(Object value) {
        return (T) value;
    }

    public static Class<?> typeOf(Object value) {
        return Types.of(value);
    }

    public static boolean isInstance(Object value, Class<?> type) {
        return Types.isSubclass(Types.of(value), type);
    }

    public static boolean isList(Object value) {
        return value instanceof List && !(value instanceof DistinctSequence);
    }

    /** Whether it is a whole number. A Boolean is one. */
    public static boolean isInt(Object value) {
        return value instanceof Long
                || value instanceof BigInteger
                || value instanceof Boolean
                || value instanceof Integer;
    }

    public static boolean isNumber(Object value) {
        return value instanceof Double || isInt(value);
    }
}
