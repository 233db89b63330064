package support;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A match of a Regex. A group is given by its number or its name, and is null if it took no part. */
public final class RegexMatch implements Indexed, Represented {
    private static final Pattern TEMPLATE_ESCAPE =
            Pattern.compile("(?s)\\\\(?:g<([^>]*)>|(0[0-7]{0,2}|[0-7]{3})|(\\d\\d?)|(.?))");

    final MatchResult found;
    private final Regex regex;
    private final String text;

    RegexMatch(Regex regex, String text, MatchResult found) {
        this.regex = regex;
        this.text = text;
        this.found = found;
    }

    public Regex regex() {
        return regex;
    }

    public String string() {
        return text;
    }

    private int number(Object group) {
        Object number = group instanceof String ? regex.groupIndex().get(group) : group;
        if (!Values.isInt(number) || Numbers.index(number) < 0 || Numbers.index(number) > found.groupCount()) {
            throw new IndexOutOfBoundsException("no such group");
        }
        return (int) Numbers.index(number);
    }

    public String group() {
        return found.group();
    }

    public String group(Object group) {
        return found.group(number(group));
    }

    public Tuple<String> select(Object... groups) {
        return Tuple.copyOf(Lists.map(Arrays.asList(groups), this::group));
    }

    public Tuple<String> groups(String fallback) {
        IntStream numbers = IntStream.rangeClosed(1, found.groupCount());
        return Tuple.copyOf(numbers.mapToObj(number -> Objects.toString(found.group(number), fallback)).toList());
    }

    public Map<String, String> namedGroups(String fallback) {
        return Maps.mapValues(regex.groupIndex(), number -> Objects.toString(group(number), fallback));
    }

    public long start(Object group) {
        return position(found.start(number(group)));
    }

    public long end(Object group) {
        return position(found.end(number(group)));
    }

    public Pair<Long, Long> span(Object group) {
        return Pair.of(start(group), end(group));
    }

    private long position(int offset) {
        return offset < 0 ? -1 : CodePoints.of(text).position(offset);
    }

    /** The group that closed last, or null. */
    public Long lastIndex() {
        Long last = null;
        for (int number : regex.syntax.closingOrder) {
            if (found.end(number) >= (last == null ? 0 : found.end(last.intValue()))) {
                last = (long) number;
            }
        }
        return last;
    }

    public String lastGroup() {
        Long last = lastIndex();
        Map<String, Long> numbers = regex.groupIndex();
        return numbers.keySet().stream().filter(name -> numbers.get(name).equals(last)).findFirst().orElse(null);
    }

    public String expand(String template) {
        return TEMPLATE_ESCAPE.matcher(template).replaceAll(escape -> Matcher.quoteReplacement(meaningOf(escape)));
    }

    private String meaningOf(MatchResult escape) {
        String group = escape.group(1) != null ? escape.group(1) : escape.group(3);
        if (group != null) {
            boolean isNumber = group.matches("\\d{1,9}");
            if (isNumber && Integer.parseInt(group) > found.groupCount()) {
                throw new RegexError("invalid group reference " + group);
            }
            return Objects.toString(isNumber ? group(Long.parseLong(group)) : group(group), "");
        } else if (escape.group(2) != null) {
            return Character.toString(Integer.parseInt(escape.group(2), 8));
        }
        String letter = escape.group(4);
        if (letter.matches("[abtnvfr]")) {
            return Character.toString(7 + "abtnvfr".indexOf(letter));
        } else if (letter.matches("[a-zA-Z]?")) {
            throw new RegexError("bad escape " + escape.group());
        }
        return letter.equals("\\") ? letter : escape.group();
    }

    @Override
    public Object itemAt(Object key) {
        return group(key);
    }

    @Override
    public String repr() {
        return "<re.Match object; span=" + span(0).repr() + ", match=" + Reprs.quote(group()) + ">";
    }
}
