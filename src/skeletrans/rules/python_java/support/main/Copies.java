package support;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Shallow and deep copies of any value, field by field and without running a constructor. */
public final class Copies {
    private final Map<Object, Object> made = new IdentityHashMap<>();
    private final boolean deep;

    private Copies(boolean deep) {
        this.deep = deep;
    }

    public static <T> T shallow(T value) {
        return Values.cast(new Copies(false).copy(value));
    }

    public static <T> T deep(T value) {
        return Values.cast(new Copies(true).copy(value));
    }

    private Object part(Object value) {
        return deep ? copy(value) : value;
    }

    private Object copy(Object value) {
        if (made.containsKey(value)) {
            return made.get(value);
        } else if (value instanceof Tuple<?> tuple) {
            return Tuple.copyOf(Lists.map(tuple, this::part));
        } else if (value == null || value instanceof Enum || value.getClass().isHidden()) {
            return value;
        } else if (value instanceof Object[] items) {
            Object[] copy = items.clone();
            Arrays.setAll(copy, index -> part(items[index]));
            return copy;
        } else if (value instanceof byte[] bytes) {
            return bytes.clone();
        } else if (Types.isFromJdk(value.getClass())) {
            return copyFromJdk(value);
        } else if (isSupport(value.getClass())
                && !(value instanceof Iterable || value instanceof Map || value instanceof Hash)) {
            return value instanceof RandomSource || value instanceof ParsedArguments ? copyFields(value) : value;
        }
        return copyFields(value);
    }

    private Object copyFromJdk(Object value) {
        if (value instanceof Map) {
            return withItems(new LinkedHashMap<>(), value);
        } else if (value instanceof Collection) {
            return withItems(value instanceof Set ? new LinkedHashSet<>() : new ArrayList<>(), value);
        }
        return value instanceof StringBuilder text ? new StringBuilder(text) : value;
    }

    private static boolean isSupport(Class<?> type) {
        return type.getPackageName().equals(Copies.class.getPackageName());
    }

    private Object withItems(Object copy, Object original) {
        made.put(original, copy);
        if (original instanceof Map<?, ?> map) {
            map.forEach((key, value) -> Values.<Map<Object, Object>>cast(copy).put(part(key), part(value)));
        } else if (original instanceof Collection<?> items) {
            items.forEach(item -> Values.<Collection<Object>>cast(copy).add(part(item)));
        }
        return copy;
    }

    private Object copyFields(Object original) {
        Class<?> type = original.getClass();
        List<Field> fields = new ArrayList<>();
        Class<?> base = type;
        for (; !Types.isFromJdk(base); base = base.getSuperclass()) {
            Stream.of(base.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .forEach(fields::add);
        }
        fields.forEach(field -> field.setAccessible(true));
        try {
            Optional<Method> own = ownWay(type);
            if (own.isPresent()) {
                return deep ? own.get().invoke(original, new LinkedHashMap<>()) : own.get().invoke(original);
            } else if (type.isRecord()) {
                return copyRecord(original, fields);
            }
            Object copy = blank(type, base);
            made.put(original, copy);
            for (Field field : fields) {
                // The fields of a support class are its contents.
                field.set(copy,
                        isSupport(field.getDeclaringClass()) ? copy(field.get(original)) : part(field.get(original)));
            }
            return Modifier.isAbstract(base.getModifiers()) || base == Object.class ? copy : withItems(copy, original);
        } catch (ReflectiveOperationException failure) {
            throw failure.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(failure);
        }
    }

    private Optional<Method> ownWay(Class<?> type) {
        String name = deep ? "customDeepCopy" : "customCopy";
        return Stream.of(type.getMethods()).filter(method -> method.getName().equals(name)).findFirst();
    }

    private Object copyRecord(Object original, List<Field> fields) throws ReflectiveOperationException {
        List<Object> parts = new ArrayList<>();
        for (Field field : fields) {
            parts.add(part(field.get(original)));
        }
        Class<?>[] types = fields.stream().map(Field::getType).toArray(Class<?>[]::new);
        return original.getClass().getDeclaredConstructor(types).newInstance(parts.toArray());
    }

    /** Only the constructor of `base` runs, as in deserialization. */
    private static Object blank(Class<?> type, Class<?> base) throws ReflectiveOperationException {
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        Object constructor = factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, base.getDeclaredConstructor());
        return ((Constructor<?>) constructor).newInstance();
    }
}
