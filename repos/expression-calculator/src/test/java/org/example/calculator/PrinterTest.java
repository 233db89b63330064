package org.example.calculator;

import static org.junit.Assert.assertEquals;

import java.util.Arrays;
import java.util.Collection;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

@RunWith(Parameterized.class)
public class PrinterTest {
    private final String text;
    private final String printed;

    public PrinterTest(String text, String printed) {
        this.text = text;
        this.printed = printed;
    }

    @Parameters(name = "{0}")
    public static Collection<Object[]> cases() {
        return Arrays.asList(new Object[][] {
            {"1+2", "1 + 2"},
            {"2.50", "2.5"},
            {"3.0", "3"},
            {"(x)", "x"},
            {"(a+b)+c", "a + b + c"},
            {"a-(b-c)", "a - (b - c)"},
            {"(a+b)*c", "(a + b) * c"},
            {"a+(b*c)", "a + b * c"},
            {"a^(b^c)", "a ^ b ^ c"},
            {"(a^b)^c", "(a ^ b) ^ c"},
            {"-(a+b)", "-(a + b)"},
            {"(-a)^2", "(-a) ^ 2"},
            {"-(a^2)", "-a ^ 2"},
            {"max(a,(b+1))", "max(a, b + 1)"},
        });
    }

    @Test
    public void printsOnlyTheParenthesesItNeeds() {
        assertEquals(printed, Parser.parse(text).toString());
    }

    @Test
    public void readsItsOwnOutput() {
        assertEquals(printed, Parser.parse(printed).toString());
    }
}
