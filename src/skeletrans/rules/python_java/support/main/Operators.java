package support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** Arithmetic and conversions of built-in values whose type is known only when the program runs. */
public final class Operators {
    private Operators() {}

    public static Object add(Object left, Object right) {
        if (left instanceof String first && right instanceof String second) {
            return first + second;
        } else if (isSequence(left) && Types.of(left) == Types.of(right)
                || left instanceof ByteSequence && right instanceof ByteSequence) {
            return Containers.like(left, Lists.concat(Containers.iterate(left), Containers.iterate(right)));
        }
        return arithmetic(left, "+", right, Numbers::add);
    }

    private static boolean isSequence(Object value) {
        return Values.isList(value) || value instanceof Tuple || value instanceof ByteSequence;
    }

    public static Object subtract(Object left, Object right) {
        if (left instanceof Set<?> first && right instanceof Set<?> second) {
            return Sets.difference(first, second);
        }
        return arithmetic(left, "-", right, Numbers::subtract);
    }

    public static Object multiply(Object left, Object right) {
        if (left instanceof String text) {
            return Strings.repeat(text, Numbers.index(right));
        } else if (isSequence(left)) {
            return Containers.like(left, Lists.repeat(Lists.copyOf(Containers.iterate(left)), Numbers.index(right)));
        }
        return right instanceof String || isSequence(right)
                ? multiply(right, left)
                : arithmetic(left, "*", right, Numbers::multiply);
    }

    public static Object mod(Object left, Object right) {
        return left instanceof String template
                ? PercentFormat.format(template, right)
                : arithmetic(left, "%", right, Numbers::mod);
    }

    public static <R> R arithmetic(Object left, String sign, Object right, BiFunction<Number, Number, R> operation) {
        if (Values.isNumber(left) && Values.isNumber(right)) {
            return operation.apply(Numbers.of(left), Numbers.of(right));
        }
        String operands = sign + ": '" + Types.nameOf(left) + "' and '" + Types.nameOf(right) + "'";
        if (!isBuiltIn(left) || !isBuiltIn(right) || left instanceof Set || left instanceof Map) {
            // Such a class may define the operator, and a TypeError would be taken for Python's answer.
            throw new NotTranslated("among mixed values, " + operands);
        }
        throw new TypeError("unsupported operand type(s) for " + operands);
    }

    private static boolean isBuiltIn(Object value) {
        return value == null || isSequence(value) || Types.isFromJdk(value.getClass());
    }

    public static BigInteger toInt(Object value) {
        String text = textOf(value);
        return text == null ? Numbers.truncate(value) : BigInts.parse(text);
    }

    public static double toFloat(Object value) {
        String text = textOf(value);
        return text == null ? Numbers.toDouble(value) : Floats.parse(text);
    }

    private static String textOf(Object value) {
        if (!isBuiltIn(value) || value instanceof BigDecimal) {
            throw new NotTranslated("a " + Types.nameOf(value) + " among mixed values, as a number");
        }
        return value instanceof ByteSequence bytes
                ? bytes.decode("ascii", "replace")
                : value instanceof String text ? text : null;
    }
}
