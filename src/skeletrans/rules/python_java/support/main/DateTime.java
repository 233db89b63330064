package support;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A date and a time, to the microsecond. Without a zone it is naive, and is read as local time where that matters. */
public final class DateTime extends CalendarDate {
    private final TimeOfDay time;
    private final FixedZone zone;

    public DateTime(LocalDateTime local, FixedZone zone) {
        super(local.toLocalDate());
        this.time = new TimeOfDay(local.toLocalTime().truncatedTo(ChronoUnit.MICROS));
        this.zone = zone;
    }

    public static DateTime of(long year, long month, long day, long hour, long minute, long second) {
        return of(year, month, day, hour, minute, second, 0, null);
    }

    public static DateTime of(
            long year, long month, long day, long hour, long minute, long second, long microsecond, FixedZone zone) {
        return combine(CalendarDate.of(year, month, day), TimeOfDay.of(hour, minute, second, microsecond))
                .withZone(zone);
    }

    /** From the year on: three to seven numbers. */
    public static DateTime of(Iterable<Long> fields) {
        List<Long> given = Lists.copyOf(fields);
        if (given.size() < 3 || given.size() > 7) {
            throw new TypeError("datetime() takes 3 to 7 numbers (" + given.size() + " given)");
        }
        long[] all = Arrays.copyOf(given.stream().mapToLong(Long::longValue).toArray(), 7);
        return of(all[0], all[1], all[2], all[3], all[4], all[5], all[6], null);
    }

    public static DateTime combine(CalendarDate date, TimeOfDay time) {
        return new DateTime(date.day.atTime(time.local()), null);
    }

    public static DateTime now(FixedZone zone) {
        return at(Instant.now(), zone);
    }

    public static DateTime fromTimestamp(double seconds, FixedZone zone) {
        return at(Instant.EPOCH.plus(TimeDelta.ofSeconds(seconds).duration()), zone);
    }

    private static DateTime at(Instant instant, FixedZone zone) {
        Duration offset = (zone == null ? FixedZone.local(instant) : zone).offset().duration();
        return new DateTime(LocalDateTime.ofInstant(instant.plus(offset), ZoneOffset.UTC), zone);
    }

    private Instant instant() {
        return zone == null
                ? local().atZone(ZoneId.systemDefault()).toInstant()
                : local().toInstant(ZoneOffset.UTC).minus(zone.offset().duration());
    }

    @Override
    public LocalDateTime local() {
        return day.atTime(time.local());
    }

    public CalendarDate date() {
        return new CalendarDate(day);
    }

    public TimeOfDay time() {
        return time;
    }

    public FixedZone zone() {
        return zone;
    }

    public TimeDelta utcOffset() {
        return zone == null ? null : zone.offset();
    }

    public TimeFields utcFields() {
        return new TimeFields(LocalDateTime.ofInstant(comparable(), ZoneOffset.UTC).withNano(0), 0);
    }

    public double timestamp() {
        return new TimeDelta(Duration.between(Instant.EPOCH, instant())).totalSeconds();
    }

    /** The same reading of the clock. */
    public DateTime withZone(FixedZone other) {
        return new DateTime(local(), other);
    }

    /** The same instant. Null means the system's zone. */
    public DateTime inZone(FixedZone other) {
        return at(instant(), other == null ? FixedZone.local(instant()) : other);
    }

    @Override
    public DateTime replace(Long year, Long month, Long day) {
        return combine(super.replace(year, month, day), time).withZone(zone);
    }

    /** By the names of Python's fields, such as "hour" and "tzinfo". */
    public DateTime replace(Map<String, ?> fields) {
        Map<String, Object> left = new HashMap<>(fields);
        Function<String, Long> take = name -> left.containsKey(name) ? Numbers.index(left.remove(name)) : null;
        DateTime changed = replace(take.apply("year"), take.apply("month"), take.apply("day"))
                .replaceTime(take.apply("hour"), take.apply("minute"), take.apply("second"), take.apply("microsecond"))
                .withZone((FixedZone) Maps.<Object>pop(left, "tzinfo", zone));
        if (!left.isEmpty()) {
            throw new TypeError("invalid keyword arguments " + Values.repr(left.keySet()));
        }
        return changed;
    }

    /** Null keeps a field. */
    public DateTime replaceTime(Long hour, Long minute, Long second, Long microsecond) {
        TimeOfDay changed = TimeOfDay.of(
                hour == null ? local().getHour() : hour,
                minute == null ? local().getMinute() : minute,
                second == null ? local().getSecond() : second,
                microsecond == null ? time.microsecond() : microsecond);
        return combine(this, changed).withZone(zone);
    }

    @Override
    public DateTime plus(TimeDelta delta) {
        return new DateTime(local().plus(delta.duration()), zone);
    }

    @Override
    public DateTime minus(TimeDelta delta) {
        return plus(delta.negated());
    }

    @Override
    public TimeDelta minus(CalendarDate other) {
        if (!(other instanceof DateTime start)) {
            return other.minus(this);
        } else if ((zone == null) != (start.zone == null)) {
            throw new TypeError("can't compare or subtract offset-naive and offset-aware datetimes");
        }
        return new TimeDelta(Duration.between(start.comparable(), comparable()));
    }

    private Instant comparable() {
        return zone == null ? local().toInstant(ZoneOffset.UTC) : instant();
    }

    @Override
    public String isoFormat() {
        return isoFormat("T", "auto");
    }

    public String isoFormat(String separator, String precision) {
        return day + separator + time.isoFormat(precision) + (zone == null ? "" : zone.offsetText());
    }

    @Override
    public String strftime(String pattern) {
        return DateFormatting.format(pattern, local(), zone);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DateTime moment && (zone == null) == (moment.zone == null) && compareTo(moment) == 0;
    }

    @Override
    public int hashCode() {
        return comparable().hashCode();
    }

    @Override
    public String repr() {
        String rest = time.arguments() + (zone == null ? "" : ", tzinfo=" + zone.repr());
        return "datetime.datetime(" + year() + ", " + month() + ", " + day() + ", " + rest + ")";
    }

    @Override
    public String toString() {
        return isoFormat(" ", "auto");
    }
}
