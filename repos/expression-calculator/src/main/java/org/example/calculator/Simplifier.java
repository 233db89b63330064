package org.example.calculator;

import java.util.List;
import java.util.stream.Collectors;

/** Folds constants and drops operations that change nothing. */
public final class Simplifier implements Visitor<Expression> {

    public static Expression simplify(Expression expression) {
        return expression.accept(new Simplifier());
    }

    @Override
    public Expression visitConstant(double value) {
        return new Expression.Constant(value);
    }

    @Override
    public Expression visitVariable(String name) {
        return new Expression.Variable(name);
    }

    @Override
    public Expression visitNegation(Expression operand) {
        Expression inner = operand.accept(this);
        if (inner instanceof Expression.Constant) {
            return visitConstant(-((Expression.Constant) inner).value);
        }
        if (inner instanceof Expression.Negation) {
            return ((Expression.Negation) inner).operand;
        }
        return new Expression.Negation(inner);
    }

    @Override
    public Expression visitBinary(Expression left, Operator operator, Expression right) {
        left = left.accept(this);
        right = right.accept(this);
        if (left instanceof Expression.Constant && right instanceof Expression.Constant) {
            double value = operator.apply(((Expression.Constant) left).value, ((Expression.Constant) right).value);
            return visitConstant(value);
        }
        boolean additive = operator == Operator.ADD || operator == Operator.SUBTRACT;
        int neutral = additive ? 0 : 1;
        if (operator != Operator.REMAINDER && isConstant(right, neutral)) {
            return left;
        }
        boolean commutative = operator == Operator.ADD || operator == Operator.MULTIPLY;
        return commutative && isConstant(left, neutral) ? right : new Expression.Binary(left, operator, right);
    }

    @Override
    public Expression visitCall(String function, List<Expression> arguments) {
        return new Expression.Call(function, arguments.stream().map(Simplifier::simplify).collect(Collectors.toList()));
    }

    private static boolean isConstant(Expression expression, double value) {
        return expression instanceof Expression.Constant && ((Expression.Constant) expression).value == value;
    }
}
