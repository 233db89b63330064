package support;

import java.util.AbstractList;
import java.util.List;

/** A sequence of bytes that can change and grow. */
public final class ByteArray extends ByteSequence {
    private final StringBuilder content = new StringBuilder();

    public ByteArray() {}

    public ByteArray(Iterable<?> values) {
        extend(values);
    }

    /** A live view, through which every operation of a list applies. */
    public List<Long> asList() {
        return new AbstractList<>() {
            @Override
            public Long get(int index) {
                return (long) content.charAt(index);
            }

            @Override
            public Long set(int index, Long value) {
                Long old = get(index);
                content.setCharAt(index, checked(value));
                return old;
            }

            @Override
            public void add(int index, Long value) {
                content.insert(index, checked(value));
            }

            @Override
            public Long remove(int index) {
                Long old = get(index);
                content.deleteCharAt(index);
                return old;
            }

            @Override
            protected void removeRange(int start, int end) {
                content.delete(start, end);
            }

            @Override
            public int size() {
                return content.length();
            }
        };
    }

    public void set(long index, long value) {
        char item = checked(value);
        content.setCharAt(Slice.position(index, length(), "bytearray"), item);
    }

    /** No values at all delete the slice, whatever its step. */
    public void setSlice(Number start, Number stop, Number step, Iterable<?> values) {
        Bytes replacement = Bytes.copyOf(values);
        if (replacement.isEmpty()) {
            Lists.deleteSlice(asList(), start, stop, step);
        } else {
            Lists.setSlice(asList(), start, stop, step, replacement);
        }
    }

    public void append(long value) {
        content.append(checked(value));
    }

    public void extend(Iterable<?> values) {
        content.append(Bytes.copyOf(values).latin1());
    }

    @Override
    protected CharSequence characters() {
        return content;
    }

    @Override
    public String repr() {
        String literal = super.repr();
        return "bytearray(" + (literal.endsWith("\"") ? literal.replace("'", "\\'") : literal) + ")";
    }
}
