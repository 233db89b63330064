package support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Averages and spreads, worked out exactly and rounded once. Whole data gives a whole result where it can. */
public final class Statistics {
    private Statistics() {}

    private static <T> List<T> atLeast(int count, Iterable<T> data) {
        List<T> items = Lists.copyOf(data);
        if (items.size() < count) {
            throw new StatisticsError("requires at least " + (count == 1 ? "one data point" : "two data points"));
        }
        return items;
    }

    private static Fraction sum(List<?> items, UnaryOperator<Fraction> term) {
        return items.stream().map(Numbers::of).map(Fraction::of).map(term).reduce(Fraction.of(0L), Fraction::plus);
    }

    private static Number like(List<?> items, Fraction exact) {
        boolean isWhole = exact.denominator().equals(BigInteger.ONE) && items.stream().allMatch(Values::isInt);
        return isWhole ? Ints.normalize(exact.numerator()) : (Number) exact.toDouble();
    }

    public static Number mean(Iterable<?> data) {
        List<?> items = atLeast(1, data);
        return like(items, sum(items, item -> item).dividedBy(items.size()));
    }

    public static double floatMean(Iterable<?> data) {
        List<?> items = atLeast(1, data);
        return RealMath.exactSum(items) / items.size();
    }

    /** Of a sample if `lostDegrees` is 1, and of a whole population if it is 0. */
    public static Number variance(Iterable<?> data, int lostDegrees) {
        List<?> items = atLeast(1 + lostDegrees, data);
        return like(items, exactVariance(items, lostDegrees));
    }

    public static double deviation(Iterable<?> data, int lostDegrees) {
        Fraction variance = exactVariance(atLeast(1 + lostDegrees, data), lostDegrees);
        MathContext ample = new MathContext(60);
        BigDecimal square = new BigDecimal(variance.numerator()).divide(new BigDecimal(variance.denominator()), ample);
        return Double.parseDouble(square.sqrt(ample).toString());
    }

    private static Fraction exactVariance(List<?> items, int lostDegrees) {
        Fraction mean = sum(items, item -> item).dividedBy(items.size());
        return sum(items, item -> item.minus(mean).pow(2)).dividedBy(items.size() - lostDegrees);
    }

    public static Number median(Iterable<?> data) {
        List<Number> items = Lists.map(data, Numbers::of);
        Number high = middle(items, true);
        return items.size() % 2 == 1 ? high : (Number) Numbers.divide(Numbers.add(middle(items, false), high), 2L);
    }

    /** The higher or the lower of the two in the middle. */
    public static <T> T middle(Iterable<T> data, boolean higher) {
        List<T> items = atLeast(1, data);
        items.sort(Values::compare);
        return items.get((items.size() - (higher ? 0 : 1)) / 2);
    }

    /** The first of the commonest. */
    public static <T> T mode(Iterable<T> data) {
        Map<T, Long> counts = new LinkedHashMap<>();
        atLeast(1, data).forEach(item -> counts.merge(item, 1L, Long::sum));
        return Collections.max(counts.keySet(), Comparator.comparing(counts::get));
    }
}
