package support;

import java.math.BigInteger;
import java.util.stream.LongStream;

/** Mathematical functions of whole numbers, none of which overflows silently. */
public final class WholeMath {
    private WholeMath() {}

    public static long gcd(long first, long second) {
        return second == 0 ? Math.absExact(first) : gcd(second, first % second);
    }

    public static long lcm(long first, long second) {
        return first == 0 ? 0 : Math.absExact(Math.multiplyExact(first / gcd(first, second), second));
    }

    public static BigInteger sqrt(BigInteger value) {
        if (value.signum() < 0) {
            throw new IllegalArgumentException("isqrt() argument must be nonnegative");
        }
        return value.sqrt();
    }

    public static BigInteger factorial(long value) {
        if (value < 0) {
            throw new IllegalArgumentException("factorial() not defined for negative values");
        }
        return permutations(value, value);
    }

    public static BigInteger permutations(long count, long chosen) {
        if (count < 0 || chosen < 0) {
            throw new IllegalArgumentException((count < 0 ? "n" : "k") + " must be a non-negative integer");
        }
        return LongStream.rangeClosed(Math.max(count - chosen + 1, 0), count)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ONE, BigInteger::multiply);
    }

    public static BigInteger combinations(long count, long chosen) {
        long fewer = chosen > count ? chosen : Math.min(chosen, count - chosen);
        return permutations(count, fewer).divide(factorial(Math.min(fewer, count)));
    }

    public static Number product(Iterable<?> factors) {
        return Lists.map(factors, Numbers::of).stream().reduce(1L, Numbers::multiply);
    }
}
