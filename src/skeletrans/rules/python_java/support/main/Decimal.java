package support;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A finite decimal number, whose arithmetic keeps 28 digits. Zero has no sign. Operands are Decimals or whole. */
public record Decimal(BigDecimal value) implements Comparable<Object>, Formatted, Represented, Truthy {
    private static final MathContext CONTEXT = new MathContext(28, RoundingMode.HALF_EVEN);

    /** Exactly, from a text or any number. */
    public static Decimal of(Object source) {
        if (source instanceof String text) {
            String plain = Stripping.strip(text).replace("_", "");
            if (plain.matches("(?i)[-+]?(inf(inity)?|s?nan)")) {
                throw new NotTranslated("a Decimal that is not finite");
            }
            try {
                return new Decimal(new BigDecimal(plain));
            } catch (NumberFormatException invalid) {
                throw new InvalidOperation("[<class 'decimal.ConversionSyntax'>]");
            }
        }
        return source instanceof Double real
                ? Double.isFinite(real) ? new Decimal(new BigDecimal(real)) : of(real.toString())
                : new Decimal(operand(source));
    }

    private static BigDecimal operand(Object other) {
        return other instanceof Decimal decimal ? decimal.value : new BigDecimal(Numbers.integer(other));
    }

    private static BigDecimal divisor(Object other) {
        if (operand(other).signum() == 0) {
            throw new ZeroDivisionError("[<class 'decimal.DivisionByZero'>]");
        }
        return operand(other);
    }

    public Decimal plus(Object other) {
        return new Decimal(value.add(operand(other)).round(CONTEXT));
    }

    public Decimal minus(Object other) {
        return new Decimal(value.subtract(operand(other)).round(CONTEXT));
    }

    public Decimal times(Object other) {
        return new Decimal(value.multiply(operand(other), CONTEXT));
    }

    public Decimal dividedBy(Object other) {
        return new Decimal(value.divide(divisor(other), CONTEXT));
    }

    /** Towards zero, unlike the division of whole numbers. */
    public Decimal quotient(Object other) {
        return new Decimal(value.divide(divisor(other), 0, RoundingMode.DOWN));
    }

    public Decimal remainder(Object other) {
        return new Decimal(value.subtract(quotient(other).value.multiply(operand(other))).round(CONTEXT));
    }

    public Decimal pow(int exponent) {
        return exponent < 0 ? of(1L).dividedBy(new Decimal(value.pow(-exponent)))
                            : new Decimal(value.pow(exponent).round(CONTEXT));
    }

    public Decimal negated() {
        return new Decimal(value.negate(CONTEXT));
    }

    public Decimal abs() {
        return new Decimal(value.abs(CONTEXT));
    }

    public Decimal normalized() {
        return new Decimal(value.round(CONTEXT).stripTrailingZeros());
    }

    /** To the exponent of `model`. `rounding` is a name such as "ROUND_HALF_UP", or null. */
    public Decimal quantize(Decimal model, String rounding) {
        RoundingMode mode =
                rounding == null ? RoundingMode.HALF_EVEN : RoundingMode.valueOf(rounding.replace("ROUND_", ""));
        BigDecimal rounded = value.setScale(model.value.scale(), mode);
        if (rounded.precision() > CONTEXT.getPrecision()) {
            throw new InvalidOperation("[<class 'decimal.InvalidOperation'>]");
        }
        return new Decimal(rounded);
    }

    public Decimal toIntegral(String rounding) {
        return value.scale() <= 0 ? this : quantize(of(1L), rounding);
    }

    public Decimal sqrt() {
        if (value.signum() < 0) {
            throw new InvalidOperation("[<class 'decimal.InvalidOperation'>]");
        }
        BigDecimal root = value.sqrt(CONTEXT);
        int idealScale = Math.max((value.scale() + 1) >> 1, root.stripTrailingZeros().scale());
        boolean isExact = root.pow(2).compareTo(value) == 0;
        return new Decimal(
                root.setScale(isExact ? idealScale : root.scale() + CONTEXT.getPrecision() - root.precision()));
    }

    /** Always, since no other kind can be made. */
    public boolean isFinite() {
        return true;
    }

    public Decimal round(int digits) {
        return quantize(new Decimal(BigDecimal.valueOf(1, digits)), null);
    }

    public double toDouble() {
        return Double.parseDouble(value.toString());
    }

    @Override
    public String format(String spec) {
        Matcher fixed = Pattern.compile("(,?)(?:\\.(\\d+))?f").matcher(spec);
        if (!fixed.matches()) {
            return spec.isEmpty() ? toString() : NotTranslated.value("the format " + spec + " of a Decimal");
        }
        int digits = fixed.group(2) == null ? Math.max(value.scale(), 0) : Integer.parseInt(fixed.group(2));
        BigDecimal size = value.abs().setScale(digits, RoundingMode.HALF_EVEN);
        return (value.signum() < 0 ? "-" : "")
                + String.format(Locale.ROOT, "%" + fixed.group(1) + "." + digits + "f", size);
    }

    @Override
    public int compareTo(Object other) {
        return Fraction.of(this).compareTo(other);
    }

    @Override
    public boolean equals(Object other) {
        return Fraction.of(this).equals(other);
    }

    @Override
    public int hashCode() {
        return Fraction.of(this).hashCode();
    }

    @Override
    public boolean isTruthy() {
        return value.signum() != 0;
    }

    @Override
    public String repr() {
        return "Decimal('" + value + "')";
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
