package support;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Finds the file that a path names, and reports failures as Python does. A path is a String or a Path. */
public final class Locations {
    private static final Path START = Path.of("").toAbsolutePath();
    private static final List<Path> RESOURCES =
            List.of(START.resolve("src/test/resources"), START.resolve("src/main/resources"));

    // Java cannot change the process's working folder.
    private static Path working = START;

    interface Action<T> {
        T apply(Path location) throws IOException;
    }

    interface Step<T> {
        T run() throws IOException;
    }

    private Locations() {}

    public static String name(Object path) {
        if (path instanceof String || path instanceof Path) {
            return path.toString();
        } else if (path instanceof ByteSequence || path instanceof Long) {
            throw new NotTranslated("a path given as bytes or as a file descriptor");
        }
        throw new TypeError("expected str, bytes or os.PathLike object, not " + Types.nameOf(path));
    }

    public static String workingFolder() {
        return working.toString();
    }

    public static void changeFolder(Object path) {
        working = act(path, location -> {
            if (!Files.isDirectory(location.toRealPath())) {
                throw new NotDirectoryException(location.toString());
            }
            return location.toRealPath();
        });
    }

    /** The data files that lay beside the Python code are now in two folders of resources, so both are tried. */
    static Path find(Object path) {
        Path given = working.resolve(name(path));
        if (Files.exists(given, LinkOption.NOFOLLOW_LINKS) || !given.normalize().startsWith(START)) {
            return given;
        }
        Path plain = given.normalize();
        Path inside = RESOURCES.stream().filter(plain::startsWith).findFirst().orElse(START).relativize(plain);
        List<Path> places = Lists.concat(List.of(plain), Lists.map(RESOURCES, root -> root.resolve(inside)));
        return places.stream()
                .filter(Files::exists)
                .findFirst()
                .or(() -> places.stream().filter(place -> Files.isDirectory(place.getParent())).findFirst())
                .orElse(given);
    }

    static boolean test(Object path, Predicate<Path> condition) {
        String name = name(path);
        return !name.isEmpty() && !name.contains("\0") && condition.test(find(path));
    }

    static <T> T act(Object path, Action<T> action) {
        return guard(name(path), () -> {
            if (name(path).isEmpty()) {
                throw new NoSuchFileException("");
            }
            return action.apply(find(path));
        });
    }

    static <T> T guard(String name, Step<T> step) {
        try {
            return step.run();
        } catch (NoSuchFileException missing) {
            throw new FileNotFoundError(2, "No such file or directory", name);
        } catch (FileAlreadyExistsException present) {
            throw new FileExistsError(17, "File exists", name);
        } catch (AccessDeniedException | FileNotFoundException refused) {
            throw new PermissionError(13, "Permission denied", name);
        } catch (NotDirectoryException notFolder) {
            throw new NotADirectoryError(20, "Not a directory", name);
        } catch (DirectoryNotEmptyException notEmpty) {
            throw new OSError(39, "Directory not empty", name);
        } catch (IOException failure) {
            throw Errors.withCause(new OSError(failure.getMessage()), failure);
        }
    }
}
