package support;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Builds and takes apart Paths as Python's pathlib does: the empty path is ".", and no other path holds one. */
public final class PurePaths {
    private PurePaths() {}

    public static Path of(Object... parts) {
        String joined = PathNames.join(parts);
        String plain = Arrays.stream(joined.split("/"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .collect(Collectors.joining("/", joined.startsWith("/") ? "/" : "", ""));
        return Path.of(plain.isEmpty() ? "." : plain);
    }

    public static Path parent(Path path) {
        return of(PathNames.dirname(path));
    }

    public static List<Path> parents(Path path) {
        Path parent = parent(path);
        return parent.equals(path) ? Lists.of() : Lists.concat(List.of(parent), parents(parent));
    }

    public static Tuple<String> parts(Path path) {
        List<String> names = name(path).isEmpty() ? List.of() : Lists.map(path, Path::toString);
        return Tuple.copyOf(path.isAbsolute() ? Lists.concat(List.of("/"), names) : names);
    }

    public static String name(Path path) {
        return path.toString().equals(".") ? "" : PathNames.basename(path);
    }

    public static String stem(Path path) {
        return name(path).replaceFirst("(?s)(?<=.)\\.[^.]+\\z", "");
    }

    public static String suffix(Path path) {
        return name(path).substring(stem(path).length());
    }

    public static Path withName(Path path, String name) {
        if (name(path).isEmpty() || name.isEmpty() || name.contains("/")) {
            throw new IllegalArgumentException("Invalid name " + Reprs.quote(name));
        }
        return of(parent(path), name);
    }

    public static Path withSuffix(Path path, String suffix) {
        if (!suffix.matches("(\\.[^/]+)?")) {
            throw new IllegalArgumentException("Invalid suffix " + Reprs.quote(suffix));
        }
        return withName(path, stem(path) + suffix);
    }

    public static Path relativeTo(Path path, Object base) {
        Path start = of(base);
        if (!path.equals(start) && !parents(path).contains(start)) {
            throw new IllegalArgumentException("'" + path + "' is not in the subpath of '" + start + "'");
        }
        return of(parts(path).stream().skip(parts(start).size()).toArray());
    }

    public static Generator<Path> children(Path folder) {
        return Generator.from(Folders.list(folder)).map(name -> of(folder, name));
    }
}
