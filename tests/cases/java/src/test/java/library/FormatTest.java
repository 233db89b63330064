package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.util.Formatter;
import java.util.IllegalFormatConversionException;
import java.util.List;
import java.util.Locale;
import java.util.MissingFormatArgumentException;
import java.util.UnknownFormatConversionException;
import org.junit.jupiter.api.Test;

class FormatTest {
    @Test
    void integers() {
        assertEquals("1,234,567|+5|(5)|-00042|7   |", String.format("%,d|%+d|%(d|%06d|%-4d|", 1234567, 5, -5, -42, 7));
        assertEquals("ffffffff|FF|10|0xff|ff", String.format("%x|%X|%o|%#x|%02x", -1, 255L, 8, 255, (byte) -1));
        assertEquals("1.234,50", String.format(Locale.GERMANY, "%,.2f", 1234.5));
    }

    @Test
    void decimals() {
        assertEquals("1.01|3|0.0|-0.000000", String.format("%.2f|%.0f|%.1f|%f", 1.005, 2.5, 0.04, -0.0));
        assertEquals("1.235e+04|0.000000e+00|1.23400e-05|1234.50",
            String.format("%.3e|%e|%g|%g", 12345.678, 0.0, 0.00001234, 1234.5));
        assertEquals("-0003.14|100.00|  NaN|0.01",
            String.format("%08.2f|%.2f|%5.1f|%.2f", -3.14159, 99.999, Double.NaN, 0.005));
        assertEquals("0.1000000015|2.35", String.format("%.10f|%.2f", 0.1f, new BigDecimal("2.345")));
    }

    @Test
    void text() {
        assertEquals(25, "%2$s %s %<S %b %b %c %5.2s%%".formatted("a", "b", null, 1, 65, "xyz").length());
        assertEquals("[1.0] null TRUE", String.format("%s %s %S", List.of(1.0), null, true));
        assertEquals("b a a", String.format("%2$s %1$s %<s", "a", "b"));
        assertThrows(IllegalFormatConversionException.class, () -> String.format("%d", 1.5));
        assertThrows(MissingFormatArgumentException.class, () -> String.format("%s %s", 1));
        assertThrows(UnknownFormatConversionException.class, () -> String.format("%q", 1));
        assertThrows(UnknownFormatConversionException.class, () -> String.format("100%"));
    }

    @Test
    void shortestDigits() {
        assertEquals("1.0E7 9999999.0 0.001 1.0E-4 100.0 1.0E10",
            1e7 + " " + 9999999.0 + " " + 0.001 + " " + 0.0001 + " " + 100.0f + " " + 1e10f);
        assertEquals("1.7976931348623157E308 -0.0 123456.789 0.30000000000000004",
            Double.MAX_VALUE + " " + -0.0 + " " + 123456.789 + " " + (0.1 + 0.2));
        assertEquals("InfinityNaN-Infinity",
            Double.toString(1 / 0.0) + Float.toString(Float.NaN) + Double.toString(-1 / 0.0));
        assertEquals("4.9E-324 1.4E-45", Double.toString(Double.MIN_VALUE) + " " + Float.toString(Float.MIN_VALUE));
        assertEquals("1.0E71.5E-50.0021200.0",
            Double.toString(1e7) + Double.toString(1.5e-5) + Double.toString(0.002) + Float.toString(1200f));
    }

    @Test
    void intoABuilder() {
        var text = new StringBuilder("n=");
        new Formatter(text).format("%03d", 7);
        assertEquals("n=007", String.valueOf(text));
    }
}
