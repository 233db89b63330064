package language;

import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;

class ArithmeticTest {
    static final long BIG = Integer.MAX_VALUE + 1;
    static final byte MASK = (byte) 0xF0;
    static final String TITLE = "v" + 1 + '.' + 5.0;
    static final char NEXT = 'a' + 1;

    @Test
    void constants() {
        assertEquals(-2147483648L, BIG);
        assertEquals(-16, MASK);
        assertEquals("v1.5.0", TITLE);
        assertEquals('b', NEXT);
        assertEquals(-1L, 0xFFFFFFFFFFFFFFFFL);
        assertEquals(Integer.MIN_VALUE, -2147483648);
        assertEquals(2147483647, (int) 1e20);
    }

    @Test
    void narrowing() {
        double wide = 300.7;
        assertEquals(44, (byte) wide);
        int total = 7;
        total *= 1.5;
        assertEquals(10, total);
        byte[] bytes = {1, -128};
        int index = 0;
        bytes[index++] += 200;
        bytes[index] >>>= 1;
        assertArrayEquals(new byte[] {-55, -64}, bytes);
        short small = 1;
        small <<= 15;
        assertEquals(-32768, small);
    }

    @Test
    void division() {
        int zero = 0;
        assertThrows(ArithmeticException.class, () -> Math.abs(1 / zero));
        assertThrows(ArithmeticException.class, () -> Math.abs(1 % 0));
        assertEquals(-1, -7 % 2);
    }

    @Test
    void boxes() {
        Integer count = 1;
        count++;
        count += 2;
        Long wide = 4L;
        assertTrue(count == 4 && wide == 4 && !wide.equals(count));
        Character letter = 'x';
        assertEquals(121, letter + 1);
        Object mixed = count > 0 ? 1 : 2.0;
        assertEquals("1.0", mixed.toString());
        Integer[] missing = new Integer[1];
        assertThrows(NullPointerException.class, () -> missing[0]++);
    }

    @Test
    void appendingToNull() {
        String[] texts = new String[1];
        texts[0] += "x";
        String text = "";
        text += 1 + 2;
        text += null;
        assertEquals("nullx3null{}\ud83d", texts[0] + text + "{}" + '\ud83d');
    }

    @Test
    void labelledBlocksAndLoops() {
        int steps = 0;
        block: {
            if (steps == 0) {
                break block;
            }
            steps = 100;
        }
        rows:
        for (int i = 0, j = 9; i < j; i++, j--) {
            do {
                steps++;
                if (i % 2 == 0) {
                    continue rows;
                }
            } while (steps % 4 != 0);
        }
        assertEquals(9, steps);
    }

    @Test
    void expectedValueIsReadFirst() {
        Iterator<Integer> numbers = List.of(1, 2).iterator();
        assertEquals(numbers.next() + 1, numbers.next().intValue());
    }
}
