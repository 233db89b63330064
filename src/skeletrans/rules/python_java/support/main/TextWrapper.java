package support;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Breaks a paragraph into lines of at most `width` code points, where Python's textwrap does. */
public record TextWrapper(
        long width, String firstIndent, String laterIndent, boolean breakLongWords, boolean breakOnHyphens) {
    private static final String LETTER = "[^\\d\\W]";
    private static final String DASH = "(?<=[\\w!\"'&.,?])-{2,}(?=\\w)";
    private static final String HYPHEN = "-(?:(?<=LL-)|(?<=L-L-))(?=L-?L)".replace("L", LETTER);
    private static final String PIECE = " +|" + DASH + "|[^ ]+?(?:" + HYPHEN + "|(?= |\\Z|" + DASH + "))";

    public TextWrapper(long width) {
        this(width, "", "", true, true);
    }

    /** Removes the margin that all lines share. */
    public static String dedent(String text) {
        String trimmed = text.replaceAll("(?dm)^[ \t]+$", "");
        Stream<MatchResult> margins = Pattern.compile("(?dm)^[ \t]*+(?=.)").matcher(trimmed).results();
        String margin = PathNames.commonPrefix(margins.map(MatchResult::group).toList());
        return trimmed.replaceAll("(?dm)^" + margin, "");
    }

    /** Lines of nothing but spaces are left alone. */
    public static String indent(String text, String prefix) {
        return Stream.of(text.split("(?<=\\R)(?<!\r(?=\n))"))
                .map(line -> Stripping.strip(line).isEmpty() ? line : prefix + line)
                .collect(Collectors.joining());
    }

    public String fill(String text) {
        return String.join("\n", wrap(text));
    }

    public List<String> wrap(String text) {
        if (width <= 0) {
            throw new IllegalArgumentException("invalid width " + width + " (must be > 0)");
        }
        String spaced = Padding.expandTabs(text, 8).replaceAll("\\s", " ");
        ArrayDeque<String> pieces =
                new ArrayDeque<>(Regex.compile(breakOnHyphens ? PIECE : " +|[^ ]+").findAll(spaced));
        List<String> lines = new ArrayList<>();
        while (!pieces.isEmpty()) {
            if (!lines.isEmpty() && Stripping.strip(pieces.getFirst()).isEmpty()) {
                pieces.removeFirst();
            }
            String indent = lines.isEmpty() ? firstIndent : laterIndent;
            List<String> line = takeLine(pieces, width - length(indent));
            if (!line.isEmpty() && Stripping.strip(Lists.get(line, -1)).isEmpty()) {
                Lists.pop(line);
            }
            if (!line.isEmpty()) {
                lines.add(indent + String.join("", line));
            }
        }
        return lines;
    }

    private List<String> takeLine(ArrayDeque<String> pieces, long room) {
        List<String> line = new ArrayList<>();
        long left = room;
        while (!pieces.isEmpty() && length(pieces.getFirst()) <= left) {
            left -= length(pieces.getFirst());
            line.add(pieces.removeFirst());
        }
        if (!pieces.isEmpty() && length(pieces.getFirst()) > room && (breakLongWords || line.isEmpty())) {
            String word = pieces.removeFirst();
            int cut = breakLongWords ? cutIn(word, room < 1 ? 1 : (int) left) : word.length();
            line.add(word.substring(0, cut));
            if (cut < word.length()) {
                pieces.addFirst(word.substring(cut));
            }
        }
        return line;
    }

    private int cutIn(String word, int room) {
        int cut = word.offsetByCodePoints(0, room);
        int hyphen = word.lastIndexOf('-', cut - 1);
        boolean isBreak =
                breakOnHyphens && cut < word.length() && hyphen > 0 && !word.substring(0, hyphen).matches("-*");
        return isBreak ? hyphen + 1 : cut;
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
