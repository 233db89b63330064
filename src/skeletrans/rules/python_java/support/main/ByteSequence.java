package support;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Iterator;

/** What Bytes and ByteArray share. Their items are numbers from 0 to 255. */
public abstract class ByteSequence implements Iterable<Long>, Comparable<ByteSequence>, Indexed, Represented, Sized {
    /** The bytes as the characters 0 to 255, which lets them share the algorithms of text. */
    protected abstract CharSequence characters();

    public String latin1() {
        return characters().toString();
    }

    public byte[] toArray() {
        return latin1().getBytes(StandardCharsets.ISO_8859_1);
    }

    static char checked(long value) {
        if (value < 0 || value > 255) {
            throw new IllegalArgumentException("byte must be in range(0, 256)");
        }
        return (char) value;
    }

    public int length() {
        return characters().length();
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public long get(long index) {
        return characters().charAt(Slice.position(index, length(), ""));
    }

    public Bytes slice(Number start, Number stop) {
        return slice(start, stop, null);
    }

    public Bytes slice(Number start, Number stop, Number step) {
        Slice slice = Slice.of(length(), start, stop, step);
        StringBuilder picked = new StringBuilder(slice.count());
        for (int i = 0; i < slice.count(); i++) {
            picked.append(characters().charAt(slice.at(i)));
        }
        return Bytes.of(picked.toString());
    }

    public Bytes concat(ByteSequence other) {
        return Bytes.of(latin1() + other.latin1());
    }

    public Bytes repeat(long times) {
        return Bytes.of(Strings.repeat(latin1(), times));
    }

    public String hex() {
        return HexFormat.of().formatHex(toArray());
    }

    public String decode() {
        return decode("utf-8", "strict");
    }

    public String decode(String encoding, String errors) {
        return Encodings.decode(toArray(), encoding, errors);
    }

    @Override
    public long size() {
        return length();
    }

    @Override
    public Object itemAt(Object key) {
        return key instanceof SliceBounds bounds ? bounds.cut(this) : get(Numbers.index(key));
    }

    @Override
    public Iterator<Long> iterator() {
        return characters().chars().asLongStream().iterator();
    }

    @Override
    public int compareTo(ByteSequence other) {
        return CharSequence.compare(characters(), other.characters());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ByteSequence bytes && compareTo(bytes) == 0;
    }

    @Override
    public int hashCode() {
        return latin1().hashCode();
    }

    @Override
    public String repr() {
        return "b" + Reprs.quote(latin1(), value -> value >= ' ' && value <= '~');
    }

    @Override
    public String toString() {
        return repr();
    }
}
