package support;

/** A file of bytes. */
public abstract class BinaryFile extends OpenFile<Bytes> {
    private static final int LINE_CHUNK = 256;

    protected long position;

    protected BinaryFile(String name, String mode) {
        super(name, mode);
    }

    protected abstract long length();

    protected abstract byte[] readAt(long start, int count);

    protected abstract void writeAt(long start, byte[] bytes);

    protected abstract void shorten(long size);

    @Override
    public Bytes read(long size) {
        require(readable(), "readable");
        long left = Math.max(length() - position, 0);
        byte[] bytes =
                left == 0 ? new byte[0] : readAt(position, Math.toIntExact(size < 0 ? left : Math.min(size, left)));
        position += bytes.length;
        return Bytes.of(bytes);
    }

    @Override
    public Bytes readline() {
        StringBuilder line = new StringBuilder();
        for (String chunk; !(chunk = read(LINE_CHUNK).latin1()).isEmpty(); line.append(chunk)) {
            int end = chunk.indexOf('\n') + 1;
            if (end > 0) {
                position -= chunk.length() - end;
                return Bytes.of(line + chunk.substring(0, end));
            }
        }
        return Bytes.of(line.toString());
    }

    /** Some whole lines: as many as can be had without waiting. */
    Bytes readLinesAhead() {
        return read(1 << 16).concat(readline());
    }

    @Override
    public long write(Bytes data) {
        require(writable(), "writable");
        position = mode().contains("a") ? length() : position;
        writeAt(position, data.toArray());
        position += data.length();
        return data.length();
    }

    @Override
    public long tell() {
        require(true, "");
        return position;
    }

    @Override
    public long seek(long offset, long whence) {
        if (whence == 0 && offset < 0) {
            throw new IllegalArgumentException("negative seek value " + offset);
        }
        long current = tell();
        position = Math.max(offset + (whence == 0 ? 0 : whence == 1 ? current : length()), 0);
        return position;
    }

    @Override
    public long truncate(long size) {
        require(writable(), "writable");
        shorten(size);
        return size;
    }
}
