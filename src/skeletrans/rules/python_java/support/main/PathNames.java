package support;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Paths as text, with forward slashes. Nothing here looks at the disk. A path is a String or a Path. */
public final class PathNames {
    private PathNames() {}

    public static String join(Object... paths) {
        String joined = "";
        for (String part : Lists.map(Arrays.asList(paths), Locations::name)) {
            joined =
                    part.startsWith("/") ? part : joined + (joined.isEmpty() || joined.endsWith("/") ? "" : "/") + part;
        }
        return joined;
    }

    public static Pair<String, String> split(Object path) {
        String name = Locations.name(path);
        int cut = name.lastIndexOf('/') + 1;
        return Pair.of(name.substring(0, cut).replaceFirst("(?<=[^/])/+\\z", ""), name.substring(cut));
    }

    public static String dirname(Object path) {
        return split(path).first();
    }

    public static String basename(Object path) {
        return split(path).second();
    }

    public static Pair<String, String> splitExtension(Object path) {
        String name = Locations.name(path);
        boolean hasOne = Stripping.stripStart(basename(name), ".").contains(".");
        int cut = hasOne ? name.lastIndexOf('.') : name.length();
        return Pair.of(name.substring(0, cut), name.substring(cut));
    }

    public static boolean isAbsolute(Object path) {
        return Locations.name(path).startsWith("/");
    }

    public static String normalize(Object path) {
        String name = Locations.name(path);
        String root = name.matches("(?s)//(?!/).*") ? "//" : isAbsolute(name) ? "/" : "";
        ArrayDeque<String> parts = new ArrayDeque<>();
        for (String part : name.split("/")) {
            if (part.equals("..") && (!root.isEmpty() || !parts.isEmpty() && !parts.getLast().equals(".."))) {
                parts.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return root.isEmpty() && parts.isEmpty() ? "." : root + String.join("/", parts);
    }

    public static String absolute(Object path) {
        return normalize(join(Locations.workingFolder(), path));
    }

    public static String relative(Object path, Object start) {
        return normalize(Path.of(absolute(start)).relativize(Path.of(absolute(path))));
    }

    /** Character by character, so it need not be a path. */
    public static String commonPrefix(Iterable<String> texts) {
        return Lists.copyOf(texts).stream().reduce((first, second) -> {
            int[] points = first.codePoints().toArray();
            int shared = Arrays.mismatch(points, second.codePoints().toArray());
            return shared < 0 ? first : new String(points, 0, shared);
        }).orElse("");
    }

    /** Whether a name fits a shell pattern such as `*.[ch]`. */
    public static boolean matches(String name, String wildcards) {
        Matcher pieces = Pattern.compile("(?s)\\[(!?)(.[^]]*)]|.").matcher(wildcards);
        return name.matches("(?s)" + pieces.replaceAll(piece -> Matcher.quoteReplacement(regexFor(piece))));
    }

    private static String regexFor(MatchResult piece) {
        if (piece.group(2) != null) {
            String members = piece.group(2).replaceAll("[\\\\^\\[\\]&]", "\\\\$0");
            return (piece.group(1).isEmpty() ? "[" : "[^") + members + "]";
        }
        return piece.group().equals("*") ? ".*" : piece.group().equals("?") ? "." : Pattern.quote(piece.group());
    }
}
