package org.example.calculator;

import java.util.List;
import java.util.StringJoiner;

/** Writes an expression with only the parentheses that it needs. */
final class Printer implements Visitor<String> {
    private final int leastPrecedence;

    private Printer(int leastPrecedence) {
        this.leastPrecedence = leastPrecedence;
    }

    static String print(Expression expression) {
        return expression.accept(new Printer(0));
    }

    @Override
    public String visitConstant(double value) {
        long whole = (long) value;
        String text = whole == value ? Long.toString(whole) : Double.toString(value);
        return value < 0 ? group(text, Operator.NEGATION_PRECEDENCE) : text;
    }

    @Override
    public String visitVariable(String name) {
        return name;
    }

    @Override
    public String visitNegation(Expression operand) {
        return group("-" + operand.accept(new Printer(Operator.NEGATION_PRECEDENCE)), Operator.NEGATION_PRECEDENCE);
    }

    @Override
    public String visitBinary(Expression left, Operator operator, Expression right) {
        StringBuilder text = new StringBuilder(left.accept(new Printer(operator.leftPrecedence())));
        text.append(' ').append(operator.getSymbol()).append(' ');
        text.append(right.accept(new Printer(operator.rightPrecedence())));
        return group(text.toString(), operator.getPrecedence());
    }

    @Override
    public String visitCall(String function, List<Expression> arguments) {
        StringJoiner text = new StringJoiner(", ", function + "(", ")");
        for (Expression argument : arguments) {
            text.add(print(argument));
        }
        return text.toString();
    }

    private String group(String text, int precedence) {
        return precedence < leastPrecedence ? "(" + text + ")" : text;
    }
}
