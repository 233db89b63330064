package support;

import java.io.RandomAccessFile;
import java.nio.file.Files;

/** A file of bytes on disk. Writes go straight through, since Python code often relies on a file closing itself. */
public final class DiskFile extends BinaryFile {
    private final RandomAccessFile file;
    private boolean removedOnClose;

    public DiskFile(Object path, String mode) {
        super(Locations.name(path), mode);
        if (!mode.matches("[bt+]*[rwax][bt+]*")) {
            throw new IllegalArgumentException("invalid mode: " + Reprs.quote(mode));
        }
        file = Locations.act(path, location -> {
            if (Files.isDirectory(location)) {
                throw new IsADirectoryError(21, "Is a directory", name());
            } else if (mode.contains("x") || !mode.contains("r") && !Files.exists(location)) {
                Files.createFile(location);
            }
            return new RandomAccessFile(location.toRealPath().toFile(), writable() ? "rw" : "r");
        });
        if (mode.contains("w")) {
            shorten(0);
        }
        position = mode.contains("a") ? length() : 0;
    }

    DiskFile removedOnClose(boolean removed) {
        removedOnClose = removed;
        return this;
    }

    @Override
    protected long length() {
        return Locations.guard(name(), file::length);
    }

    @Override
    protected byte[] readAt(long start, int count) {
        return Locations.guard(name(), () -> {
            byte[] bytes = new byte[count];
            file.seek(start);
            file.readFully(bytes);
            return bytes;
        });
    }

    @Override
    protected void writeAt(long start, byte[] bytes) {
        Locations.guard(name(), () -> {
            file.seek(start);
            file.write(bytes);
            return null;
        });
    }

    @Override
    protected void shorten(long size) {
        Locations.guard(name(), () -> file.getChannel().truncate(size));
    }

    @Override
    public void close() {
        super.close();
        Locations.guard(name(), () -> {
            file.close();
            return removedOnClose && Files.deleteIfExists(Locations.find(name()));
        });
    }
}
