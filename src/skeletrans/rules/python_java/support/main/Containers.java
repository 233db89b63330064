package support;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Length, items and membership of values whose type is known only when the program runs. */
public final class Containers {
    private Containers() {}

    private static Object plain(Object value) {
        return value instanceof TupleLike named ? named.toTuple() : value;
    }

    private static TypeError unfit(Object value, String complaint) {
        return new TypeError("'" + Types.nameOf(value) + "' object " + complaint);
    }

    public static int length(Object value) {
        if (value instanceof Sized sized) {
            return Math.toIntExact(sized.size());
        } else if (value instanceof String text) {
            return Strings.length(text);
        } else if (value instanceof Map<?, ?> map) {
            return map.size();
        } else if (plain(value) instanceof Collection<?> items) {
            return items.size();
        }
        throw new TypeError("object of type '" + Types.nameOf(value) + "' has no len()");
    }

    public static Iterable<Object> iterate(Object value) {
        if (value instanceof String text) {
            return Values.cast(Strings.characters(text));
        } else if (value instanceof Map<?, ?> map) {
            return Values.cast(map.keySet());
        } else if (plain(value) instanceof Iterable<?> items && !(value instanceof Path)) {
            return Values.cast(items);
        }
        throw unfit(value, "is not iterable");
    }

    public static boolean contains(Object container, Object item) {
        if (container instanceof String text) {
            return text.contains((String) item);
        } else if (container instanceof ByteSequence bytes) {
            return bytes.latin1()
                    .contains((item instanceof ByteSequence part ? part : Bytes.copyOf(Lists.of(item))).latin1());
        }
        Iterable<Object> items = iterate(container);
        if (items instanceof Set<?> set) {
            return Sets.contains(set, item);
        }
        return Generator.from(items)
                .filter(other -> Equality.matches(other, item))
                .hasNext();
    }

    public static Object item(Object container, Object key) {
        if (container instanceof Indexed indexed) {
            return indexed.itemAt(key);
        } else if (key instanceof SliceBounds bounds) {
            return bounds.cut(container);
        } else if (container instanceof String text) {
            return Strings.at(text, Numbers.index(key));
        } else if (container instanceof Map<?, ?> map) {
            return Maps.get(map, key);
        } else if (plain(container) instanceof List<?> list) {
            return Lists.get(list, Numbers.index(key));
        }
        throw unfit(container, "is not subscriptable");
    }

    public static void setItem(Object container, Object key, Object item) {
        if (container instanceof Map) {
            Maps.put(Values.<Map<Object, Object>>cast(container), key, item);
        } else {
            Lists.set(changeable(container, "assignment"), Numbers.index(key), item);
        }
    }

    public static void deleteItem(Object container, Object key) {
        if (container instanceof Map<?, ?> map) {
            Maps.pop(map, key);
        } else {
            Lists.delete(changeable(container, "deletion"), Numbers.index(key));
        }
    }

    private static List<Object> changeable(Object container, String change) {
        if (container instanceof ByteArray bytes) {
            return Values.cast(bytes.asList());
        } else if (container instanceof List && !(container instanceof Tuple || container instanceof Range)) {
            return Values.cast(container);
        } else if (container instanceof Indexed && !(container instanceof Bytes)) {
            throw new NotTranslated("item " + change + " on a " + Types.nameOf(container) + " among mixed values");
        }
        throw unfit(container, "does not support item " + change);
    }

    public static Object slice(Object sequence, Number start, Number stop, Number step) {
        if (sequence instanceof String text) {
            return Strings.slice(text, start, stop, step);
        } else if (sequence instanceof Range range) {
            return range.slice(start, stop, step);
        } else if (plain(sequence) instanceof List<?> || sequence instanceof ByteSequence) {
            List<?> items = plain(sequence) instanceof List<?> list ? list : Lists.copyOf(iterate(sequence));
            return like(sequence, Lists.slice(items, start, stop, step));
        }
        throw unfit(sequence, "is not subscriptable");
    }

    /** The items, as the same kind of sequence as the model. */
    static Object like(Object model, List<?> items) {
        if (model instanceof ByteSequence) {
            return model instanceof Bytes ? Bytes.copyOf(items) : new ByteArray(items);
        }
        return plain(model) instanceof Tuple ? Tuple.copyOf(items) : items;
    }

    /** Equal values have equal hashes, but they are not the numbers that Python gives. */
    public static long hash(Object value) {
        if (Values.isList(value)
                || value instanceof Map
                || value instanceof ByteArray
                || value instanceof LinkedHashSet) {
            throw new TypeError("unhashable type: '" + Types.nameOf(value) + "'");
        } else if (value instanceof Tuple<?> tuple) {
            tuple.forEach(Containers::hash);
        }
        return Equality.hash(value);
    }
}
