package libraries;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTimeout;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AssertionsTest {
    enum Size { SMALL, EXTRA_LARGE }

    @Test
    void equalityIsNoLooserThanEquals() {
        Object one = 1;
        assertThrows(AssertionError.class, () -> assertEquals(1L, one));
        assertThrows(AssertionError.class, () -> assertEquals(new int[] {1}, new int[] {1}));
        assertThrows(AssertionError.class, () -> assertEquals(List.of(1), Set.of(1)));
        assertThrows(AssertionError.class, () -> assertEquals(0.0, -0.0));
        assertThrows(AssertionError.class, () -> assertEquals("a", null));
        assertEquals(List.of(1, 2), Arrays.asList(1, 2));
        assertEquals(Double.NaN, Double.NaN);
        assertEquals('a', 97);
        assertEquals(1.0, 1.05, 0.1);
        assertNotEquals(1L, one);
    }

    @Test
    void equalsIsAskedEvenAboutTheSameObject() {
        Object contrary = new Object() {
            @Override
            public boolean equals(Object other) {
                return false;
            }
        };
        assertThrows(AssertionError.class, () -> assertEquals(contrary, contrary));
        assertSame(contrary, contrary);
    }

    @Test
    void arraysAndIterablesAreComparedByElement() {
        assertArrayEquals(new int[][] {{1}, {2, 3}}, new int[][] {{1}, {2, 3}});
        assertArrayEquals(new double[] {1.0}, new double[] {1.01}, 0.1);
        assertIterableEquals(List.of("a"), Set.of("a"));
        assertThrows(AssertionError.class, () -> assertArrayEquals(new Object[] {1}, new Object[] {1L}));
    }

    @Test
    void thrownExceptionsKeepTheirFamilies() {
        IllegalArgumentException thrown = assertThrows(IllegalArgumentException.class, () -> Integer.parseInt("x"));
        assertInstanceOf(NumberFormatException.class, thrown);
        assertThrows(AssertionError.class, () -> assertThrows(IllegalArgumentException.class, () -> new ArrayList<String>().get(0)));
        assertThrows(AssertionError.class, () -> assertThrows(RuntimeException.class, () -> { throw new IOException(); }));
        assertThrows(AssertionError.class, () -> assertThrows(Exception.class, () -> {}));
        assertThrows(AssertionError.class, () -> assertThrowsExactly(IllegalArgumentException.class, () -> Integer.parseInt("x")));
        assertEquals(3, assertDoesNotThrow(() -> "abc".length()));
    }

    @Test
    void groupedChecksAllRunAndMessagesAreLazy() {
        List<String> ran = new ArrayList<>();
        assertThrows(AssertionError.class, () -> assertAll(() -> fail("first"), () -> ran.add("second")));
        assertTrue(true, () -> "" + ran.add("message"));
        assertEquals(List.of("second"), ran);
    }

    @Test
    void timeouts() {
        assertEquals("done", assertTimeout(Duration.ofSeconds(30), () -> "done"));
        assertThrows(AssertionError.class, () -> assertTimeoutPreemptively(Duration.ofMillis(20), () -> Thread.sleep(2000)));
    }

    @ParameterizedTest
    @CsvSource({"0x10, 'a, b', EXTRA_LARGE, , 2020-01-02, extra", "16,'a, b',EXTRA_LARGE,,2020-01-02"})
    void columnsAreConverted(long number, String text, Size size, String missing, LocalDate date) {
        assertEquals(16L, number);
        assertEquals("a, b", text);
        assertEquals(Size.EXTRA_LARGE, size);
        assertNull(missing);
        assertEquals(LocalDate.of(2020, 1, 2), date);
    }

    static Stream<Arguments> rows() {
        return Stream.of(Arguments.of(0, List.of()), Arguments.of(2, List.of("a", "b")));
    }

    @ParameterizedTest
    @MethodSource("rows")
    void argumentsAreWidened(long size, List<String> items) {
        assertEquals(size, items.size());
    }
}
