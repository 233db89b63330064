package org.example.calculator;

import java.util.List;

/**
 * An operation on expressions.
 *
 * @param <R> what it computes for each node
 */
public interface Visitor<R> {
    R visitConstant(double value);

    R visitVariable(String name);

    R visitNegation(Expression operand);

    R visitBinary(Expression left, Operator operator, Expression right);

    R visitCall(String function, List<Expression> arguments);
}
