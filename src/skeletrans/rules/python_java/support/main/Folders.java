package support;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes, lists and removes folders. A path is a String or a Path. */
public final class Folders {
    private Folders() {}

    public static void make(Object path, boolean withParents, boolean existingIsFine) {
        if (existingIsFine && Disk.isFolder(path)) {
            return;
        }
        Locations.act(path, location -> {
            if (withParents && !Files.exists(location.getParent())) {
                Files.createDirectories(location.getParent());
            }
            return Files.createDirectory(location);
        });
    }

    /** Names, in sorted order. */
    public static List<String> list(Object path) {
        return Locations.act(path, location -> {
            try (Stream<Path> entries = Files.list(location)) {
                return Lists.copyOf(entries.map(entry -> entry.getFileName().toString()).sorted().toList());
            }
        });
    }

    /** Each folder with its subfolders and files, from the top. Removing a subfolder from its list skips it. */
    public static Generator<Triple<String, List<String>, List<String>>> walk(Object top) {
        return Generator.of(out -> walk(Locations.name(top), out));
    }

    private static void walk(String folder, Generator.Output<Triple<String, List<String>, List<String>>> out) {
        if (Disk.isFolder(folder)) {
            List<String> subfolders = new ArrayList<>();
            List<String> files = new ArrayList<>();
            list(folder).forEach(name -> (Disk.isFolder(PathNames.join(folder, name)) ? subfolders : files).add(name));
            out.emit(Triple.of(folder, subfolders, files));
            for (String inner : Lists.map(subfolders, name -> PathNames.join(folder, name))) {
                if (!Disk.isLink(inner)) {
                    walk(inner, out);
                }
            }
        }
    }

    /** The paths that fit shell wildcards. Those of `shell` style skip hidden names, and have no `**`. */
    public static List<String> glob(Object base, String wildcards, boolean shell) {
        List<String> found = List.of(wildcards.startsWith("/") ? "/" : Locations.name(base));
        for (String part : wildcards.split("/")) {
            found = found.stream().flatMap(folder -> matching(folder, part, shell)).distinct().toList();
        }
        return Lists.copyOf(found);
    }

    private static Stream<String> matching(String folder, String part, boolean shell) {
        String listed = folder.isEmpty() ? "." : folder;
        if (!part.matches(".*[*?\\[].*")) {
            return Stream.of(PathNames.join(folder, part)).filter(Disk::exists);
        } else if (part.equals("**") && !shell) {
            return walk(listed).toList().stream().map(Triple::first);
        }
        return (Disk.isFolder(listed) ? list(listed).stream() : Stream.<String>empty())
                .filter(name -> !shell || part.startsWith(".") || !name.startsWith("."))
                .filter(name -> PathNames.matches(name, part))
                .map(name -> PathNames.join(folder, name));
    }

    public static void removeEmpty(Object path) {
        Locations.act(path, location -> {
            if (!Files.isDirectory(location.toRealPath(LinkOption.NOFOLLOW_LINKS), LinkOption.NOFOLLOW_LINKS)) {
                throw new NotDirectoryException(location.toString());
            }
            return Files.deleteIfExists(location);
        });
    }

    public static void removeTree(Object path) {
        if (Disk.isLink(path)) {
            throw new OSError("Cannot call rmtree on a symbolic link");
        }
        for (String entry : Lists.map(list(path), name -> PathNames.join(path, name))) {
            if (Disk.isFolder(entry) && !Disk.isLink(entry)) {
                removeTree(entry);
            } else {
                Disk.remove(entry, false);
            }
        }
        removeEmpty(path);
    }

    public static void removeTree(Object path, boolean ignoreErrors) {
        try {
            removeTree(path);
        } catch (OSError failure) {
            if (!ignoreErrors) {
                throw failure;
            }
        }
    }
}
