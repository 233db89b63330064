package support;

import java.io.PrintStream;
import java.util.function.Supplier;

/** One of the process's three streams, as System has it at the moment of each use. */
final class StandardStream extends BinaryFile {
    private final Supplier<PrintStream> output;

    /** Without `output` it is the input. */
    StandardStream(String name, Supplier<PrintStream> output) {
        super(name, output == null ? "r" : "w");
        this.output = output;
    }

    @Override
    public Bytes read(long size) {
        require(readable(), "readable");
        int most = size < 0 ? Integer.MAX_VALUE : Math.toIntExact(size);
        return Bytes.of(Locations.guard(null, () -> System.in.readNBytes(most)));
    }

    @Override
    public Bytes readline() {
        StringBuilder line = new StringBuilder();
        String next;
        do {
            next = read(1).latin1();
            line.append(next);
        } while (!next.isEmpty() && !next.equals("\n"));
        return Bytes.of(line.toString());
    }

    @Override
    Bytes readLinesAhead() {
        return readline();
    }

    @Override
    public boolean isTerminal() {
        return System.console() != null;
    }

    @Override
    protected void writeAt(long start, byte[] bytes) {
        output.get().write(bytes, 0, bytes.length);
        output.get().flush();
    }

    @Override
    protected long length() {
        throw new UnsupportedFileOperation("underlying stream is not seekable");
    }

    @Override
    protected byte[] readAt(long start, int count) {
        throw new UnsupportedFileOperation("underlying stream is not seekable");
    }

    @Override
    protected void shorten(long size) {
        throw new UnsupportedFileOperation("truncate");
    }
}
