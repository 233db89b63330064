package support;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers that tell living objects apart. Identity hash codes do not, since two objects may share one. */
public final class Identities {
    private record Known(WeakReference<Object> object, long number) {}

    private static final Map<Integer, List<Known>> BY_HASH = new HashMap<>();
    private static long count;

    private Identities() {}

    public static synchronized long of(Object value) {
        if (value == null) {
            return 0;
        }
        List<Known> alike = BY_HASH.computeIfAbsent(System.identityHashCode(value), hash -> new ArrayList<>(1));
        for (Known known : alike) {
            if (known.object().refersTo(value)) {
                return known.number();
            }
        }
        alike.add(new Known(new WeakReference<>(value), ++count));
        return count;
    }
}
