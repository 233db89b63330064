package support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A regular expression in Python's syntax. Positions count code points, and a failed match is null. */
public final class Regex implements Represented {
    public static final long IGNORECASE = 2;
    public static final long MULTILINE = 8;
    public static final long DOTALL = 16;
    public static final long UNICODE = 32;
    public static final long VERBOSE = 64;
    public static final long ASCII = 256;

    private static final int MOST_CACHED = 512;
    private static final long DEEP_STACK_BYTES = 1L << 30;
    private static final Map<List<Object>, Regex> CACHE = new ConcurrentHashMap<>();

    final RegexSyntax syntax;
    private final String source;
    private final Pattern compiled;
    private final Pattern nonEmpty;

    private Regex(String source, long flags) {
        this.source = source;
        syntax = new RegexSyntax(source, flags);
        compiled = syntax.compile("");
        nonEmpty = syntax.compile("(?!\\G)");
    }

    public static Regex compile(Object pattern) {
        return compile(pattern, 0);
    }

    /** The pattern is a String, or a Regex already. */
    public static Regex compile(Object pattern, long flags) {
        if (pattern instanceof String text) {
            if (CACHE.size() > MOST_CACHED) {
                CACHE.clear();
            }
            return CACHE.computeIfAbsent(List.of(text, flags), key -> new Regex(text, flags));
        } else if (!(pattern instanceof Regex)) {
            throw new TypeError("first argument must be string or compiled pattern");
        } else if (flags != 0) {
            throw new IllegalArgumentException("cannot process flags argument with a compiled pattern");
        }
        return (Regex) pattern;
    }

    public static RegexMatch search(String pattern, String text) {
        return compile(pattern).search(text);
    }

    public static String escape(String text) {
        return text.replaceAll("[()\\[\\]{}?*+\\-|^$\\\\.&~#\\s]", "\\\\$0");
    }

    public String pattern() {
        return source;
    }

    public long flags() {
        return (syntax.flags & ASCII) == 0 ? syntax.flags | UNICODE : syntax.flags;
    }

    public int groupCount() {
        return syntax.closingOrder.size();
    }

    public Map<String, Long> groupIndex() {
        return Collections.unmodifiableMap(syntax.names);
    }

    public RegexMatch search(String text) {
        return attempt(compiled, text, 0, Matcher::find);
    }

    public RegexMatch search(String text, long start, long end) {
        return attempt(compiled, text.substring(0, offset(text, end)), offset(text, start), Matcher::find);
    }

    public RegexMatch match(String text) {
        return attempt(compiled, text, 0, Matcher::lookingAt);
    }

    public RegexMatch match(String text, long start, long end) {
        return attempt(compiled, text.substring(0, offset(text, end)), offset(text, start), Matcher::lookingAt);
    }

    public RegexMatch fullMatch(String text) {
        return attempt(compiled, text, 0, Matcher::matches);
    }

    private static int offset(String text, long position) {
        CodePoints points = CodePoints.of(text);
        return points.offset((int) Math.max(0, Math.min(position, points.length())));
    }

    private RegexMatch attempt(Pattern pattern, String text, int from, Predicate<Matcher> method) {
        if (from > text.length()) {
            return null;
        }
        Supplier<RegexMatch> attempt = () -> {
            Matcher matcher = pattern.matcher(text).region(from, text.length());
            matcher.useAnchoringBounds(false).useTransparentBounds(true);
            return method.test(matcher) ? new RegexMatch(this, text, matcher) : null;
        };
        try {
            return attempt.get();
        } catch (StackOverflowError tooDeep) {
            return onDeepStack(attempt, tooDeep);
        }
    }

    /** Java recurses for each repetition of a group, where Python loops. */
    private static RegexMatch onDeepStack(Supplier<RegexMatch> attempt, StackOverflowError tooDeep) {
        FutureTask<RegexMatch> task = new FutureTask<>(attempt::get);
        new Thread(null, task, "regex", DEEP_STACK_BYTES).start();
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException failure) {
            throw tooDeep;
        }
    }

    public Generator<RegexMatch> findIter(String text) {
        return findIter(text, 0);
    }

    public Generator<RegexMatch> findIter(String text, long start) {
        RegexMatch first = attempt(compiled, text, offset(text, start), Matcher::find);
        return Generator.from(Stream.iterate(first, Objects::nonNull, this::matchAfter)::iterator);
    }

    /** An empty match may be followed by a longer one at the same place, which Java would skip. */
    private RegexMatch matchAfter(RegexMatch previous) {
        String text = previous.string();
        int from = previous.found.end();
        if (previous.found.start() < from) {
            return attempt(compiled, text, from, Matcher::find);
        }
        RegexMatch longer = attempt(nonEmpty, text, from, Matcher::lookingAt);
        boolean isSettled = longer != null || from == text.length();
        return isSettled ? longer : attempt(compiled, text, text.offsetByCodePoints(from, 1), Matcher::find);
    }

    /** Strings, or tuples of them if there are several groups. */
    public <R> List<R> findAll(String text) {
        int count = groupCount();
        return Lists.map(findIter(text), match -> {
            return Values.cast(count > 1 ? match.groups("") : Objects.toString(match.group(count), ""));
        });
    }

    /** With the groups of each separator. A limit of 0 is none. */
    public List<String> split(String text, long limit) {
        List<String> parts = new ArrayList<>();
        int done = 0;
        for (RegexMatch match : first(limit, text)) {
            parts.add(text.substring(done, match.found.start()));
            parts.addAll(match.groups(null));
            done = match.found.end();
        }
        parts.add(text.substring(done));
        return parts;
    }

    public String sub(String template, String text) {
        return subCounting(template, text, 0).first();
    }

    public String sub(Function<RegexMatch, String> replacement, String text) {
        return subCounting(replacement, text, 0).first();
    }

    public Pair<String, Long> subCounting(String template, String text, long limit) {
        return subCounting(match -> match.expand(template), text, limit);
    }

    public Pair<String, Long> subCounting(Function<RegexMatch, String> replacement, String text, long limit) {
        StringBuilder result = new StringBuilder();
        List<RegexMatch> matches = first(limit, text);
        int done = 0;
        for (RegexMatch match : matches) {
            result.append(text, done, match.found.start()).append(Objects.toString(replacement.apply(match), ""));
            done = match.found.end();
        }
        return Pair.of(result + text.substring(done), (long) matches.size());
    }

    private List<RegexMatch> first(long limit, String text) {
        List<RegexMatch> matches = new ArrayList<>();
        Generator<RegexMatch> all = findIter(text);
        while ((limit == 0 || matches.size() < limit) && all.hasNext()) {
            matches.add(all.next());
        }
        return matches;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Regex regex && source.equals(regex.source) && flags() == regex.flags();
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }

    @Override
    public String repr() {
        List<String> names = List.of("", "IGNORECASE", "", "MULTILINE", "DOTALL", "", "VERBOSE", "", "ASCII");
        String flags = IntStream.range(0, names.size())
                .filter(bit -> (syntax.flags >> bit & 1) != 0 && !names.get(bit).isEmpty())
                .mapToObj(bit -> "re." + names.get(bit))
                .collect(Collectors.joining("|"));
        return "re.compile(" + Reprs.quote(source) + (flags.isEmpty() ? "" : ", " + flags) + ")";
    }
}
