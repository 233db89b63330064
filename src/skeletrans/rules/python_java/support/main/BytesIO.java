package support;

import java.util.Arrays;

/** A file of bytes in memory. */
public class BytesIO extends BinaryFile {
    private byte[] content;
    private int length;

    public BytesIO() {
        this(Bytes.of(""));
    }

    public BytesIO(ByteSequence initial) {
        super(null, "rb+");
        content = initial.toArray();
        length = content.length;
    }

    public Bytes getvalue() {
        require(true, "");
        return Bytes.of(readAt(0, length));
    }

    @Override
    protected long length() {
        return length;
    }

    @Override
    protected byte[] readAt(long start, int count) {
        return Arrays.copyOfRange(content, (int) start, (int) start + count);
    }

    @Override
    protected void writeAt(long start, byte[] bytes) {
        int end = Math.toIntExact(start + bytes.length);
        if (end > content.length) {
            content = Arrays.copyOf(content, Math.max(end, content.length * 2));
        }
        System.arraycopy(bytes, 0, content, (int) start, bytes.length);
        length = Math.max(length, end);
    }

    @Override
    protected void shorten(long size) {
        length = (int) Math.min(size, length);
        content = Arrays.copyOf(content, length);
    }
}
