package language;

import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

abstract class LifecycleContract {
    final List<String> events = new ArrayList<>();

    abstract String name();

    @BeforeEach
    void first() {
        events.add("base");
    }

    @Test
    void inheritedTestRunsInTheSubclass() {
        assertEquals("concrete", name());
    }
}

class LifecycleTest extends LifecycleContract {
    enum Size { SMALL, LARGE }

    static int prepared;

    @BeforeAll
    static void prepare() {
        prepared++;
    }

    @BeforeEach
    void second() {
        events.add("own");
    }

    String name() {
        return "concrete";
    }

    static Stream<Arguments> lengths() {
        return Stream.of(Arguments.of(List.of(1, 2), 2), Arguments.of(Collections.emptyList(), 0));
    }

    @RepeatedTest(2)
    void eachRunHasItsOwnInstance() {
        assertEquals(List.of("base", "own"), events);
        assertEquals(1, prepared);
    }

    @ParameterizedTest
    @MethodSource
    void lengths(List<Integer> items, long length) {
        assertEquals(length, items.size());
    }

    @ParameterizedTest
    @NullAndEmptySource
    @ValueSource(strings = {" ", "\t"})
    void blank(String text) {
        assertTrue(text == null || text.isBlank());
    }

    @Test
    void blank() {
        assertTrue("".isBlank());
    }

    @ParameterizedTest
    @ValueSource(chars = {' ', '\n'})
    void blank(char letter) {
        assertTrue(Character.isWhitespace(letter));
    }

    @ParameterizedTest
    @CsvSource({"1, SMALL, 'a,b'", "2, LARGE, c d"})
    void columns(int position, Size size, String text) {
        assertEquals(position, size.ordinal() + 1);
        assertEquals(3, text.length());
    }

    @ParameterizedTest
    @EnumSource(names = "SMALL", mode = EnumSource.Mode.EXCLUDE)
    @Timeout(30)
    void constants(Size size) {
        assertSame(Size.LARGE, size);
    }

    @Nested
    class Inside {
        @BeforeEach
        void third() {
            events.add("nested");
        }

        @Test
        void outerSetUpRunsFirst() {
            assertEquals(List.of("base", "own", "nested"), events);
        }
    }
}
