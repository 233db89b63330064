package support;

/** A view of bytes that never change. */
public final class MemoryView extends ByteSequence {
    private final Bytes bytes;

    public MemoryView(ByteSequence source) {
        if (source instanceof ByteArray) {
            throw new NotTranslated("a memoryview of a bytearray");
        }
        bytes = source instanceof MemoryView view ? view.bytes : (Bytes) source;
    }

    public Bytes toBytes() {
        return bytes;
    }

    @Override
    protected CharSequence characters() {
        return bytes.latin1();
    }

    @Override
    public String repr() {
        return "<memory at 0x" + Integer.toHexString(System.identityHashCode(this)) + ">";
    }
}
