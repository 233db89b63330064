package support;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Rewrites a Python regular expression as a Java one with the same meaning and the same group numbers. */
final class RegexSyntax {
    private static final Pattern FLAGS = Pattern.compile("\\?([aiLmsux]*)(?:-([imsx]+))?([:)])");
    private static final Pattern NAMED = Pattern.compile("\\?P(?:<([^>]+)>|=([^)]+)\\))");
    private static final Pattern SHARED_OPENING = Pattern.compile("\\?(?:[=!>]|<[=!])");
    private static final Pattern COMMENT = Pattern.compile("\\?#[^)]*\\)");
    private static final Pattern REPEAT = Pattern.compile("(?!})(\\d*)(,\\d*)?}");
    private static final Pattern REFERENCE = Pattern.compile("(?![0-7]{3})[1-9]\\d?");
    private static final Pattern CODED =
            Pattern.compile("x(\\p{XDigit}{2})|u(\\p{XDigit}{4})|U(\\p{XDigit}{8})|([0-7]{1,3})|N\\{([^}]+)}");
    // Java looks behind by whole code points only in a pattern that holds a supplementary one.
    private static final String BY_CODE_POINTS = "(?:\ud800\udc00){0}";

    final Map<String, Long> names = new LinkedHashMap<>();
    final List<Integer> closingOrder = new ArrayList<>();
    long flags;

    private record OpenGroup(int number, long outerFlags, int closedBefore) {}

    private final String source;
    private final StringBuilder java = new StringBuilder();
    private final ArrayDeque<OpenGroup> open = new ArrayDeque<>();
    private int position;
    private int groups;

    RegexSyntax(String source, long flags) {
        this.source = source;
        this.flags = flags;
        while (position < source.length()) {
            translateNext();
        }
        if (!open.isEmpty()) {
            throw error("missing ), unterminated subpattern");
        }
    }

    /** `suffix` is in Java's syntax, and must match after the whole expression. */
    Pattern compile(String suffix) {
        try {
            return Pattern.compile("(?d)" + modes() + "(?:" + java + ")" + suffix + BY_CODE_POINTS);
        } catch (PatternSyntaxException invalid) {
            throw new RegexError(invalid.getDescription());
        }
    }

    private String modes() {
        String on = (has(Regex.IGNORECASE) ? "i" : "") + (has(Regex.DOTALL) ? "s" : "") + (has(Regex.ASCII) ? "" : "u");
        return "(?-isu)" + (on.isEmpty() ? "" : "(?" + on + ")");
    }

    private boolean has(long flag) {
        return (flags & flag) != 0;
    }

    private void translateNext() {
        int point = next();
        if (has(Regex.VERBOSE) && point == '#') {
            int end = source.indexOf('\n', position);
            position = end < 0 ? source.length() : end;
        } else if (!has(Regex.VERBOSE) || " \t\n\r\f\013".indexOf(point) < 0) {
            java.append(switch (point) {
                case '\\' -> escape();
                case '[' -> characterClass();
                case '(' -> openGroup();
                case ')' -> closeGroup();
                case '{' -> repeat();
                case '^' -> has(Regex.MULTILINE) ? "(?<![^\\n])" : "\\A";
                case '$' -> has(Regex.MULTILINE) ? "(?![^\\n])" : "$";
                case '.', '*', '+', '?', '|' -> Character.toString(point);
                default -> literal(point);
            });
        }
    }

    private String repeat() {
        MatchResult bounds = take(REPEAT);
        return bounds == null ? "\\{" : (bounds.group(1).isEmpty() ? "{0" : "{") + bounds.group();
    }

    private String openGroup() {
        MatchResult found;
        if (take(COMMENT) != null) {
            return "";
        } else if ((found = take(FLAGS)) != null) {
            if (found.group(3).equals(":")) {
                open.push(new OpenGroup(0, flags, closingOrder.size()));
            }
            flags = (flags | flagsOf(found.group(1))) & ~flagsOf(Objects.toString(found.group(2), ""));
            return (found.group(3).equals(":") ? "(?:" : "") + (found.group().length() > 2 ? modes() : "");
        } else if ((found = take(SHARED_OPENING)) != null) {
            open.push(new OpenGroup(0, flags, closingOrder.size()));
            return "(" + found.group();
        } else if ((found = take(NAMED)) != null && found.group(2) != null) {
            return reference(names.getOrDefault(found.group(2), Long.MAX_VALUE));
        } else if (found != null && names.put(found.group(1), groups + 1L) != null) {
            throw error("redefinition of group name " + Reprs.quote(found.group(1)));
        } else if (found == null && source.startsWith("?(", position)) {
            throw new NotTranslated("a conditional group in a regular expression");
        } else if (found == null && source.startsWith("?", position)) {
            throw error("unknown extension");
        }
        open.push(new OpenGroup(++groups, flags, closingOrder.size()));
        return "(";
    }

