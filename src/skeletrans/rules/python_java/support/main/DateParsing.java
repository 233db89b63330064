package support;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads times by strptime's patterns, with English names, and in ISO 8601. */
public final class DateParsing {
    private static final Pattern ISO = Pattern.compile("(\\d{4})(-?)(\\d\\d)\\2(\\d\\d)"
            + "(?:.(\\d\\d)(?::?(\\d\\d)(?::?(\\d\\d)(?:[.,](\\d+))?)?)?(Z|[-+][\\d:]+)?)?");
    private static final List<String> MONTHS = Lists.map(Arrays.asList(Month.values()), Month::name);
    private static final List<String> DAYS = Lists.map(Arrays.asList(DayOfWeek.values()), DayOfWeek::name);

    private DateParsing() {}

    public static DateTime iso(String text) {
        Matcher found = ISO.matcher(text);
        if (!found.matches()) {
            throw new IllegalArgumentException("Invalid isoformat string: " + Reprs.quote(text));
        }
        long[] fields = IntStream.of(1, 3, 4, 5, 6, 7).mapToLong(group -> number(found.group(group), 0)).toArray();
        FixedZone zone = found.group(9) == null ? null : FixedZone.parse(found.group(9));
        return DateTime.of(
                fields[0], fields[1], fields[2], fields[3], fields[4], fields[5], micros(found.group(8)), zone);
    }

    public static CalendarDate isoDate(String text) {
        if (text.length() > 10) {
            throw new IllegalArgumentException("Invalid isoformat string: " + Reprs.quote(text));
        }
        return iso(text).date();
    }

    public static DateTime parse(String text, String pattern) {
        Map<Character, String> fields = fields(text, pattern);
        long shortYear = number(fields.get('y'), -1);
        long year = number(fields.get('Y'), shortYear < 0 ? 1900 : shortYear + (shortYear < 69 ? 2000 : 1900));
        String monthName = fields.getOrDefault('b', fields.getOrDefault('B', "jan")).substring(0, 3);
        long month = number(fields.get('m'), abbreviated(MONTHS).indexOf(monthName.toUpperCase(Locale.ROOT)) + 1);
        long halfDay = "pm".equalsIgnoreCase(fields.get('p')) && fields.containsKey('I') ? 12 : 0;
        DateTime parsed = DateTime.of(
                year, month, number(fields.get('d'), 1),
                number(fields.get('H'), number(fields.get('I'), 0) % 12 + halfDay),
                number(fields.get('M'), 0), number(fields.get('S'), 0), micros(fields.get('f')),
                fields.containsKey('z') ? FixedZone.parse(fields.get('z')) : null);
        return fields.containsKey('j')
                ? parsed.replace(null, 1L, 1L).plus(TimeDelta.ofDays(number(fields.get('j'), 1) - 1))
                : parsed;
    }

    private static Map<Character, String> fields(String text, String pattern) {
        List<Character> letters = new ArrayList<>();
        String spelled =
                pattern.replace("%X", "%H:%M:%S").replace("%x", "%m/%d/%y").replace("%c", "%a %b %d %H:%M:%S %Y");
        String regex = Pattern.compile("(?s)%(.?)|(\\s+)|.").matcher(spelled).replaceAll(piece -> {
            if (piece.group(1) == null) {
                return Matcher.quoteReplacement(piece.group(2) == null ? Pattern.quote(piece.group()) : "\\s+");
            }
            letters.add((piece.group(1) + " ").charAt(0));
            return Matcher.quoteReplacement("(" + syntax(piece.group(1), pattern) + ")");
        });
        Matcher found = Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text);
        if (!found.lookingAt()) {
            throw new IllegalArgumentException(
                    "time data " + Reprs.quote(text) + " does not match format " + Reprs.quote(pattern));
        } else if (found.end() < text.length()) {
            throw new IllegalArgumentException("unconverted data remains: " + text.substring(found.end()));
        }
        Map<Character, String> fields = new HashMap<>();
        IntStream.range(0, letters.size()).forEach(i -> fields.put(letters.get(i), found.group(i + 1)));
        return fields;
    }

    private static String syntax(String letter, String pattern) {
        return switch (letter) {
            case "Y" -> "\\d{4}";
            case "y" -> "\\d\\d";
            case "m", "I" -> "1[0-2]|0?[1-9]";
            case "d" -> "3[01]|[12]\\d|[0 ]?[1-9]";
            case "j" -> "36[0-6]|3[0-5]\\d|[12]\\d\\d|0?[1-9]\\d|0{0,2}[1-9]";
            case "H" -> "2[0-3]|[01]?\\d";
            case "M" -> "[0-5]?\\d";
            case "S" -> "6[01]|[0-5]?\\d";
            case "f" -> "\\d{1,6}";
            case "p" -> "am|pm";
            case "a" -> String.join("|", abbreviated(DAYS));
            case "A" -> String.join("|", DAYS);
            case "b" -> String.join("|", abbreviated(MONTHS));
            case "B" -> String.join("|", MONTHS);
            case "z" -> "[-+]\\d\\d:?[0-5]\\d(?::?[0-5]\\d)?|(?-i:Z)";
            case "Z" -> "utc|gmt";
            case "%" -> "%";
            case "U", "W", "V", "G", "u", "w" -> NotTranslated.value("reading the date directive %" + letter);
            default -> throw new IllegalArgumentException(
                    Reprs.quote(letter) + " is a bad directive in format " + Reprs.quote(pattern));
        };
    }

    private static List<String> abbreviated(List<String> names) {
        return Lists.map(names, name -> name.substring(0, 3));
    }

    private static long number(String digits, long fallback) {
        return digits == null ? fallback : Long.parseLong(digits.strip());
    }

    private static long micros(String fraction) {
        return fraction == null ? 0 : Long.parseLong((fraction + "00000").substring(0, 6));
    }
}
