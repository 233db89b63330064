package support;

import java.math.BigInteger;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;

/** Arithmetic on values that may be integers or floats: a Long, a BigInteger or a Double. A Boolean counts as 0 or 1. */
public final class Numbers {
    private Numbers() {}

    public static boolean isNaN(Object value) {
        return value instanceof Double number && number.isNaN();
    }

    public static boolean isWhole(Object value) {
        return !(value instanceof Double number) || number % 1 == 0;
    }

    public static Number of(Object value) {
        if (!Values.isNumber(value)) {
            throw new TypeError("must be real number, not " + Types.nameOf(value));
        }
        return value instanceof Boolean flag ? (Number) (flag ? 1L : 0L) : (Number) value;
    }

    /** An integer as it is. Anything else is a TypeError. */
    public static BigInteger integer(Object value) {
        if (!Values.isInt(value)) {
            throw new TypeError("'" + Types.nameOf(value) + "' object cannot be interpreted as an integer");
        }
        return value instanceof BigInteger big
                ? big
                : BigInteger.valueOf(of(value).longValue());
    }

    public static long index(Object value) {
        return value instanceof Long small ? small : integer(value).longValueExact();
    }

    public static BigInteger truncate(Object value) {
        return value instanceof Double number ? Floats.toBigInteger(number) : integer(value);
    }

    public static double toDouble(Object value) {
        return value instanceof BigInteger big
                ? BigInts.toDouble(big)
                : of(value).doubleValue();
    }

    /** Exact, also between a float and an integer that no float can hold. A NaN ties with everything. */
    public static int compare(Object left, Object right) {
        if (left instanceof Long first && right instanceof Long second) {
            return first.compareTo(second);
        }
        double first = of(left).doubleValue();
        double second = of(right).doubleValue();
        if (first != second || left instanceof Double && right instanceof Double) {
            return first < second ? -1 : first > second ? 1 : 0;
        } else if (Double.isInfinite(first) && (left instanceof Double || right instanceof Double)) {
            return left instanceof Double == first > 0 ? 1 : -1;
        }
        return Math.abs(first) < 0x1p53 ? 0 : truncate(left).compareTo(truncate(right));
    }

    private static Number combine(
            Number left, Number right, BinaryOperator<BigInteger> whole, DoubleBinaryOperator real) {
        if (left instanceof Double || right instanceof Double) {
            return real.applyAsDouble(toDouble(left), toDouble(right));
        }
        return Ints.normalize(whole.apply(integer(left), integer(right)));
    }

    public static Number add(Number left, Number right) {
        return combine(left, right, BigInteger::add, Double::sum);
    }

    public static Number subtract(Number left, Number right) {
        return combine(left, right, BigInteger::subtract, (first, second) -> first - second);
    }

    public static Number multiply(Number left, Number right) {
        return combine(left, right, BigInteger::multiply, (first, second) -> first * second);
    }

    public static double divide(Number left, Number right) {
        if (left instanceof Double || right instanceof Double) {
            return Floats.divide(toDouble(left), toDouble(right));
        }
        return BigInts.divide(integer(left), integer(right));
    }

    public static Number floorDiv(Number left, Number right) {
        return combine(left, right, BigInts::floorDiv, Floats::floorDiv);
    }

    public static Number mod(Number left, Number right) {
        return combine(left, right, BigInts::mod, Floats::mod);
    }

    public static Pair<Number, Number> divMod(Number left, Number right) {
        return Pair.of(floorDiv(left, right), mod(left, right));
    }

    public static Number pow(Number base, Number exponent) {
        return combine(
                base, exponent.doubleValue() < 0 ? (Number) toDouble(exponent) : exponent, BigInts::pow, Floats::pow);
    }

    public static Number bitwise(Object left, Object right, BinaryOperator<BigInteger> operator) {
        return Ints.normalize(operator.apply(integer(left), integer(right)));
    }

    public static Number negate(Number value) {
        return multiply(value, -1L);
    }

    public static Number abs(Number value) {
        return value instanceof Double number
                ? (Number) Math.abs(number)
                : Ints.normalize(integer(value).abs());
    }

    public static long round(Number value) {
        return value instanceof Double number ? Floats.round(number) : index(value);
    }

    public static Number round(Number value, int digits) {
        if (value instanceof Double number) {
            return Floats.round(number, digits);
        }
        return Ints.normalize(BigInts.round(integer(value), digits));
    }
}
