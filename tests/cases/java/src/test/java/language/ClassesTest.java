package language;

import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;

class ClassesTest {
    enum Level { LOW, mid, HIGH_1 }

    interface Shape {
        double area();

        default String label() {
            return "shape";
        }
    }

    interface Solid extends Shape {
        @Override
        default String label() {
            return "solid";
        }
    }

    abstract static class Base implements Shape, Comparable<Base> {
        @Override
        public int compareTo(Base other) {
            return Double.compare(area(), other.area());
        }
    }

    static class Square extends Base {
        public double area() {
            return 4;
        }

        @Override
        public String label() {
            return "square";
        }
    }

    static class Cube extends Base implements Solid {
        public double area() {
            return 6;
        }
    }

    static class Counter implements Runnable, Supplier<Integer> {
        private int count;

        public void run() {
            count++;
        }

        public Integer get() {
            return count;
        }
    }

    interface Step extends Function<String, String> {
        default Step twice() {
            return text -> apply(apply(text));
        }
    }

    static class Parent {
        int size = 1;

        String pick(String value) {
            return "string";
        }

        Object make() {
            return "parent";
        }
    }

    static class Child extends Parent {
        int size = 2;

        String pick(Object value) {
            return "object";
        }

        @Override
        Integer make() {
            return size + super.size;
        }
    }

    static class Failure extends IllegalStateException {
        final int code;

        Failure(int code) {
            super("code " + code);
            this.code = code;
        }
    }

    static class Task {
        static String Math = "m";
        Level level;

        String type() {
            return Math + java.lang.Math.max(1, 2);
        }
    }

    static class Registry {
        static final List<String> LOG = new ArrayList<>();
    }

    static class Plugin {
        static final boolean REGISTERED = Registry.LOG.add("registered");

        static void touch() {
            Registry.LOG.add("touched");
        }
    }

    static class Word implements CharSequence {
        final String kind;

        Word(String text) {
            kind = "string";
        }

        Word(CharSequence text) {
            kind = "sequence";
        }

        public int length() {
            return 2;
        }

        public char charAt(int index) {
            return kind.charAt(index);
        }

        public CharSequence subSequence(int start, int end) {
            return toString().substring(start, end);
        }

        @Override
        public String toString() {
            return new StringBuilder().append(this).toString();
        }
    }

    abstract static class Typed<T> {
        Object argument() {
            return ((java.lang.reflect.ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0];
        }
    }

    int depth = 3;

    @Test
    void constructorsThatCollideInCSharp() {
        assertEquals("st", new Word("a").toString());
        assertEquals("se", new Word(new StringBuilder("a")).toString());
    }

    @Test
    void typeArgumentOfTheSuperclass() {
        assertEquals(Integer.class, new Typed<Integer>() {}.argument());
    }

    class Inner {
        int depth() {
            return depth;
        }
    }

    class Deeper extends Inner {
        class Deepest {
            int sum() {
                return depth() + depth;
            }
        }
    }

    @Test
    void plainEnums() {
        Task task = new Task();
        assertNull(task.level);
        assertThrows(NullPointerException.class, () -> task.level.ordinal());
        task.level = Level.valueOf("mid");
        assertEquals("mid 1 HIGH_1", task.level + " " + task.level.ordinal() + " " + Level.values()[2]);
        assertTrue(Level.LOW.compareTo(task.level) < 0);
        assertEquals("m2", task.type());
    }

    @Test
    void defaultsAndAbstractClasses() {
        List<Base> shapes = new ArrayList<>(List.of(new Cube(), new Square()));
        Collections.sort(shapes);
        assertEquals("square,solid", shapes.stream().map(Shape::label).collect(Collectors.joining(",")));
    }

    @Test
    void objectsAsFunctions() {
        Counter counter = new Counter();
        Runnable job = counter;
        job.run();
        Supplier<Integer> count = counter;
        assertEquals(1, count.get());
        Step shout = text -> text + "!";
        assertEquals("a!!", shout.twice().apply("a"));
        assertEquals("b!", Optional.of("b").map(shout).get());
    }

    @Test
    void overloadsFieldsAndCovariance() {
        Child child = new Child();
        assertEquals("string", child.pick("s"));
        assertEquals("object", child.pick(1));
        assertEquals(1, ((Parent) child).size);
        assertEquals(4, child.make() + 1);
    }

    @Test
    void ownExceptions() {
        Failure failure = assertThrows(Failure.class, () -> {
            throw new Failure(7);
        });
        assertEquals("code 7 7", failure.getMessage() + " " + failure.code);
    }

    @Test
    void staticMethodInitializesItsClass() {
        Plugin.touch();
        assertEquals(List.of("registered", "touched"), Registry.LOG);
    }

    @Test
    void innerClassesInherit() {
        assertEquals(6, new Deeper().new Deepest().sum());
    }

    @Test
    void anonymousClasses() {
        int start = 5;
        Iterator<Integer> countdown = new Iterator<>() {
            int next = start;

            public boolean hasNext() {
                return next > depth;
            }

            public Integer next() {
                return next--;
            }
        };
        List<Integer> seen = new ArrayList<>() {
            {
                add(0);
            }
        };
        countdown.forEachRemaining(seen::add);
        assertEquals("[0, 5, 4]", seen.toString());
        var point = new Object() {
            int x = 2;
        };
        assertEquals(2, point.x);
        Runnable reset = new Runnable() {
            public void run() {
                depth = 0;
            }
        };
        reset.run();
        assertEquals(0, depth);
    }
}
