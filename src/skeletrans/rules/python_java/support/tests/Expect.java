package support;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.opentest4j.AssertionFailedError;

/** Assertions with Python's equality, and its families of exceptions. */
public final class Expect {
    private Expect() {}

    static void that(boolean holds, Supplier<String> complaint) {
        if (!holds) {
            throw new AssertionFailedError(complaint.get());
        }
    }

    /** A failure must be reported even for a value that has no repr. */
    static String show(Object value) {
        try {
            return Values.repr(value);
        } catch (NotTranslated | RuntimeException failure) {
            return String.valueOf(value);
        }
    }

    public static void equal(Object expected, Object actual) {
        that(
                Values.equal(actual, expected),
                () -> "expected: <" + show(expected) + "> but was: <" + show(actual) + ">");
    }

    public static void notEqual(Object unexpected, Object actual) {
        that(!Values.equal(actual, unexpected), () -> "expected: not equal but was: <" + show(actual) + ">");
    }

    /** The same items, equally often, in any order. */
    public static void sameItems(Iterable<?> expected, Iterable<?> actual) {
        List<?> missing = Lists.copyOf(expected);
        for (Object item : actual) {
            that(Containers.contains(missing, item), () -> "unexpected item: " + show(item));
            Lists.remove(missing, item);
        }
        that(missing.isEmpty(), () -> "missing items: " + show(missing));
    }

    /** Without a greatest difference, the difference must round to zero at so many decimal places. */
    public static boolean isAlmostEqual(Number first, Number second, Long places, Number delta) {
        Number difference = Numbers.abs(Numbers.subtract(first, second));
        if (Values.equal(first, second)) {
            return true;
        } else if (delta != null) {
            return Ordering.lessOrEqual(difference, delta);
        }
        return Numbers.round(difference, places == null ? 7 : places.intValue()).doubleValue() == 0;
    }

    public static void almostEqual(Number first, Number second, Long places, Number delta) {
        that(isAlmostEqual(first, second, places, delta), () -> show(first) + " is not close to " + show(second));
    }

    public static void matches(Object regex, String text) {
        that(Regex.compile(regex).search(text) != null, () -> show(regex) + " is not found in " + show(text));
    }

    @SafeVarargs
    public static Raised raises(Runnable action, Class<? extends Throwable>... types) {
        String expected = String.join(" or ", Lists.map(List.of(types), Class::getSimpleName));
        try {
            action.run();
        } catch (NotTranslated stub) {
            throw stub;
        } catch (RuntimeException | Error error) {
            if (Arrays.stream(types).noneMatch(type -> type.isInstance(error))) {
                throw new AssertionFailedError("expected " + expected + ", but " + error + " was thrown", error);
            }
            return new Raised(error);
        }
        throw new AssertionFailedError("expected " + expected + ", but nothing was thrown");
    }

    @SafeVarargs
    public static Raised raisesMatching(String regex, Runnable action, Class<? extends Throwable>... types) {
        Raised raised = raises(action, types);
        raised.match(regex);
        return raised;
    }
}
