package support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Python's arithmetic on floats, and their shortest text. */
public final class Floats {
    private static final Pattern LITERAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?");

    private Floats() {}

    public static double divide(double dividend, double divisor) {
        return dividend / nonZero(divisor, "float division by zero");
    }

    /** The remainder has the sign of the divisor. */
    public static double mod(double dividend, double divisor) {
        double remainder = dividend % nonZero(divisor, "float modulo");
        if (remainder == 0) {
            return Math.copySign(0, divisor);
        }
        return remainder < 0 == divisor < 0 ? remainder : remainder + divisor;
    }

    public static double floorDiv(double dividend, double divisor) {
        double remainder = dividend % nonZero(divisor, "float floor division by zero");
        double quotient = (dividend - remainder) / divisor - (remainder != 0 && remainder < 0 != divisor < 0 ? 1 : 0);
        if (quotient == 0) {
            return Math.copySign(0, dividend / divisor);
        }
        return Math.floor(quotient) + (quotient - Math.floor(quotient) > 0.5 ? 1 : 0);
    }

    public static Pair<Double, Double> divMod(double dividend, double divisor) {
        return Pair.of(floorDiv(dividend, nonZero(divisor, "float divmod()")), mod(dividend, divisor));
    }

    private static double nonZero(double divisor, String complaint) {
        if (divisor == 0) {
            throw new ZeroDivisionError(complaint);
        }
        return divisor;
    }

    public static double pow(double base, double exponent) {
        if (base == 1 || base == -1 && Double.isInfinite(exponent)) {
            return 1;
        }
        double result = Math.pow(base, exponent);
        if (Double.isFinite(result) || !Double.isFinite(base) || !Double.isFinite(exponent)) {
            return result;
        } else if (Double.isNaN(result)) {
            throw new NotTranslated("a complex number");
        }
        throw base == 0 ? BigInts.negativePower(true) : new OverflowError("(34, 'Numerical result out of range')");
    }

    /** Drops the fraction. */
    public static long toLong(double value) {
        return Math.abs(value) < 0x1p63 ? (long) value : toBigInteger(value).longValueExact();
    }

    public static BigInteger toBigInteger(double value) {
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("cannot convert float NaN to integer");
        } else if (Double.isInfinite(value)) {
            throw new OverflowError("cannot convert float infinity to integer");
        }
        return new BigDecimal(value).toBigInteger();
    }

    /** The exact value, as a fraction in its lowest terms. */
    public static Pair<BigInteger, BigInteger> ratio(double value) {
        int doublings = 0;
        while (Math.abs(Math.scalb(value, doublings) % 1) > 0) {
            doublings++;
        }
        return Pair.of(toBigInteger(Math.scalb(value, doublings)), BigInteger.ONE.shiftLeft(doublings));
    }

    /** Halves go to the even neighbour. */
    public static long round(double value) {
        return toLong(Math.rint(value));
    }

    /** Rounds the exact binary value, so 2.675 becomes 2.67. */
    public static double round(double value, long digits) {
        if (!Double.isFinite(value) || digits > 323) {
            return value;
        }
        BigDecimal rounded = new BigDecimal(value).setScale((int) Math.max(digits, -400), RoundingMode.HALF_EVEN);
        return Math.copySign(Double.parseDouble(rounded.toString()), value);
    }

    public static double parse(String text) {
        StringBuilder ascii = new StringBuilder();
        Stripping.numeral(text)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .forEach(point ->
                        ascii.appendCodePoint(Character.isDigit(point) ? '0' + Character.digit(point, 10) : point));
        String literal = ascii.toString().replaceAll("(?<=\\d)_(?=\\d)", "");
        if (LITERAL.matcher(literal).matches()) {
            return Double.parseDouble(literal);
        } else if (literal.matches("[-+]?inf(inity)?")) {
            return literal.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        } else if (literal.matches("[-+]?nan")) {
            return Double.NaN;
        }
        throw new IllegalArgumentException("could not convert string to float: " + Reprs.quote(text));
    }

    public static String repr(double value) {
        if (Double.isNaN(value)) {
            return "nan";
        }
        String sign = Math.copySign(1, value) < 0 ? "-" : "";
        if (Double.isInfinite(value)) {
            return sign + "inf";
        }
        BigDecimal digits = shortest(Math.abs(value));
        if (exponent(digits) < -4 || exponent(digits) >= 16) {
            return sign + scientific(digits, digits.precision() - 1);
        }
        return sign + digits.setScale(Math.max(digits.scale(), 1)).toPlainString();
    }

    /** The fewest digits that read back as this value. Before Java 19, Double.toString sometimes gives more. */
    private static BigDecimal shortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        for (int precision = value < Double.MIN_NORMAL ? 1 : 15; ; precision++) {
            // Above a power of two the gap between doubles is wider, so the farther neighbour may read back too.
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
                BigDecimal candidate = exact.round(new MathContext(precision, mode));
                if (Double.parseDouble(candidate.toString()) == value) {
                    return candidate.stripTrailingZeros();
                }
            }
        }
    }

    static int exponent(BigDecimal value) {
        return value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
    }

    static String scientific(BigDecimal value, int decimals) {
        BigDecimal rounded = value.round(new MathContext(decimals + 1, RoundingMode.HALF_EVEN));
        int exponent = exponent(rounded);
        String mantissa =
                rounded.scaleByPowerOfTen(-exponent).setScale(decimals).toPlainString();
        return mantissa + String.format(Locale.ROOT, "e%+03d", exponent);
    }
}
