package support;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** An immutable sequence of bytes. */
public final class Bytes extends ByteSequence {
    private final String latin1;

    private Bytes(String latin1) {
        this.latin1 = latin1;
    }

    /** Each character, from 0 to 255, is one byte. */
    public static Bytes of(String latin1) {
        return new Bytes(latin1);
    }

    public static Bytes of(byte[] bytes) {
        return of(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    public static Bytes copyOf(Iterable<?> values) {
        if (values instanceof ByteSequence bytes) {
            return of(bytes.latin1());
        }
        StringBuilder bytes = new StringBuilder();
        values.forEach(value -> bytes.append(checked(Numbers.index(value))));
        return of(bytes.toString());
    }

    public static Bytes zeros(int count) {
        return of("\0".repeat(count));
    }

    /** White space may stand between the pairs of digits. */
    public static Bytes fromHex(String digits) {
        HexFormat format = HexFormat.of();
        return join(of(""), Lists.map(List.of(digits.split("\\s+")), group -> of(format.parseHex(group))));
    }

    public static Bytes join(ByteSequence separator, Iterable<? extends ByteSequence> parts) {
        return of(String.join(
                separator.latin1(), Lists.<ByteSequence, String>map(Lists.copyOf(parts), ByteSequence::latin1)));
    }

    @Override
    protected CharSequence characters() {
        return latin1;
    }
}
