package support;

import java.math.BigInteger;

/** Python's arithmetic on 64-bit integers. A result that does not fit throws an ArithmeticException. */
public final class Ints {
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private Ints() {}

    /** A Long, if the value fits one. */
    public static Number normalize(BigInteger value) {
        return value.bitLength() < Long.SIZE ? (Number) value.longValue() : value;
    }

    public static long floorDiv(long dividend, long divisor) {
        if (divisor == 0) {
            throw new ZeroDivisionError("integer division or modulo by zero");
        }
        return divisor == -1 ? Math.negateExact(dividend) : Math.floorDiv(dividend, divisor);
    }

    /** The remainder has the sign of the divisor. */
    public static long mod(long dividend, long divisor) {
        if (divisor == 0) {
            throw new ZeroDivisionError("integer modulo by zero");
        }
        return Math.floorMod(dividend, divisor);
    }

    public static Pair<Long, Long> divMod(long dividend, long divisor) {
        return Pair.of(floorDiv(dividend, divisor), mod(dividend, divisor));
    }

    public static double divide(long dividend, long divisor) {
        if (divisor != 0 && isExactInDouble(dividend) && isExactInDouble(divisor)) {
            return (double) dividend / divisor;
        }
        return BigInts.divide(BigInteger.valueOf(dividend), BigInteger.valueOf(divisor));
    }

    private static boolean isExactInDouble(long value) {
        return -EXACT_IN_DOUBLE <= value && value <= EXACT_IN_DOUBLE;
    }

    public static long pow(long base, long exponent) {
        if (exponent < 0) {
            throw BigInts.negativePower(base == 0);
        }
        long result = 1;
        for (long rest = exponent, square = base; rest > 0; rest >>= 1) {
            result = (rest & 1) == 0 ? result : Math.multiplyExact(result, square);
            square = rest == 1 ? square : Math.multiplyExact(square, square);
        }
        return result;
    }

    public static long shiftLeft(long value, long count) {
        if (value != 0 && (shiftCount(count) >= Long.SIZE || value << count >> count != value)) {
            throw new ArithmeticException("long overflow");
        }
        return value << shiftCount(count);
    }

    public static long shiftRight(long value, long count) {
        return value >> Math.min(shiftCount(count), Long.SIZE - 1);
    }

    static long shiftCount(long count) {
        if (count < 0) {
            throw new IllegalArgumentException("negative shift count");
        }
        return count;
    }

    public static int bitLength(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.abs(value));
    }

    public static long parse(String text) {
        return parse(text, 10);
    }

    public static long parse(String text, long base) {
        return BigInts.parse(text, base).longValueExact();
    }
}
