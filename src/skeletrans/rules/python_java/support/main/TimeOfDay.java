package support;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;

/** A time of day without a zone, to the microsecond. */
public record TimeOfDay(LocalTime local) implements Comparable<TimeOfDay>, Formatted, Represented {
    public static TimeOfDay of(long hour, long minute, long second, long microsecond) {
        return new TimeOfDay(LocalTime.of(
                CalendarDate.within("hour", hour, 0, 23),
                CalendarDate.within("minute", minute, 0, 59),
                CalendarDate.within("second", second, 0, 59),
                CalendarDate.within("microsecond", microsecond, 0, 999_999) * 1000));
    }

    public int microsecond() {
        return local.getNano() / 1000;
    }

    /** `precision` is "auto", or the smallest unit to show, such as "minutes". */
    public String isoFormat(String precision) {
        int length = switch (precision) {
            case "auto" -> microsecond() == 0 ? 8 : 15;
            case "hours" -> 2;
            case "minutes" -> 5;
            case "seconds" -> 8;
            case "milliseconds" -> 12;
            case "microseconds" -> 15;
            default -> throw new IllegalArgumentException("Unknown timespec value");
        };
        return DateTimeFormatter.ofPattern("HH:mm:ss.SSSSSS").format(local).substring(0, length);
    }

    @Override
    public String format(String pattern) {
        return pattern.isEmpty() ? toString()
                                 : DateFormatting.format(pattern, local.atDate(LocalDate.of(1900, 1, 1)), null);
    }

    @Override
    public int compareTo(TimeOfDay other) {
        return local.compareTo(other.local);
    }

    String arguments() {
        String fraction = microsecond() == 0 ? "" : ", " + microsecond();
        String rest = local.getSecond() == 0 && fraction.isEmpty() ? "" : ", " + local.getSecond() + fraction;
        return local.getHour() + ", " + local.getMinute() + rest;
    }

    @Override
    public String repr() {
        return "datetime.time(" + arguments() + ")";
    }

    @Override
    public String toString() {
        return isoFormat("auto");
    }
}
