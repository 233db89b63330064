package support;

/** A slice as a value, before it meets a sequence. Any part may be null. */
public record SliceBounds(Long start, Long stop, Long step) implements Represented {
    /** The start, stop and step of the range of positions that it picks. */
    public Triple<Long, Long, Long> indices(int length) {
        Slice picked = Slice.of(length, start, stop, step);
        return Triple.of((long) picked.start(), (long) picked.stop(), picked.step());
    }

    public <S> S cut(S sequence) {
        return Values.cast(Containers.slice(sequence, start, stop, step));
    }

    @Override
    public String repr() {
        return "slice" + Triple.of(start, stop, step).repr();
    }
}
