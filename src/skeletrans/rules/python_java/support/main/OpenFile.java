package support;

import java.util.Iterator;
import java.util.List;

/** What files of text and files of bytes share. `T` is a piece of the contents; iterating gives the lines. */
public abstract class OpenFile<T> implements Iterable<T>, AutoCloseable {
    private final String name;
    private final String mode;
    private boolean closed;

    protected OpenFile(String name, String mode) {
        this.name = name;
        this.mode = mode;
    }

    /** At most `size` items, or all that are left if it is negative. */
    public abstract T read(long size);

    public abstract T readline();

    public abstract long write(T data);

    public abstract long tell();

    /** From the start, the current position or the end, as `whence` is 0, 1 or 2. */
    public abstract long seek(long offset, long whence);

    public abstract long truncate(long size);

    public T read() {
        return read(-1);
    }

    public long truncate() {
        return truncate(tell());
    }

    public List<T> readlines() {
        return Lists.copyOf(this);
    }

    public void writelines(Iterable<? extends T> lines) {
        lines.forEach(this::write);
    }

    public T nextLine() {
        return iterator().next();
    }

    @Override
    public Iterator<T> iterator() {
        return new Generator<>(receiver -> {
            T line = readline();
            return Values.truthy(line) && Generator.give(receiver, line);
        });
    }

    public String name() {
        if (name == null) {
            throw new AttributeError("'" + Types.nameOf(this) + "' object has no attribute 'name'");
        }
        return name;
    }

    public String mode() {
        return mode;
    }

    public boolean readable() {
        return mode.contains("r") || mode.contains("+");
    }

    public boolean writable() {
        return !mode.contains("r") || mode.contains("+");
    }

    public boolean isTerminal() {
        return false;
    }

    /** Nothing is held back, so there is nothing to do. */
    public void flush() {
        require(true, "");
    }

    public boolean closed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
    }

    protected void require(boolean allowed, String ability) {
        if (closed) {
            throw new IllegalArgumentException("I/O operation on closed file.");
        } else if (!allowed) {
            throw new UnsupportedFileOperation("not " + ability);
        }
    }
}
