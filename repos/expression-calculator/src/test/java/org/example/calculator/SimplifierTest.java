package org.example.calculator;

import static org.junit.Assert.assertEquals;

import java.util.Arrays;
import java.util.Collection;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

@RunWith(Parameterized.class)
public class SimplifierTest {
    private final String text;
    private final String simplified;

    public SimplifierTest(String text, String simplified) {
        this.text = text;
        this.simplified = simplified;
    }

    @Parameters(name = "{0}")
    public static Collection<Object[]> cases() {
        return Arrays.asList(new Object[][] {
            {"1 + 2 * 3", "7"},
            {"x + 0", "x"},
            {"0 + x", "x"},
            {"x - 0", "x"},
            {"0 - x", "0 - x"},
            {"x * 1", "x"},
            {"1 * x", "x"},
            {"1 / x", "1 / x"},
            {"x ^ 1", "x"},
            {"x % 1", "x % 1"},
            {"--x", "x"},
            {"-(2 + 3)", "-5"},
            {"(1 - 3) ^ x", "(-2) ^ x"},
            {"(x + 0) * (3 - 2)", "x"},
            {"sqrt(x * 1 + 2 ^ 2)", "sqrt(x + 4)"},
        });
    }

    @Test
    public void simplifies() {
        assertEquals(simplified, Simplifier.simplify(Parser.parse(text)).toString());
    }
}
