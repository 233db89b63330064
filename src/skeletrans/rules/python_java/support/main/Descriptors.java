package support;

import java.util.HashMap;
import java.util.Map;

/** Numbers that stand for open temporary files, as a Unix process has them. */
public final class Descriptors {
    private static final Map<Long, BinaryFile> OPEN = new HashMap<>();

    private static long last = 2;

    private Descriptors() {}

    /** The file's new number, and its name. */
    public static synchronized Pair<Long, String> of(BinaryFile file) {
        OPEN.put(++last, file);
        return Pair.of(last, file.name());
    }

    public static synchronized BinaryFile get(long number) {
        if (number >= 0 && number <= 2) {
            throw new NotTranslated("a standard stream by its number");
        } else if (!OPEN.containsKey(number)) {
            throw new OSError(9, "Bad file descriptor", null);
        }
        return OPEN.get(number);
    }

    /** The caller closes it. */
    public static synchronized BinaryFile take(long number) {
        BinaryFile file = get(number);
        OPEN.remove(number);
        return file;
    }
}
