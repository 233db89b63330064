package support;

import java.util.Objects;

/** A file of bytes, seen as text. Without an encoding it is UTF-8. */
public final class EncodedFile extends TextFile {
    private final BinaryFile bytes;
    private final String encoding;
    private final String errors;
    private final String withoutMark;

    public EncodedFile(BinaryFile bytes, String encoding, String errors, String newline) {
        super(null, bytes.mode().replace("b", ""), newline);
        this.bytes = bytes;
        this.encoding = Objects.toString(encoding, "utf-8");
        this.errors = Objects.toString(errors, "strict");
        withoutMark = Encodings.charset(this.encoding).name().replaceAll("^UTF-(16|32)$", "$0LE");
    }

    public static TextFile open(Object path, String mode) {
        return open(path, mode, null, null, null);
    }

    public static TextFile open(Object path, String mode, String encoding, String errors, String newline) {
        if (mode.contains("b")) {
            throw new NotTranslated("a binary mode that is chosen at run time");
        }
        return new EncodedFile(new DiskFile(path, mode), encoding, errors, newline);
    }

    @Override
    protected boolean hasMore() {
        if (!super.hasMore()) {
            // In these a line feed's byte need not end a character.
            boolean isWide = withoutMark.matches("UTF-(16|32).*");
            text.setLength(0);
            text.append((isWide ? bytes.read() : bytes.readLinesAhead()).decode(encoding, errors));
            position = 0;
        }
        return super.hasMore();
    }

    @Override
    public long write(String data) {
        require(writable(), "writable");
        seek(0, 1);
        bytes.write(Encodings.encode(withLineEnds(data), tell() == 0 ? encoding : withoutMark, errors));
        return data.codePointCount(0, data.length());
    }

    @Override
    public long tell() {
        return bytes.tell()
                - (super.hasMore() ? Encodings.encode(text.substring(position), withoutMark, errors).size() : 0);
    }

    @Override
    public long seek(long offset, long whence) {
        checkSeek(offset, whence);
        long reached = whence == 1 ? bytes.seek(tell(), 0) : bytes.seek(offset, whence);
        position = text.length();
        return reached;
    }

    @Override
    public long truncate(long size) {
        return bytes.truncate(size);
    }

    @Override
    public String name() {
        return bytes.name();
    }

    @Override
    public String encoding() {
        return encoding;
    }

    @Override
    public BinaryFile buffer() {
        return bytes;
    }

    @Override
    public boolean isTerminal() {
        return bytes.isTerminal();
    }

    @Override
    public void close() {
        super.close();
        bytes.close();
    }
}
