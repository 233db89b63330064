package org.example.calculator;

import java.util.List;

/** An immutable node of the syntax tree. */
public abstract class Expression {

    public abstract <R> R accept(Visitor<R> visitor);

    @Override
    public String toString() {
        return Printer.print(this);
    }

    static final class Constant extends Expression {
        final double value;

        Constant(double value) {
            this.value = value;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitConstant(value);
        }
    }

    static final class Variable extends Expression {
        private final String name;

        Variable(String name) {
            this.name = name;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitVariable(name);
        }
    }

    static final class Negation extends Expression {
        final Expression operand;

        Negation(Expression operand) {
            this.operand = operand;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitNegation(operand);
        }
    }

    static final class Binary extends Expression {
        private final Expression left;
        private final Operator operator;
        private final Expression right;

        Binary(Expression left, Operator operator, Expression right) {
            this.left = left;
            this.operator = operator;
            this.right = right;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitBinary(left, operator, right);
        }
    }

    static final class Call extends Expression {
        private final String function;
        private final List<Expression> arguments;

        Call(String function, List<Expression> arguments) {
            this.function = function;
            this.arguments = List.copyOf(arguments);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitCall(function, arguments);
        }
    }
}
