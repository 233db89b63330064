package org.example.calculator;

/** An expression that has no value. */
public class CalculatorException extends RuntimeException {
    public CalculatorException(String message) {
        super(message);
    }
}
