package support;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes times by strftime's patterns, with English names. */
public final class DateFormatting {
    private static final Pattern DIRECTIVE = Pattern.compile("%(-?)(.)");
    private static final Map<String, String> COMPOUNDS = Map.of(
            "c", "%a %b %e %H:%M:%S %Y", "x", "%m/%d/%y", "D", "%m/%d/%y", "F", "%Y-%m-%d",
            "X", "%H:%M:%S", "T", "%H:%M:%S", "R", "%H:%M", "r", "%I:%M:%S %p");
    private static final Map<String, String> JAVA_PATTERNS = Map.ofEntries(
            Map.entry("a", "EEE"), Map.entry("A", "EEEE"), Map.entry("b", "MMM"), Map.entry("h", "MMM"),
            Map.entry("B", "MMMM"), Map.entry("d", "dd"), Map.entry("e", "ppd"), Map.entry("f", "SSSSSS"),
            Map.entry("H", "HH"), Map.entry("I", "hh"), Map.entry("j", "DDD"), Map.entry("k", "ppH"),
            Map.entry("l", "pph"), Map.entry("m", "MM"), Map.entry("M", "mm"), Map.entry("p", "a"),
            Map.entry("S", "ss"), Map.entry("y", "uu"), Map.entry("Y", "u"));

    private DateFormatting() {}

    /** The zone may be null. */
    public static String format(String pattern, LocalDateTime time, FixedZone zone) {
        return DIRECTIVE.matcher(pattern).replaceAll(directive -> {
            String text = field(directive.group(2), time, zone);
            return Matcher.quoteReplacement(directive.group(1).isEmpty() ? text : text.replaceFirst("^[0 ]+(?=.)", ""));
        });
    }

    /** From Monday. */
    public static Tuple<String> days(String pattern) {
        return Tuple.copyOf(Lists.map(Range.of(1, 8), day -> CalendarDate.of(2001, 1, day).strftime(pattern)));
    }

    /** After an empty name, so that January is 1. */
    public static Tuple<String> months(String pattern) {
        List<String> names = Lists.map(Range.of(1, 13), month -> CalendarDate.of(2001, month, 1).strftime(pattern));
        return Tuple.copyOf(Lists.concat(List.of(""), names));
    }

    private static String field(String letter, LocalDateTime time, FixedZone zone) {
        if (COMPOUNDS.containsKey(letter)) {
            return format(COMPOUNDS.get(letter), time, zone);
        } else if (JAVA_PATTERNS.containsKey(letter)) {
            return DateTimeFormatter.ofPattern(JAVA_PATTERNS.get(letter), Locale.US).format(time);
        }
        int weekday = time.getDayOfWeek().getValue();
        return switch (letter) {
            case "%" -> "%";
            case "n" -> "\n";
            case "t" -> "\t";
            case "u" -> String.valueOf(weekday);
            case "w" -> String.valueOf(weekday % 7);
            case "U" -> twoDigits((time.getDayOfYear() + 6 - weekday % 7) / 7);
            case "W" -> twoDigits((time.getDayOfYear() + 7 - weekday) / 7);
            case "V" -> twoDigits(time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
            case "G" -> String.valueOf(time.get(IsoFields.WEEK_BASED_YEAR));
            case "s" -> String.valueOf(time.atZone(ZoneId.systemDefault()).toEpochSecond());
            case "z" -> zone == null ? "" : zone.offsetText().replace(":", "");
            case "Z" -> Objects.toString(zone, "");
            default -> NotTranslated.value("the date directive %" + letter);
        };
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
