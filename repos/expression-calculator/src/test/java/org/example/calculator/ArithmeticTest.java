package org.example.calculator;

import static org.junit.Assert.assertEquals;

import java.util.Arrays;
import java.util.Collection;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

@RunWith(Parameterized.class)
public class ArithmeticTest {
    private final String text;
    private final double expected;

    public ArithmeticTest(String text, double expected) {
        this.text = text;
        this.expected = expected;
    }

    @Parameters(name = "{0}")
    public static Collection<Object[]> cases() {
        return Arrays.asList(new Object[][] {
            {"42", 42.0},
            {"0.125", 0.125},
            {"  7  ", 7.0},
            {"1 + 2", 3.0},
            {"1 - 2", -1.0},
            {"6 * 7", 42.0},
            {"7 / 2", 3.5},
            {"7 % 4", 3.0},
            {"-7 % 4", -3.0},
            {"5.5 % 2", 1.5},
            {"2 ^ 10", 1024.0},
            {"9 ^ 0.5", 3.0},
            {"2 ^ -1", 0.5},
            {"1 + 2 * 3", 7.0},
            {"(1 + 2) * 3", 9.0},
            {"10 - 4 - 3", 3.0},
            {"64 / 4 / 2", 8.0},
            {"2 ^ 3 ^ 2", 512.0},
            {"(2 ^ 3) ^ 2", 64.0},
            {"-2 ^ 2", -4.0},
            {"(-2) ^ 2", 4.0},
            {"--3", 3.0},
            {"2 * -3", -6.0},
            {"1 - -1", 2.0},
            {"((((5))))", 5.0},
            {"2 * 3 % 4", 2.0},
            {"0.1 + 0.2", 0.3},
            {"abs(-4)", 4.0},
            {"sqrt(3 ^ 2 + 4 ^ 2)", 5.0},
            {"floor(-1.5)", -2.0},
            {"ceil(1.2)", 2.0},
            {"round(2.5)", 3.0},
            {"round(-2.5)", -2.0},
            {"min(3, 1, 2)", 1.0},
            {"max(3)", 3.0},
            {"sum(1, 2, 3, 4)", 10.0},
            {"max(min(1, 2), abs(-5))", 5.0},
            {"floor(pi * 100)", 314.0},
            {"round(e * 10)", 27.0},
        });
    }

    @Test
    public void evaluates() {
        assertEquals(expected, new Calculator().evaluate(text), 1e-9);
    }
}
