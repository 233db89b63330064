package support;

import java.math.BigInteger;

/** Takes numbers out of values of mixed type, in which an int may be a Long, a BigInteger or a Boolean. */
public final class Casts {
    private Casts() {
    }

    public static boolean isInteger(Object value) {
        return value instanceof Long || value instanceof BigInteger;
    }

    public static long toLong(Object value) {
        if (value instanceof BigInteger big) {
            return big.longValueExact();
        }
        return value instanceof Boolean flag ? (flag ? 1 : 0) : (Long) value;
    }

    public static BigInteger toBig(Object value) {
        return value instanceof BigInteger big ? big : BigInteger.valueOf(toLong(value));
    }

    public static double toDouble(Object value) {
        return value instanceof Boolean ? toLong(value) : ((Number) value).doubleValue();
    }

    /** A Long if it fits, so that equal ints are equal keys. */
    public static Number normalized(BigInteger value) {
        return value == null ? null : Ints.normalize(value);
    }

    /** Gives the lambdas in an expression the type that Java needs them to have. */
    public static <T> T typed(T function) {
        return function;
    }

    /** The value of a call that returns nothing. */
    public static <T> T none(Runnable call) {
        call.run();
        return null;
    }

    /** The result, for where Python evaluates another value before it. */
    public static boolean after(Object evaluated, boolean result) {
        return result;
    }
}
