package support;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Looks at, reads, writes and removes single files. A path is a String or a Path. */
public final class Disk {
    private Disk() {}

    public static boolean exists(Object path) {
        return Locations.test(path, Files::exists);
    }

    public static boolean isFile(Object path) {
        return Locations.test(path, Files::isRegularFile);
    }

    public static boolean isFolder(Object path) {
        return Locations.test(path, Files::isDirectory);
    }

    public static boolean isLink(Object path) {
        return Locations.test(path, Files::isSymbolicLink);
    }

    public static long size(Object path) {
        return Locations.act(path, Files::size);
    }

    public static double modified(Object path) {
        return Locations.act(path, Files::getLastModifiedTime).toMillis() / 1000.0;
    }

    /** Without links, as far as it exists. */
    public static String realPath(Object path) {
        Path full = Path.of(Locations.workingFolder()).resolve(Locations.name(path));
        if (Files.exists(full)) {
            return Locations.act(full, Path::toRealPath).toString();
        }
        return PathNames.normalize(PathNames.join(realPath(full.getParent()), full.getFileName()));
    }

    public static Bytes readBytes(Object path) {
        try (BinaryFile file = new DiskFile(path, "rb")) {
            return file.read();
        }
    }

    public static String readText(Object path, String encoding, String errors) {
        try (TextFile file = EncodedFile.open(path, "r", encoding, errors, null)) {
            return file.read();
        }
    }

    public static long writeBytes(Object path, Bytes data) {
        try (BinaryFile file = new DiskFile(path, "wb")) {
            return file.write(data);
        }
    }

    public static long writeText(Object path, String text, String encoding, String newline) {
        try (TextFile file = EncodedFile.open(path, "w", encoding, null, newline)) {
            return file.write(text);
        }
    }

    public static void touch(Object path) {
        new DiskFile(path, "ab").close();
        Locations.find(path).toFile().setLastModified(System.currentTimeMillis());
    }

    public static void remove(Object path, boolean missingIsFine) {
        if (isFolder(path) && !isLink(path)) {
            throw new IsADirectoryError(21, "Is a directory", Locations.name(path));
        } else if (!Locations.act(path, Files::deleteIfExists) && !missingIsFine) {
            throw new FileNotFoundError(2, "No such file or directory", Locations.name(path));
        }
    }

    public static void rename(Object path, Object target) {
        Locations.act(
                path, location -> Files.move(location, Locations.find(target), StandardCopyOption.REPLACE_EXISTING));
    }

    /** The target may be a folder to copy into. Returns the copy's path. */
    public static String copy(Object path, Object target) {
        String copy = isFolder(target) ? PathNames.join(target, PathNames.basename(path)) : Locations.name(target);
        writeBytes(copy, readBytes(path));
        return copy;
    }
}
