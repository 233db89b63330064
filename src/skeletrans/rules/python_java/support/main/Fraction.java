package support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.stream.Stream;

/** A rational number in lowest terms. Operands are Fractions or whole. */
public record Fraction(BigInteger numerator, BigInteger denominator)
        implements Comparable<Object>, Represented, Truthy {
    public Fraction {
        if (denominator.signum() == 0) {
            throw new ZeroDivisionError("Fraction(" + numerator + ", 0)");
        }
        BigInteger common = numerator.gcd(denominator).multiply(BigInteger.valueOf(denominator.signum()));
        numerator = numerator.divide(common);
        denominator = denominator.divide(common);
    }

    /** Exactly, from a text or any number. */
    public static Fraction of(Object source) {
        if (source instanceof Fraction fraction) {
            return fraction;
        } else if (source instanceof String text) {
            String plain = Stripping.strip(text);
            if (!plain.matches("[-+]?(\\d+/\\d+|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?)")) {
                throw new IllegalArgumentException("Invalid literal for Fraction: " + Reprs.quote(text));
            }
            String[] sides = (plain + "/1").split("/");
            return of(Decimal.of(sides[0])).dividedBy(new BigInteger(sides[1]));
        }
        BigDecimal exact = source instanceof Double real ? new BigDecimal(real) : Decimal.of(source).value();
        int scale = Math.max(exact.scale(), 0);
        return new Fraction(exact.setScale(scale).unscaledValue(), BigInteger.TEN.pow(scale));
    }

    private static Fraction operand(Object other) {
        return other instanceof Fraction fraction ? fraction : new Fraction(Numbers.integer(other), BigInteger.ONE);
    }

    public Fraction plus(Object other) {
        Fraction addend = operand(other);
        BigInteger sum = numerator.multiply(addend.denominator).add(addend.numerator.multiply(denominator));
        return new Fraction(sum, denominator.multiply(addend.denominator));
    }

    public Fraction minus(Object other) {
        return plus(operand(other).times(-1L));
    }

    public Fraction times(Object other) {
        return new Fraction(
                numerator.multiply(operand(other).numerator), denominator.multiply(operand(other).denominator));
    }

    public Fraction dividedBy(Object other) {
        return times(operand(other).pow(-1));
    }

    public Fraction mod(Object other) {
        return minus(operand(other).times(dividedBy(other).floor()));
    }

    public Fraction pow(int exponent) {
        return exponent < 0
                ? new Fraction(denominator, numerator).pow(-exponent)
                : new Fraction(numerator.pow(exponent), denominator.pow(exponent));
    }

    public Fraction abs() {
        return new Fraction(numerator.abs(), denominator);
    }

    public BigInteger floor() {
        return BigInts.floorDiv(numerator, denominator);
    }

    public BigInteger rounded(RoundingMode mode) {
        return new BigDecimal(numerator).divide(new BigDecimal(denominator), 0, mode).toBigInteger();
    }

    public double toDouble() {
        return BigInts.divide(numerator, denominator);
    }

    /** The nearest with at most this denominator, found along the continued fraction. */
    public Fraction limitDenominator(BigInteger most) {
        if (most.signum() <= 0) {
            throw new IllegalArgumentException("max_denominator should be at least 1");
        } else if (denominator.compareTo(most) <= 0) {
            return this;
        }
        BigInteger[] before = {BigInteger.ZERO, BigInteger.ONE};
        BigInteger[] last = {BigInteger.ONE, BigInteger.ZERO};
        for (Fraction rest = this; ; rest = rest.minus(rest.floor()).pow(-1)) {
            boolean overshoots = before[1].add(rest.floor().multiply(last[1])).compareTo(most) > 0;
            BigInteger steps = overshoots ? most.subtract(before[1]).divide(last[1]) : rest.floor();
            BigInteger[] next = {before[0].add(steps.multiply(last[0])), before[1].add(steps.multiply(last[1]))};
            if (overshoots) {
                Stream<Fraction> candidates = Stream.of(last, next).map(terms -> new Fraction(terms[0], terms[1]));
                return candidates.min(Comparator.comparing(candidate -> minus(candidate).abs())).orElseThrow();
            }
            before = last;
            last = next;
        }
    }

    private static boolean isReal(Object other) {
        return other instanceof Fraction || other instanceof Decimal || Values.isNumber(other);
    }

    @Override
    public int compareTo(Object other) {
        if (!isReal(other)) {
            throw new TypeError("a number cannot be ordered with an instance of '" + Types.nameOf(other) + "'");
        }
        return other instanceof Double real && !Double.isFinite(real) ? Double.compare(0, real)
                                                                      : minus(of(other)).numerator.signum();
    }

    @Override
    public boolean equals(Object other) {
        return isReal(other) && compareTo(other) == 0;
    }

    @Override
    public int hashCode() {
        return denominator.equals(BigInteger.ONE) ? Equality.hash(Ints.normalize(numerator))
                                                  : Double.hashCode(toDouble());
    }

    @Override
    public boolean isTruthy() {
        return numerator.signum() != 0;
    }

    @Override
    public String repr() {
        return "Fraction(" + numerator + ", " + denominator + ")";
    }

    @Override
    public String toString() {
        return numerator + (denominator.equals(BigInteger.ONE) ? "" : "/" + denominator);
    }
}
