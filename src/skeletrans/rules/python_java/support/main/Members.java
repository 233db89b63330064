package support;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.function.Function;

/** Uses a class that is only known at run time. */
public final class Members {
    private Members() {
    }

    /** Calls the public constructor that takes this many arguments. */
    public static <T> T create(Class<?> type, Object... arguments) {
        for (Constructor<?> constructor : type.getConstructors()) {
            if (constructor.isVarArgs()) {
                return call(constructor, new Object[] {arguments});
            }
            if (constructor.getParameterCount() == arguments.length) {
                return call(constructor, arguments);
            }
        }
        throw new TypeError(type.getSimpleName() + " does not take " + arguments.length + " arguments");
    }

    private static <T> T call(Constructor<?> constructor, Object[] arguments) {
        try {
            return Values.cast(constructor.newInstance(arguments));
        } catch (InvocationTargetException failure) {
            throw Protocols.unchecked(failure.getCause());
        } catch (ReflectiveOperationException | IllegalArgumentException failure) {
            throw new TypeError("cannot create " + constructor.getName() + ": " + failure.getMessage());
        }
    }

    /** The static field of the class, or of its nearest base that has one. */
    public static Object constant(Class<?> type, String name) {
        try {
            return type.getField(name).get(null);
        } catch (ReflectiveOperationException missing) {
            throw new AttributeError(name);
        }
    }

    /** {@code types} is a class, or a tuple of them. */
    public static boolean isInstance(Object value, Object types) {
        return isSubclass(Values.typeOf(value), types);
    }

    public static boolean isSubclass(Object type, Object bases) {
        if (bases instanceof Iterable<?> several) {
            return Generator.from(several).filter(base -> isSubclass(type, base)).hasNext();
        }
        return Types.isSubclass((Class<?>) type, (Class<?>) bases);
    }

    public static <E extends Enum<E>> E withValue(E[] constants, Function<E, ?> valueOf, Object value) {
        for (E constant : constants) {
            if (constant == value || Values.equal(valueOf.apply(constant), value)) {
                return constant;
            }
        }
        String name = constants.getClass().getComponentType().getSimpleName();
        throw new IllegalArgumentException(Values.repr(value) + " is not a valid " + name);
    }

    public static <E extends Enum<E>> E named(E[] constants, String name) {
        for (E constant : constants) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        throw new KeyError(name);
    }

    public static Object undefined(String name) {
        throw new NameError("name '" + name + "' is not defined");
    }

    public static void refuseAssignment(String name) {
        throw new AttributeError("cannot assign to field '" + name + "'");
    }
}
