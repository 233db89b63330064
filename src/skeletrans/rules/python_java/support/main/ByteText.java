package support;

import java.util.List;
import java.util.Set;

/** The operations of text on bytes, where only ASCII has case and white space. */
public final class ByteText {
    private static final String WHITE_SPACE = " \t\n\r\013\f";

    private ByteText() {}

    /** The characters to strip. */
    public static String orSpace(ByteSequence bytes) {
        return bytes == null ? WHITE_SPACE : bytes.latin1();
    }

    public static List<Bytes> split(ByteSequence bytes, ByteSequence separator, long limit) {
        return Lists.map(split(bytes.latin1(), separator, limit), Bytes::of);
    }

    public static List<Bytes> splitFromEnd(ByteSequence bytes, ByteSequence separator, long limit) {
        Bytes mirrored = separator == null ? null : separator.slice(null, null, -1);
        return Lists.map(Splitting.backwards(bytes.latin1(), text -> split(text, mirrored, limit)), Bytes::of);
    }

    private static List<String> split(String text, ByteSequence separator, long limit) {
        return separator == null
                ? Splitting.words(text, Stripping.among(WHITE_SPACE), limit)
                : Splitting.split(text, separator.latin1(), limit);
    }

    public static List<Bytes> lines(ByteSequence bytes, boolean keepEnds) {
        return Lists.map(Splitting.asciiLines(bytes.latin1(), keepEnds), Bytes::of);
    }

    public static Triple<Bytes, Bytes, Bytes> encoded(Triple<String, String, String> parts) {
        return Triple.of(Bytes.of(parts.first()), Bytes.of(parts.second()), Bytes.of(parts.third()));
    }

    public static Bytes upper(ByteSequence bytes) {
        return Bytes.copyOf(Lists.map(bytes, value -> value >= 'a' && value <= 'z' ? value - 32 : value));
    }

    public static Bytes lower(ByteSequence bytes) {
        return Bytes.copyOf(Lists.map(bytes, value -> value >= 'A' && value <= 'Z' ? value + 32 : value));
    }

    /** The table, which may be null, has the image of each of the 256 values. */
    public static Bytes translate(ByteSequence bytes, ByteSequence table, ByteSequence deleted) {
        if (table != null && table.length() != 256) {
            throw new IllegalArgumentException("translation table must be 256 characters long");
        }
        Set<Long> unwanted = Sets.copyOf(deleted);
        Generator<Long> kept = Generator.from(bytes).filter(value -> !unwanted.contains(value));
        return Bytes.copyOf(table == null ? kept : kept.map(table::get));
    }

    public static Bytes translation(ByteSequence from, ByteSequence to) {
        String everyByte = Bytes.copyOf(Range.of(256)).latin1();
        return Bytes.of(Strings.translate(everyByte, Strings.translation(from.latin1(), to.latin1(), "")));
    }
}
