package support;

/** The positions that a slice picks from a sequence of a known length. */
public record Slice(int start, int stop, long step, int count) {
    /** Bounds count from the end when they are negative, and are cut to fit. Null means "to the edge". */
    public static Slice of(int length, Number start, Number stop, Number step) {
        long stride = step == null ? 1 : step.longValue();
        if (stride == 0) {
            throw new IllegalArgumentException("slice step cannot be zero");
        }
        long low = stride < 0 ? -1 : 0;
        long high = length + low;
        long from = start == null ? (stride < 0 ? high : low) : clamp(start.longValue(), length, low, high);
        long to = stop == null ? (stride < 0 ? low : high) : clamp(stop.longValue(), length, low, high);
        long distance = stride < 0 ? from - to : to - from;
        return new Slice((int) from, (int) to, stride, distance <= 0 ? 0 : (int) Math.abs((distance - 1) / stride) + 1);
    }

    private static long clamp(long bound, int length, long low, long high) {
        return bound < 0 ? Math.max(bound + length, low) : Math.min(bound, high);
    }

    /** The position of one item. A negative index counts from the end. */
    public static int position(long index, int length, String subject) {
        if (index < -length || index >= length) {
            throw new IndexOutOfBoundsException((subject + " index out of range").strip());
        }
        return (int) (index < 0 ? index + length : index);
    }

    public int at(int index) {
        return (int) (start + index * step);
    }

    /** The end of a slice whose step is 1. */
    public int end() {
        return start + count;
    }
}
