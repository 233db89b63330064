package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ExceptionsTest {
    @Test
    void messages() {
        assertEquals("null null null",
            new IllegalArgumentException().getMessage() + " " + new RuntimeException().getMessage() + " " + new Exception((String) null).getMessage());
        assertEquals("java.lang.IllegalStateException: inner",
            new RuntimeException(new IllegalStateException("inner")).getMessage());
        assertEquals("java.io.IOException: disk java.lang.UnsupportedOperationException java.lang.Error: e",
            new IOException("disk") + " " + new UnsupportedOperationException() + " " + new Error("e"));
        assertEquals("cause", new IllegalStateException().initCause(new Error("cause")).getCause().getMessage());
        assertEquals("1.0Index out of range: 3",
            new AssertionError(1.0).getMessage() + new IndexOutOfBoundsException(3).getMessage());
        {
            Supplier<Object> attempt = () -> {
                try {
                    return Integer.parseInt("x");
                } catch (IllegalArgumentException e) {
                    return e;
                }
            };
            assertEquals("java.lang.NumberFormatException: For input string: \"x\"", String.valueOf(attempt.get()));
        }
        {
            Supplier<Object> attempt = () -> {
                int zero = 0;
                try {
                    return 1 / zero;
                } catch (RuntimeException e) {
                    return e;
                }
            };
            assertEquals("java.lang.ArithmeticException: / by zero", String.valueOf(attempt.get()));
        }
        {
            var error = new Exception();
            error.addSuppressed(new Error("late"));
            assertEquals("late", error.getSuppressed()[0].getMessage());
        }
    }

    @Test
    void families() {
        assertEquals("false false true",
            RuntimeException.class.isInstance(new IOException()) + " " + Exception.class.isAssignableFrom(Error.class) + " " + Throwable.class.isInstance(new Error()));
        {
            Supplier<Object> attempt = () -> {
                try {
                    return new ArrayList<String>().get(0);
                } catch (IllegalArgumentException e) {
                    return "argument";
                } catch (IndexOutOfBoundsException e) {
                    return "index";
                }
            };
            assertEquals("index", String.valueOf(attempt.get()));
        }
        {
            Supplier<Object> attempt = () -> {
                try {
                    return new ArrayList<String>((List<String>) null);
                } catch (IllegalArgumentException e) {
                    return "argument";
                } catch (NullPointerException e) {
                    return "null";
                }
            };
            assertEquals("null", String.valueOf(attempt.get()));
        }
    }

    @Test
    void classes() {
        assertEquals("[I String[][] class java.lang.Integer long interface java.util.List",
            int[].class.getName() + " " + String[][].class.getSimpleName() + " " + Integer.class + " " + long.class + " " + List.class);
        assertTrue(((Object) 1).getClass() == Integer.class);
        assertEquals("java.util.ArrayList HashMap",
            new ArrayList<String>().getClass().getName() + " " + new HashMap<String, String>().getClass().getSimpleName());
        assertEquals("true false true",
            Number.class.isAssignableFrom(Long.class) + " " + Number.class.isInstance(true) + " " + List.class.isInstance(new LinkedList<>()));
        assertThrows(ClassCastException.class, () -> String.class.cast(1));
        assertEquals("library.ExceptionsTest", getClass().getName());
    }
}
