package support;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Stream;

/** Python's types, as the Java classes that stand for them. */
public final class Types {
    private static final Map<Class<?>, String> NAMES = Map.ofEntries(
            Map.entry(Void.class, "NoneType"),
            Map.entry(Object.class, "object"),
            Map.entry(Class.class, "type"),
            Map.entry(Boolean.class, "bool"),
            Map.entry(Long.class, "int"),
            Map.entry(Double.class, "float"),
            Map.entry(String.class, "str"),
            Map.entry(List.class, "list"),
            Map.entry(Set.class, "set"),
            Map.entry(Map.class, "dict"),
            Map.entry(Throwable.class, "BaseException"),
            Map.entry(RuntimeException.class, "Exception"),
            Map.entry(IllegalArgumentException.class, "ValueError"),
            Map.entry(IllegalStateException.class, "RuntimeError"),
            Map.entry(IndexOutOfBoundsException.class, "IndexError"),
            Map.entry(NoSuchElementException.class, "StopIteration"),
            Map.entry(UnsupportedOperationException.class, "NotImplementedError"),
            Map.entry(StackOverflowError.class, "RecursionError"),
            Map.entry(OutOfMemoryError.class, "MemoryError"));
    private static final Set<String> LOWER_CASE =
            Set.of("Tuple", "Range", "Bytes", "ByteArray", "FrozenSet", "Generator", "Deque", "DefaultDict");

    private Types() {}

    /** The same class for all lists, all whole numbers, and so on. */
    public static Class<?> of(Object value) {
        if (value == null) {
            return Void.class;
        } else if (value instanceof Tuple) {
            return Tuple.class;
        } else if (value instanceof BigInteger || value instanceof Integer) {
            return Long.class;
        } else if (value instanceof ClassCastException || value instanceof NullPointerException) {
            return TypeError.class;
        } else if (!isFromJdk(value.getClass())) {
            return value.getClass();
        }
        return Stream.of(
                        List.class,
                        Set.class,
                        Map.class,
                        IndexOutOfBoundsException.class,
                        IllegalArgumentException.class)
                .filter(family -> family.isInstance(value))
                .<Class<?>>map(family -> family)
                .findFirst()
                .orElse(value.getClass());
    }

    static boolean isFromJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    public static boolean isSubclass(Class<?> type, Class<?> base) {
        if (base == List.class && DistinctSequence.class.isAssignableFrom(type)
                || base == Set.class && type == FrozenSet.class) {
            return false;
        }
        Class<?> further = furtherBase(type);
        return base == Object.class || base.isAssignableFrom(type) || further != null && base.isAssignableFrom(further);
    }

    /** A base that the type has in Python, and not in Java. */
    private static Class<?> furtherBase(Class<?> type) {
        if (type == Boolean.class) {
            return Long.class;
        } else if (TupleLike.class.isAssignableFrom(type)) {
            return Tuple.class;
        } else if (IndexOutOfBoundsException.class.isAssignableFrom(type)) {
            return LookupError.class;
        } else if (UnsupportedOperationException.class.isAssignableFrom(type) || type == StackOverflowError.class) {
            return IllegalStateException.class;
        }
        return AssertionError.class.isAssignableFrom(type) ? RuntimeException.class : null;
    }

    public static String name(Class<?> type) {
        String name = NAMES.getOrDefault(type, type.getSimpleName());
        boolean isBuiltIn = type.getPackageName().equals(Types.class.getPackageName()) && LOWER_CASE.contains(name);
        return isBuiltIn ? name.toLowerCase(Locale.ROOT) : name;
    }

    public static String qualifiedName(Class<?> type) {
        return (type.isMemberClass() ? qualifiedName(type.getDeclaringClass()) + "." : "") + name(type);
    }

    public static String nameOf(Object value) {
        return name(of(value));
    }
}
