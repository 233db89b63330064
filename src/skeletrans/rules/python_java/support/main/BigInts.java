package support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python's arithmetic on integers of any size. */
public final class BigInts {
    private static final Pattern LITERAL = Pattern.compile("([-+]?)(0[box]_?)?([^-+_](?:[^-+]*[^-+_])?)");

    private BigInts() {}

    public static BigInteger floorDiv(BigInteger dividend, BigInteger divisor) {
        return divMod(dividend, divisor).first();
    }

    /** The remainder has the sign of the divisor. */
    public static BigInteger mod(BigInteger dividend, BigInteger divisor) {
        if (divisor.signum() == 0) {
            throw new ZeroDivisionError("integer modulo by zero");
        }
        return divMod(dividend, divisor).second();
    }

    public static Pair<BigInteger, BigInteger> divMod(BigInteger dividend, BigInteger divisor) {
        if (divisor.signum() == 0) {
            throw new ZeroDivisionError("integer division or modulo by zero");
        }
        BigInteger[] truncated = dividend.divideAndRemainder(divisor);
        return truncated[1].signum() == -divisor.signum()
                ? Pair.of(truncated[0].subtract(BigInteger.ONE), truncated[1].add(divisor))
                : Pair.of(truncated[0], truncated[1]);
    }

    public static Pair<BigInteger, Long> divMod(BigInteger dividend, long divisor) {
        Pair<BigInteger, BigInteger> parts = divMod(dividend, BigInteger.valueOf(divisor));
        return Pair.of(parts.first(), parts.second().longValue());
    }

    /** The double nearest to the exact quotient. */
    public static double divide(BigInteger dividend, BigInteger divisor) {
        if (divisor.signum() == 0) {
            throw new ZeroDivisionError("division by zero");
        }
        // The quotient gets spare bits, of which the last says whether anything remained, so it is rounded only once.
        int shift = 66 + divisor.bitLength() - dividend.bitLength();
        BigInteger[] scaled = dividend.abs()
                .shiftLeft(Math.max(shift, 0))
                .divideAndRemainder(divisor.abs().shiftLeft(Math.max(-shift, 0)));
        double size = Math.scalb((scaled[1].signum() == 0 ? scaled[0] : scaled[0].setBit(0)).doubleValue(), -shift);
        if (Double.isInfinite(size)) {
            throw new OverflowError("integer division result too large for a float");
        }
        return dividend.signum() < 0 != divisor.signum() < 0 ? -size : size;
    }

    public static double toDouble(BigInteger value) {
        double rounded = value.doubleValue();
        if (Double.isInfinite(rounded)) {
            throw new OverflowError("int too large to convert to float");
        }
        return rounded;
    }

    public static BigInteger pow(BigInteger base, BigInteger exponent) {
        if (exponent.signum() < 0) {
            throw negativePower(base.signum() == 0);
        }
        return base.pow(exponent.intValueExact());
    }

    static RuntimeException negativePower(boolean ofZero) {
        return ofZero
                ? new ZeroDivisionError("0.0 cannot be raised to a negative power")
                : new ArithmeticException("a negative power is no integer");
    }

    public static BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
        if (modulus.signum() == 0) {
            throw new IllegalArgumentException("pow() 3rd argument cannot be 0");
        } else if (exponent.signum() < 0 && !base.gcd(modulus).equals(BigInteger.ONE)) {
            throw new IllegalArgumentException("base is not invertible for the given modulus");
        }
        return mod(base.modPow(exponent, modulus.abs()), modulus);
    }

    public static BigInteger shiftLeft(BigInteger value, long count) {
        return value.shiftLeft(Math.toIntExact(Ints.shiftCount(count)));
    }

    public static BigInteger shiftRight(BigInteger value, long count) {
        return value.shiftRight((int) Math.min(Ints.shiftCount(count), Integer.MAX_VALUE));
    }

    /** Halves go to the even neighbour. Only a negative number of digits changes anything. */
    public static BigInteger round(BigInteger value, int digits) {
        return digits >= 0
                ? value
                : new BigDecimal(value).setScale(digits, RoundingMode.HALF_EVEN).toBigInteger();
    }

    /** The sign comes before the prefix, as in -0x1f. */
    public static String toString(BigInteger value, int radix, String prefix) {
        return (value.signum() < 0 ? "-" : "") + prefix + value.abs().toString(radix);
    }

    public static BigInteger parse(String text) {
        return parse(text, 10);
    }

    /** Allows white space around the number, underscores between its digits, and a prefix. Base 0 obeys that prefix. */
    public static BigInteger parse(String text, long base) {
        if (base != 0 && (base < 2 || base > 36)) {
            throw new IllegalArgumentException("int() base must be >= 2 and <= 36, or 0");
        }
        Matcher parts = LITERAL.matcher(Stripping.numeral(text).toLowerCase(Locale.ROOT));
        if (parts.matches() && !text.contains("__")) {
            String prefix = Objects.requireNonNullElse(parts.group(2), "");
            int announced = prefix.isEmpty() ? 10 : prefix.contains("b") ? 2 : prefix.contains("o") ? 8 : 16;
            int radix = base == 0 ? announced : (int) base;
            String digits = ((radix == announced ? "" : prefix) + parts.group(3)).replace("_", "");
            boolean looksOctal = base == 0 && prefix.isEmpty() && digits.matches("0+[^0].*");
            if (!looksOctal && digits.chars().allMatch(digit -> Character.digit(digit, radix) >= 0)) {
                return new BigInteger(parts.group(1) + digits, radix);
            }
        }
        throw new IllegalArgumentException("invalid literal for int() with base " + base + ": " + Reprs.quote(text));
    }

    public static BigInteger fromBytes(Iterable<?> bytes, String order, boolean signed) {
        byte[] digits = inOrder(Bytes.copyOf(bytes), order).toArray();
        return signed && digits.length > 0 ? new BigInteger(digits) : new BigInteger(1, digits);
    }

    public static Bytes toBytes(BigInteger value, int length, String order, boolean signed) {
        if (length < 0) {
            throw new IllegalArgumentException("length argument must be non-negative");
        } else if (value.signum() < 0 && !signed) {
            throw new OverflowError("can't convert negative int to unsigned");
        } else if (value.signum() != 0 && value.bitLength() + (signed ? 1 : 0) > 8L * length) {
            throw new OverflowError("int too big to convert");
        }
        byte[] shortest = value.toByteArray();
        byte[] digits = new byte[length];
        Arrays.fill(digits, (byte) (value.signum() < 0 ? -1 : 0));
        int count = Math.min(length, shortest.length);
        System.arraycopy(shortest, shortest.length - count, digits, length - count, count);
        return inOrder(Bytes.of(digits), order);
    }

    private static Bytes inOrder(Bytes bytes, String order) {
        return switch (order) {
            case "big" -> bytes;
            case "little" -> bytes.slice(null, null, -1);
            default -> throw new IllegalArgumentException("byteorder must be either 'little' or 'big'");
        };
    }
}
