package support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A length of time, to the microsecond. Only its days can be negative. */
public record TimeDelta(Duration duration) implements Comparable<TimeDelta>, Represented, Truthy {
    public static final TimeDelta ZERO = new TimeDelta(Duration.ZERO);

    private static final long DAY = 86_400;
    private static final long MOST_DAYS = 999_999_999;
    private static final BigInteger MILLION = BigInteger.valueOf(1_000_000);

    public static TimeDelta ofDays(double days) {
        return of(days, 0, 0, 0, 0, 0, 0);
    }

    public static TimeDelta ofSeconds(double seconds) {
        return of(0, seconds, 0, 0, 0, 0, 0);
    }

    public static TimeDelta of(
            double days, double seconds, double micros, double millis, double minutes, double hours, double weeks) {
        double[] amounts = {days, seconds, micros, millis, minutes, hours, weeks};
        double[] units = {DAY * 1e6, 1e6, 1, 1e3, 60e6, 3600e6, 7 * DAY * 1e6};
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < units.length; i++) {
            total = total.add(new BigDecimal(amounts[i]).multiply(new BigDecimal(units[i])));
        }
        return ofMicros(total);
    }

    /** By the names of Python's units, such as "hours". */
    public static TimeDelta of(Map<String, ?> amounts) {
        List<String> units = List.of("days", "seconds", "microseconds", "milliseconds", "minutes", "hours", "weeks");
        if (!units.containsAll(amounts.keySet())) {
            throw new TypeError("invalid keyword arguments " + Values.repr(amounts.keySet()));
        }
        List<Double> all = Lists.map(units, unit -> Numbers.toDouble(Maps.<Object>getOrDefault(amounts, unit, 0L)));
        return of(all.get(0), all.get(1), all.get(2), all.get(3), all.get(4), all.get(5), all.get(6));
    }

    private static TimeDelta ofMicros(BigDecimal exact) {
        Pair<BigInteger, BigInteger> parts =
                BigInts.divMod(exact.setScale(0, RoundingMode.HALF_EVEN).toBigInteger(), MILLION);
        if (Math.abs(Math.floor(parts.first().doubleValue() / DAY)) > MOST_DAYS) {
            throw new OverflowError("days must have magnitude <= " + MOST_DAYS);
        }
        return new TimeDelta(Duration.ofSeconds(parts.first().longValue(), parts.second().longValue() * 1000));
    }

    private BigInteger micros() {
        return BigInteger.valueOf(duration.getSeconds()).multiply(MILLION).add(BigInteger.valueOf(microseconds()));
    }

    public long days() {
        return Math.floorDiv(duration.getSeconds(), DAY);
    }

    public long seconds() {
        return Math.floorMod(duration.getSeconds(), DAY);
    }

    public long microseconds() {
        return duration.getNano() / 1000;
    }

    public double totalSeconds() {
        return BigInts.divide(micros(), MILLION);
    }

    public TimeDelta plus(TimeDelta other) {
        return ofMicros(new BigDecimal(micros().add(other.micros())));
    }

    public TimeDelta minus(TimeDelta other) {
        return plus(other.negated());
    }

    public TimeDelta negated() {
        return new TimeDelta(duration.negated());
    }

    public TimeDelta abs() {
        return new TimeDelta(duration.abs());
    }

    public TimeDelta times(double factor) {
        return ofMicros(new BigDecimal(micros()).multiply(new BigDecimal(factor)));
    }

    public TimeDelta dividedBy(double divisor) {
        if (divisor == 0) {
            throw new ZeroDivisionError("division by zero");
        }
        return ofMicros(new BigDecimal(micros()).divide(new BigDecimal(divisor), 0, RoundingMode.HALF_EVEN));
    }

    public double dividedBy(TimeDelta divisor) {
        return BigInts.divide(micros(), divisor.micros());
    }

    public TimeDelta floorDiv(long divisor) {
        return ofMicros(new BigDecimal(BigInts.floorDiv(micros(), BigInteger.valueOf(divisor))));
    }

    public long floorDiv(TimeDelta divisor) {
        return BigInts.floorDiv(micros(), divisor.micros()).longValueExact();
    }

    public TimeDelta mod(TimeDelta divisor) {
        return ofMicros(new BigDecimal(BigInts.mod(micros(), divisor.micros())));
    }

    @Override
    public int compareTo(TimeDelta other) {
        return duration.compareTo(other.duration);
    }

    @Override
    public boolean isTruthy() {
        return !duration.isZero();
    }

    @Override
    public String repr() {
        String parts = Stream.of("days=" + days(), "seconds=" + seconds(), "microseconds=" + microseconds())
                .filter(part -> !part.endsWith("=0"))
                .collect(Collectors.joining(", "));
        return "datetime.timedelta(" + (parts.isEmpty() ? "0" : parts) + ")";
    }

    @Override
    public String toString() {
        String clock = new TimeOfDay(LocalTime.ofSecondOfDay(seconds()).withNano(duration.getNano())).toString();
        String days = days() == 0 ? "" : days() + (Math.abs(days()) == 1 ? " day, " : " days, ");
        return days + Stripping.removePrefix(clock, "0");
    }
}
