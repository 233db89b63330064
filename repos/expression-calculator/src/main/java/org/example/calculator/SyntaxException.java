package org.example.calculator;

/** Text that is not an expression. */
public class SyntaxException extends CalculatorException {
    private final int position;

    public SyntaxException(String problem, int position) {
        super(problem + " at position " + position);
        this.position = position;
    }

    /** The offset of the offending character, from 0. */
    public int getPosition() {
        return position;
    }
}
