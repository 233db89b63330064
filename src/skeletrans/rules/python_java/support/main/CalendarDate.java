package support;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.temporal.IsoFields;
import java.util.function.Supplier;

/** A day in the years 1 to 9999. As in Python, a DateTime is one too, but never equal to one. */
public class CalendarDate implements Comparable<CalendarDate>, Formatted, Represented {
    private static final long ORDINAL_OF_EPOCH = 719_163;

    protected final LocalDate day;

    public CalendarDate(LocalDate day) {
        if (day.getYear() < 1 || day.getYear() > 9999) {
            throw new OverflowError("date value out of range");
        }
        this.day = day;
    }

    public static CalendarDate of(long year, long month, long day) {
        if (year < 1 || year > 9999) {
            throw new IllegalArgumentException("year " + year + " is out of range");
        }
        YearMonth sheet = YearMonth.of((int) year, within("month", month, 1, 12));
        if (day < 1 || day > sheet.lengthOfMonth()) {
            throw new IllegalArgumentException("day is out of range for month");
        }
        return new CalendarDate(sheet.atDay((int) day));
    }

    public static CalendarDate fromOrdinal(long ordinal) {
        return new CalendarDate(LocalDate.ofEpochDay(within("ordinal", ordinal, 1, 3_652_059) - ORDINAL_OF_EPOCH));
    }

    /** The weekday of a month's first day, and the number of its days. */
    public static Pair<Long, Long> monthRange(long year, long month) {
        CalendarDate first = of(year, month, 1);
        return Pair.of((long) first.weekday(), (long) first.day.lengthOfMonth());
    }

    static int within(String field, long value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(field + " must be in " + least + ".." + most);
        }
        return (int) value;
    }

    static <T> T valid(Supplier<T> making) {
        try {
            return making.get();
        } catch (DateTimeException invalid) {
            throw new IllegalArgumentException(invalid.getMessage(), invalid);
        }
    }

    public int year() {
        return day.getYear();
    }

    public int month() {
        return day.getMonthValue();
    }

    public int day() {
        return day.getDayOfMonth();
    }

    /** Monday is 0. */
    public int weekday() {
        return day.getDayOfWeek().ordinal();
    }

    public long toOrdinal() {
        return day.toEpochDay() + ORDINAL_OF_EPOCH;
    }

    public Triple<Long, Long, Long> isoCalendar() {
        return Triple.of(
                day.getLong(IsoFields.WEEK_BASED_YEAR), day.getLong(IsoFields.WEEK_OF_WEEK_BASED_YEAR), weekday() + 1L);
    }

    public LocalDateTime local() {
        return day.atStartOfDay();
    }

    public TimeFields fields() {
        return new TimeFields(local().withNano(0), -1);
    }

    /** Null keeps a field. */
    public CalendarDate replace(Long year, Long month, Long day) {
        return of(year == null ? year() : year, month == null ? month() : month, day == null ? day() : day);
    }

    public CalendarDate plus(TimeDelta delta) {
        return new CalendarDate(day.plusDays(delta.days()));
    }

    public CalendarDate minus(TimeDelta delta) {
        return new CalendarDate(day.minusDays(delta.days()));
    }

    public TimeDelta minus(CalendarDate other) {
        if (other instanceof DateTime) {
            throw new TypeError("can't compare or subtract a date and a datetime");
        }
        return TimeDelta.ofDays(toOrdinal() - other.toOrdinal());
    }

    public String isoFormat() {
        return day.toString();
    }

    public String strftime(String pattern) {
        return DateFormatting.format(pattern, local(), null);
    }

    @Override
    public String format(String spec) {
        return spec.isEmpty() ? toString() : strftime(spec);
    }

    @Override
    public int compareTo(CalendarDate other) {
        return minus(other).compareTo(TimeDelta.ZERO);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CalendarDate date && !(other instanceof DateTime) && day.equals(date.day);
    }

    @Override
    public int hashCode() {
        return day.hashCode();
    }

    @Override
    public String repr() {
        return "datetime.date(" + year() + ", " + month() + ", " + day() + ")";
    }

    @Override
    public String toString() {
        return isoFormat();
    }
}