    private static long flagsOf(String letters) {
        return letters.chars().mapToLong(letter -> 1L << "-iLmsux-a".indexOf(letter)).reduce(0, (a, b) -> a | b);
    }

    private String closeGroup() {
        if (open.isEmpty()) {
            throw error("unbalanced parenthesis");
        }
        OpenGroup group = open.pop();
        flags = group.outerFlags();
        if (group.number() > 0) {
            closingOrder.add(group.number());
        }
        // Java repeats a group without alternatives by a shortcut, which loses track of what it captured.
        boolean isRepeated = position < source.length() && "*+{".indexOf(source.charAt(position)) >= 0;
        return isRepeated && closingOrder.size() > group.closedBefore() ? "|(?!))" : ")";
    }

    private String reference(long group) {
        if (group > groups) {
            throw error("invalid group reference");
        }
        return "(?:\\" + group + ")";
    }

    private String escape() {
        MatchResult group = take(REFERENCE);
        if (group != null) {
            return reference(Long.parseLong(group.group()));
        } else if (position == source.length() || "AZbB".indexOf(source.charAt(position)) < 0) {
            return escapedCharacters();
        }
        return switch (next()) {
            case 'A' -> "\\A";
            case 'Z' -> "\\z";
            case 'b' -> "(?:(?<=W)(?!W)|(?<!W)(?=W))".replace("W", "[" + category('w') + "]");
            default -> "(?!\\A\\z)(?:(?<=W)(?=W)|(?<!W)(?!W))".replace("W", "[" + category('w') + "]");
        };
    }

    /** What an escape means both inside a character class and outside one. */
    private String escapedCharacters() {
        MatchResult coded = take(CODED);
        if (coded != null) {
            return literal(coded.group(5) != null ? Character.codePointOf(coded.group(5))
                    : coded.group(4) != null ? Integer.parseInt(coded.group(4), 8)
                    : Integer.parseInt(coded.group().substring(1), 16));
        } else if (position == source.length()) {
            throw error("bad escape (end of pattern)");
        }
        int point = next();
        if ("dswDSW".indexOf(point) >= 0) {
            return (Character.isUpperCase(point) ? "[^" : "[") + category(Character.toLowerCase(point)) + "]";
        } else if ("abtnvfr".indexOf(point) >= 0) {
            return literal(7 + "abtnvfr".indexOf(point));
        } else if (point < 128 && Character.isLetterOrDigit(point)) {
            throw error("bad escape \\" + Character.toString(point));
        }
        return literal(point);
    }

    private String category(int letter) {
        return switch (letter) {
            case 'd' -> has(Regex.ASCII) ? "0-9" : "\\p{Nd}";
            case 's' -> has(Regex.ASCII) ? "\\t-\\r " : "\\t-\\r\\x1c-\\x1f\\x85\\p{Z}";
            default -> has(Regex.ASCII) ? "a-zA-Z0-9_" : "\\p{L}\\p{N}_";
        };
    }

    private String characterClass() {
        StringBuilder members = new StringBuilder(take("^") ? "[^" : "[");
        do {
            String first = classMember();
            members.append(first);
            if (!source.startsWith("-]", position) && take("-")) {
                String last = classMember();
                if (first.startsWith("[") || last.startsWith("[")) {
                    throw error("bad character range");
                }
                members.append('-').append(last);
            }
        } while (!take("]"));
        return members + "]";
    }

    private String classMember() {
        if (position == source.length()) {
            throw error("unterminated character set");
        }
        return take("\\") ? escapedCharacters() : literal(next());
    }

    private static String literal(int point) {
        boolean isPlain = point < 128 && Character.isLetterOrDigit(point);
        return isPlain ? Character.toString(point) : "\\x{" + Integer.toHexString(point) + "}";
    }

    private int next() {
        int point = source.codePointAt(position);
        position += Character.charCount(point);
        return point;
    }

    private boolean take(String text) {
        boolean isNext = source.startsWith(text, position);
        position += isNext ? text.length() : 0;
        return isNext;
    }

    private MatchResult take(Pattern syntax) {
        Matcher matcher = syntax.matcher(source).region(position, source.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        position = matcher.end();
        return matcher;
    }

    private RegexError error(String problem) {
        return new RegexError(problem + " at position " + Math.max(position - 1, 0));
    }
}
