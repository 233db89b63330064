package support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Mathematical functions that throw where Java's answer NaN or infinity. */
public final class RealMath {
    private RealMath() {}

    /** For a function that is finite wherever it is defined. */
    public static double inDomain(DoubleUnaryOperator function, double value) {
        double result = function.applyAsDouble(value);
        if (Double.isNaN(result) && !Double.isNaN(value) || Double.isInfinite(result) && Double.isFinite(value)) {
            throw new IllegalArgumentException("math domain error");
        }
        return result;
    }

    /** For a function that is defined everywhere, and may overflow. */
    public static double inRange(DoubleUnaryOperator function, double value) {
        double result = function.applyAsDouble(value);
        if (Double.isInfinite(result) && Double.isFinite(value)) {
            throw new OverflowError("math range error");
        }
        return result;
    }

    public static double sqrt(double value) {
        return inDomain(Math::sqrt, value);
    }

    public static double exp(double value) {
        return inRange(Math::exp, value);
    }

    public static double log(Number value) {
        return logarithm(Math::log, value);
    }

    public static double log(Number value, Number base) {
        return Floats.divide(log(value), log(base));
    }

    public static double log10(Number value) {
        return logarithm(Math::log10, value);
    }

    /** Exact for a power of two. */
    public static double log2(Number value) {
        return logarithm(real -> {
            int exponent = real > 0.5 && real < 2 ? 0 : Math.getExponent(real);
            return exponent + Math.log(Math.scalb(real, -exponent)) / Math.log(2);
        }, value);
    }

    private static double logarithm(DoubleUnaryOperator function, Number value) {
        if (value instanceof BigInteger huge && Double.isInfinite(huge.doubleValue())) {
            double fraction = Math.scalb(huge.shiftRight(huge.bitLength() - 64).doubleValue(), -64);
            return inDomain(function, fraction) + function.applyAsDouble(2) * huge.bitLength();
        }
        return inDomain(function, value.doubleValue());
    }

    public static double pow(double base, double exponent) {
        if (base == 1 || base == -1 && Double.isInfinite(exponent)) {
            return 1;
        } else if (!Double.isFinite(base) || !Double.isFinite(exponent)) {
            return Math.pow(base, exponent);
        }
        DoubleUnaryOperator power = value -> Math.pow(value, exponent);
        return base == 0 || base < 0 && exponent % 1 != 0 ? inDomain(power, base) : inRange(power, base);
    }

    public static double fmod(double dividend, double divisor) {
        return Double.isNaN(divisor) ? divisor : inDomain(value -> value % divisor, dividend);
    }

    /** The fraction, then the whole part. */
    public static Pair<Double, Double> modf(double value) {
        double fraction = Math.copySign(Double.isInfinite(value) ? 0 : value % 1, value);
        return Pair.of(fraction, Math.copySign(value - fraction, value));
    }

    public static double ldexp(double fraction, int exponent) {
        return inRange(value -> Math.scalb(value, exponent), fraction);
    }

    /** A fraction from a half up to 1, and the power of two that scales it to the value. */
    public static Pair<Double, Long> frexp(double value) {
        if (value == 0 || !Double.isFinite(value)) {
            return Pair.of(value, 0L);
        }
        int lift = Math.abs(value) < Double.MIN_NORMAL ? 54 : 0;
        int exponent = Math.getExponent(Math.scalb(value, lift)) - lift + 1;
        return Pair.of(Math.scalb(value, -exponent), (long) exponent);
    }

    public static Number floor(Number value) {
        return value instanceof Double real ? Ints.normalize(Floats.toBigInteger(Math.floor(real))) : value;
    }

    public static Number ceil(Number value) {
        return value instanceof Double real ? Ints.normalize(Floats.toBigInteger(Math.ceil(real))) : value;
    }

    public static boolean isClose(double first, double second, double relative, double absolute) {
        if (relative < 0 || absolute < 0) {
            throw new IllegalArgumentException("tolerances must be non-negative");
        }
        double allowed = Math.max(relative * Math.max(Math.abs(first), Math.abs(second)), absolute);
        return first == second
                || Double.isFinite(first) && Double.isFinite(second) && Math.abs(first - second) <= allowed;
    }

    /** Rounded only once, at the end. */
    public static double exactSum(Iterable<?> values) {
        BigDecimal finite = BigDecimal.ZERO;
        double others = 0;
        for (double value : Lists.map(values, Numbers::toDouble)) {
            if (Double.isFinite(value)) {
                finite = finite.add(new BigDecimal(value));
            } else {
                others += value;
            }
        }
        return Double.parseDouble(finite.toString()) + others;
    }

    public static double distance(Iterable<?> first, Iterable<?> second) {
        List<Double> from = Lists.map(first, Numbers::toDouble);
        List<Double> to = Lists.map(second, Numbers::toDouble);
        if (from.size() != to.size()) {
            throw new IllegalArgumentException("both points must have the same number of dimensions");
        }
        return IntStream.range(0, from.size()).mapToDouble(i -> from.get(i) - to.get(i)).reduce(0, Math::hypot);
    }
}
