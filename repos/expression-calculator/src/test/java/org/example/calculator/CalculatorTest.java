package org.example.calculator;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import org.junit.Before;
import org.junit.Test;

public class CalculatorTest {
    private static final double EXACT = 0.0;

    private Calculator calculator;

    @Before
    public void setUp() {
        calculator = new Calculator();
        calculator.set("x", 3);
    }

    private String failureOf(String text) {
        return assertThrows(CalculatorException.class, () -> calculator.evaluate(text)).getMessage();
    }

    @Test
    public void usesVariables() {
        assertEquals(32, calculator.evaluate("2 * (x + 1) ^ 2"), EXACT);
    }

    @Test
    public void remembersTheLastAnswer() {
        calculator.evaluate("x * 7");
        assertEquals(42, calculator.evaluate("ans * 2"), EXACT);
    }

    @Test
    public void learnsNewFunctions() {
        calculator.define("twice", value -> 2 * value);
        assertEquals(12, calculator.evaluate("twice(twice(x))"), EXACT);
    }

    @Test(expected = IllegalArgumentException.class)
    public void constantsCannotChange() {
        calculator.set("pi", 3);
    }

    @Test
    public void namesWhatItDoesNotKnow() {
        assertEquals("Unknown variable y", failureOf("x + y"));
        assertEquals("Unknown function log", failureOf("log(x)"));
    }

    @Test
    public void countsArguments() {
        assertEquals("sqrt takes one argument, not 2", failureOf("sqrt(1, 2)"));
    }

    @Test
    public void refusesToDivideByZero() {
        assertEquals("Division by zero", failureOf("1 / (x - 3)"));
        assertEquals("Division by zero", failureOf("1 % 0"));
    }

    @Test
    public void staysWithRealNumbers() {
        assertEquals("Not a real number", failureOf("sqrt(-1)"));
    }
}
