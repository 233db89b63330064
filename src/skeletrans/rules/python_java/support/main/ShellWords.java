package support;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits and quotes words as a POSIX shell does, without expanding anything. */
public final class ShellWords {
    private static final Pattern PIECE =
            Pattern.compile("(?s)([ \t\r\n]+)|'([^']*)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)|([^'\"\\\\])");

    private ShellWords() {}

    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        Matcher piece = PIECE.matcher(line);
        boolean inWord = false;
        for (int at = 0; at < line.length(); at = piece.end()) {
            if (!piece.region(at, line.length()).lookingAt()) {
                boolean isEscape = line.charAt(at) == '\\';
                throw new IllegalArgumentException(isEscape ? "No escaped character" : "No closing quotation");
            } else if (piece.group(1) == null) {
                words.add((inWord ? Lists.pop(words) : "") + unquoted(piece));
            }
            inWord = piece.group(1) == null;
        }
        return words;
    }

    private static String unquoted(MatchResult piece) {
        if (piece.group(3) != null) {
            return piece.group(3).replaceAll("\\\\([\"\\\\])", "$1");
        }
        return Objects.toString(piece.group(2), Objects.toString(piece.group(4), piece.group(5)));
    }

    public static String quote(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\"'\"'") + "'";
    }
}
