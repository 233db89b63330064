package support;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.LongStream;

/** A time taken apart, as Python's struct_time: year, month, day, hour, minute, second, weekday, day of year, DST. */
public record TimeFields(LocalDateTime local, long daylightSaving) implements TupleLike, Represented {
    public static TimeFields utc(double seconds) {
        return new TimeFields(DateTime.fromTimestamp(Math.floor(seconds), FixedZone.UTC).local(), 0);
    }

    public static TimeFields local(double seconds) {
        boolean isSummer = ZoneId.systemDefault().getRules().isDaylightSavings(Instant.ofEpochSecond((long) seconds));
        return new TimeFields(DateTime.fromTimestamp(Math.floor(seconds), null).local(), isSummer ? 1 : 0);
    }

    public String format(String pattern) {
        if (pattern.matches("(?s).*%[zZ].*")) {
            throw new NotTranslated("the zone of a struct_time");
        }
        return DateFormatting.format(pattern, local, null);
    }

    @Override
    public Tuple<Object> toTuple() {
        return Tuple.copyOf(numbers());
    }

    public List<Long> numbers() {
        LongStream fields = LongStream.of(
                local.getYear(), local.getMonthValue(), local.getDayOfMonth(), local.getHour(), local.getMinute(),
                local.getSecond(), local.getDayOfWeek().ordinal(), local.getDayOfYear(), daylightSaving);
        return fields.boxed().toList();
    }

    @Override
    public String repr() {
        return ("time.struct_time(tm_year=%s, tm_mon=%s, tm_mday=%s, tm_hour=%s, tm_min=%s, tm_sec=%s, tm_wday=%s, "
                + "tm_yday=%s, tm_isdst=%s)").formatted(toTuple().toArray());
    }

    @Override
    public String toString() {
        return repr();
    }
}
