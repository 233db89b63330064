package support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One specification in Python's format mini-language, such as ">10,.2f". A part that was not given is empty, or -1. */
public record FormatSpec(
        String fill,
        String align,
        String sign,
        boolean dropsNegativeZero,
        boolean alternate,
        int width,
        String grouping,
        int precision,
        String type) {
    private static final Pattern SYNTAX =
            Pattern.compile("(?s)(?:(.)?([<>=^]))?([-+ ]?)(z?)(#?)(0?)(\\d*)([,_]?)(?:\\.(\\d+))?(.?)");

    static FormatSpec parse(String spec, Object value) {
        Matcher parts = SYNTAX.matcher(spec);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "Invalid format specifier '" + spec + "' for object of type '" + Types.nameOf(value) + "'");
        }
        boolean zeros = !parts.group(6).isEmpty();
        return new FormatSpec(
                Objects.requireNonNullElse(parts.group(1), zeros ? "0" : " "),
                Objects.requireNonNullElse(parts.group(2), value instanceof String ? "<" : zeros ? "=" : ">"),
                parts.group(3),
                !parts.group(4).isEmpty(),
                !parts.group(5).isEmpty(),
                Integer.parseInt("0" + parts.group(7)),
                parts.group(8),
                parts.group(9) == null ? -1 : Integer.parseInt(parts.group(9)),
                parts.group(10));
    }

    String text(String text) {
        require(type.isEmpty() || type.equals("s"), text);
        refuse(!(sign + grouping).isEmpty() || alternate || dropsNegativeZero || align.equals("="), "string");
        return padded("", precision < 0 ? text : Strings.slice(text, null, precision));
    }

    String integer(BigInteger value) {
        if (!type.isEmpty() && "eEfFgG%".contains(type)) {
            return real(BigInts.toDouble(value));
        }
        require("bcdnoxX".contains(type), value);
        refuse(precision >= 0 || dropsNegativeZero, "integer");
        refuse(type.equals("c") && (alternate || !sign.isEmpty()), "character");
        refuse(!grouping.isEmpty() && !(grouping.equals(",") ? "d" : "bdoxX").contains(type), "integer");
        return type.equals("c") ? padded("", Characters.of(value.longValueExact())) : digits(value, 0);
    }

    String digits(BigInteger value, int least) {
        int radix =
                switch (type) {
                    case "b" -> 2;
                    case "o" -> 8;
                    case "x", "X" -> 16;
                    default -> 10;
                };
        String digits = Padding.alignRight(value.abs().toString(radix), least, "0");
        String prefix = signOf(value.signum() < 0) + (alternate && radix != 10 ? "0" + type : "");
        return number(prefix, cased(digits), "", radix == 10 ? 3 : 4);
    }

    String real(double value) {
        require("eEfFgGn%".contains(type), value);
        refuse(type.equals("n") && !grouping.isEmpty(), "float");
        double size = Math.abs(type.equals("%") ? value * 100 : value);
        String text = Double.isFinite(size) ? unsigned(size) : Floats.repr(size);
        boolean isZero = text.matches("[0.]+(e.*)?");
        boolean negative = !Double.isNaN(value) && Math.copySign(1, value) < 0 && !(dropsNegativeZero && isZero);
        int whole = Stripping.skip(text, 0, Character::isDigit);
        String rest = cased(text.substring(whole)) + (type.equals("%") ? "%" : "");
        return number(signOf(negative), text.substring(0, whole), rest, 3);
    }

    private String unsigned(double size) {
        BigDecimal exact = new BigDecimal(size);
        int digits = precision < 0 ? 6 : precision;
        String text =
                switch (type) {
                    case "f", "F", "%" -> exact.setScale(digits, RoundingMode.HALF_EVEN)
                            .toPlainString();
                    case "e", "E" -> Floats.scientific(exact, digits);
                    default -> type.isEmpty() && precision < 0
                            ? Floats.repr(size)
                            : general(exact, Math.max(digits, 1));
                };
        return alternate && !text.contains(".") ? text.replaceFirst("\\d+", "$0.") : text;
    }

    /** Without a type, a float shows a fraction or an exponent. */
    private String general(BigDecimal exact, int digits) {
        BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
        int exponent = Floats.exponent(rounded);
        int shown = alternate ? digits : rounded.stripTrailingZeros().precision();
        int leastDecimals = type.isEmpty() ? 1 : 0;
        if (exponent < -4 || exponent >= digits - leastDecimals) {
            return Floats.scientific(rounded, shown - 1);
        }
        return rounded.setScale(Math.max(shown - 1 - exponent, leastDecimals)).toPlainString();
    }

    private String cased(String text) {
        return !type.isEmpty() && Character.isUpperCase(type.charAt(0)) ? text.toUpperCase(Locale.ROOT) : text;
    }

    private String signOf(boolean negative) {
        return negative ? "-" : sign.replace("-", "");
    }

    /** Leading zeros are grouped like any other digits. */
    private String number(String prefix, String whole, String rest, int groupSize) {
        boolean zerosFill = fill.equals("0") && align.equals("=") && !whole.isEmpty();
        int least = zerosFill ? width - prefix.length() - rest.length() : 0;
        StringBuilder backwards = new StringBuilder();
        for (int i = 0; i < whole.length() || backwards.length() < least; i++) {
            backwards.append(i > 0 && i % groupSize == 0 ? grouping : "");
            backwards.append(i < whole.length() ? whole.charAt(whole.length() - 1 - i) : '0');
        }
        return padded(prefix, backwards.reverse() + rest);
    }

    String padded(String prefix, String body) {
        String text = prefix + body;
        return switch (align) {
            case "<" -> Padding.alignLeft(text, width, fill);
            case ">" -> Padding.alignRight(text, width, fill);
            case "=" -> prefix + Padding.alignRight(body, width - prefix.length(), fill);
            default -> Padding.alignLeft(Strings.repeat(fill, (width - Strings.length(text)) / 2) + text, width, fill);
        };
    }

    private void require(boolean isKnownType, Object value) {
        if (!isKnownType) {
            throw new IllegalArgumentException(
                    "Unknown format code '" + type + "' for object of type '" + Types.nameOf(value) + "'");
        }
    }

    private static void refuse(boolean isMisfit, String kind) {
        if (isMisfit) {
            throw new IllegalArgumentException("An option is not allowed in " + kind + " format specifier");
        }
    }
}
