package support;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A URL taken apart, leniently. `params` is null if they were left in the path, which makes it five parts. */
public record UrlParts(String scheme, String netloc, String path, String params, String query, String fragment)
        implements TupleLike, Represented {
    private static final Pattern SYNTAX =
            Pattern.compile("(?s)(?:([a-zA-Z][-+.a-zA-Z0-9]*):)?(?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?");
    private static final String HIERARCHICAL = "|ftp|sftp|https?|shttp|imap|mms|prospero|rtsp[su]?";
    private static final String WITH_PARAMS = HIERARCHICAL + "|hdl|sips?|tel";
    private static final String RELATIVE = HIERARCHICAL + "|file|gopher|nntp|wais|svn|svn\\+ssh|wss?";
    private static final String WITH_HOST = RELATIVE + "|telnet|snews|rsync|nfs|git|git\\+ssh";

    public static UrlParts split(String url, String defaultScheme) {
        Matcher found = SYNTAX.matcher(url.replaceAll("^[\\x00- ]+|[\t\r\n]", ""));
        found.matches();
        Function<Integer, String> part = group -> Objects.toString(found.group(group), "");
        if (part.apply(2).contains("[") != part.apply(2).contains("]")) {
            throw new IllegalArgumentException("Invalid IPv6 URL");
        }
        String scheme = found.group(1) == null ? defaultScheme : found.group(1).toLowerCase(Locale.ROOT);
        return new UrlParts(scheme, part.apply(2), part.apply(3), null, part.apply(4), part.apply(5));
    }

    public static UrlParts parse(String url, String defaultScheme) {
        UrlParts parts = split(url, defaultScheme);
        int cut = parts.scheme.matches(WITH_PARAMS) ? parts.path.indexOf(';', parts.path.lastIndexOf('/')) : -1;
        String path = cut < 0 ? parts.path : parts.path.substring(0, cut);
        String params = cut < 0 ? "" : parts.path.substring(cut + 1);
        return new UrlParts(parts.scheme, parts.netloc, path, params, parts.query, parts.fragment);
    }

    /** From five or six parts, of which any may be null. */
    public static UrlParts of(Iterable<?> items, int count) {
        List<String> parts = Lists.unpack(Lists.map(items, item -> item == null ? "" : (String) item), count);
        String params = count == 6 ? parts.get(3) : null;
        return new UrlParts(
                parts.get(0), parts.get(1), parts.get(2), params, parts.get(count - 2), parts.get(count - 1));
    }

    public static String join(String base, String url) {
        UrlParts from = parse(base, "");
        UrlParts to = parse(url, from.scheme);
        if (base.isEmpty() || url.isEmpty() || !to.scheme.equals(from.scheme) || !to.scheme.matches(RELATIVE)) {
            return url.isEmpty() ? base : url;
        } else if (!to.netloc.isEmpty()) {
            return to.url();
        } else if (to.path.isEmpty() && to.params.isEmpty()) {
            return from.replace(Map.of("query", to.query.isEmpty() ? from.query : to.query, "fragment", to.fragment))
                    .url();
        }
        String folder = from.path.isEmpty() ? "/" : from.path.substring(0, from.path.lastIndexOf('/') + 1);
        String path = to.path.startsWith("/") ? to.path : (folder + to.path).replaceAll("/+", "/");
        ArrayDeque<String> kept = new ArrayDeque<>();
        for (String segment : (path.matches("(?s)(.*/)?\\.\\.?") ? path + "/" : path).split("/", -1)) {
            if (segment.equals("..")) {
                kept.pollLast();
            } else if (!segment.equals(".")) {
                kept.add(segment);
            }
        }
        String resolved = String.join("/", kept);
        return to.replace(Map.of("netloc", from.netloc, "path", resolved.isEmpty() ? "/" : resolved)).url();
    }

    private Map<String, String> named() {
        Map<String, String> parts = Maps.of(
                "scheme", scheme, "netloc", netloc, "path", path,
                "params", params, "query", query, "fragment", fragment);
        parts.remove("params", null);
        return parts;
    }

    public UrlParts replace(Map<String, String> changes) {
        return of(Maps.merge(named(), changes).values(), named().size());
    }

    public String url() {
        String rest = path + prefixed(";", params);
        if (!netloc.isEmpty() || !scheme.isEmpty() && scheme.matches(WITH_HOST) && !rest.startsWith("//")) {
            rest = "//" + netloc + (rest.startsWith("/") ? rest : prefixed("/", rest));
        }
        return (scheme.isEmpty() ? "" : scheme + ":") + rest + prefixed("?", query) + prefixed("#", fragment);
    }

    private static String prefixed(String mark, String part) {
        return part == null || part.isEmpty() ? "" : mark + part;
    }

    private String authorityPart(int group) {
        Matcher found =
                Pattern.compile("(?s)(?:([^:]*)(?::(.*))?@)?(?:\\[([^]]*)][^:]*|([^:]*))(?::(.*))?").matcher(netloc);
        return found.matches() ? found.group(group) : null;
    }

    public String username() {
        return authorityPart(1);
    }

    public String password() {
        return authorityPart(2);
    }

    public String hostname() {
        String host = Objects.toString(authorityPart(3), authorityPart(4));
        return host.isEmpty() ? null : host.toLowerCase(Locale.ROOT);
    }

    public Long port() {
        String port = Objects.toString(authorityPart(5), "");
        if (!port.matches("\\d*")) {
            throw new IllegalArgumentException("Port could not be cast to integer value as " + Reprs.quote(port));
        } else if (!port.isEmpty() && new BigInteger(port).bitLength() > 16) {
            throw new IllegalArgumentException("Port out of range 0-65535");
        }
        return port.isEmpty() ? null : Long.valueOf(port);
    }

    public List<String> parts() {
        return Tuple.copyOf(named().values());
    }

    @Override
    public Tuple<Object> toTuple() {
        return Tuple.copyOf(parts());
    }

    @Override
    public String repr() {
        List<String> parts = Lists.map(named().entrySet(), part -> part.getKey() + "=" + Reprs.quote(part.getValue()));
        return (params == null ? "SplitResult(" : "ParseResult(") + String.join(", ", parts) + ")";
    }

    @Override
    public String toString() {
        return repr();
    }
}
