package org.example.calculator;

/** The binary operators. A higher precedence binds more tightly. */
public enum Operator {
    ADD('+', 1),
    SUBTRACT('-', 1),
    MULTIPLY('*', 2),
    DIVIDE('/', 2),
    REMAINDER('%', 2),
    POWER('^', 4);

    /** A minus sign binds between products and powers, so {@code -2 ^ 2} is -4. */
    static final int NEGATION_PRECEDENCE = 3;

    private final char symbol;
    private final int precedence;

    Operator(char symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public char getSymbol() {
        return symbol;
    }

    /** The least precedence that the left operand may have without parentheses. */
    int leftPrecedence() {
        return this == POWER ? precedence + 1 : precedence;
    }

    /** The same for the right operand. Only powers group to the right. */
    int rightPrecedence() {
        return this == POWER ? precedence : precedence + 1;
    }

    public int getPrecedence() {
        return precedence;
    }

    public double apply(double left, double right) {
        switch (this) {
            case ADD:
                return left + right;
            case SUBTRACT:
                return left - right;
            case MULTIPLY:
                return left * right;
            case DIVIDE:
            case REMAINDER:
                if (right == 0) {
                    throw new CalculatorException("Division by zero");
                }
                return this == DIVIDE ? left / right : left % right;
            default:
                return Math.pow(left, right);
        }
    }
}
