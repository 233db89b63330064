package support;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Calls a function or a class that is kept among values of other types. */
public final class Calls {
    private Calls() {
    }

    public static boolean isCallable(Object value) {
        return value instanceof Class || arity(value) >= 0;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static Object call(Object callee, Object... values) {
        if (callee instanceof Class<?> type) {
            return create(type, values);
        }
        if (arity(callee) != values.length) {
            throw new TypeError(Types.nameOf(callee) + " cannot be called with " + values.length + " arguments");
        }
        return switch (values.length) {
            case 0 -> callee instanceof Supplier f ? f.get() : Casts.none((Runnable) callee);
            case 1 -> callee instanceof Function f
                    ? f.apply(values[0]) : Casts.none(() -> ((Consumer) callee).accept(values[0]));
            case 2 -> callee instanceof BiFunction f
                    ? f.apply(values[0], values[1]) : Casts.none(() -> ((BiConsumer) callee).accept(values[0], values[1]));
            case 3 -> ((Function3) callee).apply(values[0], values[1], values[2]);
            case 4 -> ((Function4) callee).apply(values[0], values[1], values[2], values[3]);
            case 5 -> ((Function5) callee).apply(values[0], values[1], values[2], values[3], values[4]);
            default -> ((Function6) callee).apply(values[0], values[1], values[2], values[3], values[4], values[5]);
        };
    }

    private static int arity(Object callee) {
        if (callee instanceof Supplier || callee instanceof Runnable) {
            return 0;
        } else if (callee instanceof Function || callee instanceof Consumer) {
            return 1;
        } else if (callee instanceof BiFunction || callee instanceof BiConsumer) {
            return 2;
        } else if (callee instanceof Function3) {
            return 3;
        }
        return callee instanceof Function4 ? 4 : callee instanceof Function5 ? 5 : callee instanceof Function6 ? 6 : -1;
    }

    private static Object create(Class<?> type, Object[] values) {
        if (type == String.class && values.length == 1) {
            return Values.str(values[0]);
        } else if (type == Boolean.class && values.length == 1) {
            return Values.truthy(values[0]);
        } else if (type == Long.class && values.length == 1) {
            return Casts.normalized(Operators.toInt(values[0]));
        } else if (type == Double.class && values.length == 1) {
            return Operators.toFloat(values[0]);
        } else if (type == java.util.UUID.class && values.length == 1) {
            return Uuids.parse((String) values[0]);
        }
        return Members.create(type, values);
    }
}
