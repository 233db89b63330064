package support;

import java.util.Iterator;
import java.util.Objects;
import java.util.stream.LongStream;

/** Evenly spaced integers, from a start up to but not including a stop. */
public final class Range extends DistinctSequence<Long> {
    public final long start;
    public final long stop;
    public final long step;

    private Range(long start, long stop, long step) {
        this.start = start;
        this.stop = stop;
        this.step = step;
    }

    public static Range of(long stop) {
        return of(0, stop);
    }

    public static Range of(long start, long stop) {
        return of(start, stop, 1);
    }

    public static Range of(long start, long stop, long step) {
        if (step == 0) {
            throw new IllegalArgumentException("range() arg 3 must not be zero");
        }
        return new Range(start, stop, step);
    }

    /** It may be more than the size of a List can be. */
    public long length() {
        return isEmpty() ? 0 : (Math.subtractExact(stop, start) - Long.signum(step)) / step + 1;
    }

    public Range slice(Number from, Number to, Number stride) {
        Slice slice = Slice.of(size(), from, to, stride);
        return new Range(
                start + slice.start() * step, start + slice.stop() * step, Math.multiplyExact(step, slice.step()));
    }

    @Override
    public boolean isEmpty() {
        return step > 0 ? start >= stop : start <= stop;
    }

    @Override
    public int size() {
        return Math.toIntExact(length());
    }

    @Override
    public Long get(int index) {
        return start + Objects.checkIndex(index, length()) * step;
    }

    @Override
    public boolean contains(Object item) {
        if (item instanceof Long number) {
            boolean within = step > 0 ? start <= number && number < stop : stop < number && number <= start;
            return within && Math.subtractExact(number, start) % step == 0;
        }
        return Values.isNumber(item)
                && Numbers.isWhole(item)
                && Ints.normalize(Numbers.truncate(item)) instanceof Long whole
                && contains(whole);
    }

    @Override
    public Iterator<Long> iterator() {
        return LongStream.range(0, length()).map(index -> start + index * step).iterator();
    }

    @Override
    public String repr() {
        return "range(" + start + ", " + stop + (step == 1 ? "" : ", " + step) + ")";
    }
}
