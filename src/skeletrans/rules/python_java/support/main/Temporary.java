package support;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A folder that lasts until it is closed, and new files and folders among the system's temporary ones. */
public record Temporary(String name) implements AutoCloseable {
    public static String root() {
        return System.getProperty("java.io.tmpdir");
    }

    public static String folder() {
        return folder(null, null);
    }

    /** Either argument may be null. */
    public static String folder(String prefix, Object parent) {
        Object where = parent == null ? root() : parent;
        return Locations.act(where, place -> Files.createTempDirectory(place, Objects.toString(prefix, "tmp")))
                .toString();
    }

    /** The suffix, the prefix and the parent may be null. */
    public static BinaryFile file(String suffix, String prefix, Object parent, boolean removedOnClose) {
        Path path = Locations.act(parent == null ? root() : parent, place -> {
            return Files.createTempFile(place, Objects.toString(prefix, "tmp"), Objects.toString(suffix, ""));
        });
        if (removedOnClose) {
            path.toFile().deleteOnExit();
        }
        return new DiskFile(path, "rb+").removedOnClose(removedOnClose);
    }

    @Override
    public void close() {
        Folders.removeTree(name, true);
    }
}
