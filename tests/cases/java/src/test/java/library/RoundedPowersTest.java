package library;

import static org.junit.jupiter.api.Assertions.*;

import java.math.BigDecimal;
import java.math.MathContext;
import org.junit.jupiter.api.Test;

class RoundedPowersTest {
    private final MathContext five = new MathContext(5);

    @Test
    void powersRoundToTheContext() {
        assertEquals("2.5937", new BigDecimal("1.1").pow(10, five).toString());
        assertEquals("0.11111", new BigDecimal("3").pow(-2, five).toString());
        assertEquals("1", new BigDecimal("7.50").pow(0, five).toString());
    }

    @Test
    void aRemainderNeedsAQuotientThatFits() {
        assertEquals("1.5", new BigDecimal("10.5").remainder(new BigDecimal(3), five).toString());
        assertThrows(ArithmeticException.class, () -> new BigDecimal(1234567).remainder(BigDecimal.ONE, five));
    }
}
