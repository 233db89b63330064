package org.example.calculator;

import java.util.ArrayList;
import java.util.List;

/** Builds the syntax tree by precedence climbing. */
public final class Parser {
    private final List<Token> tokens;
    private int index;

    private Parser(List<Token> tokens) {
        this.tokens = tokens;
    }

    /**
     * Reads a whole expression.
     *
     * @throws SyntaxException at the first token that does not fit
     */
    public static Expression parse(String text) {
        Parser parser = new Parser(new Tokenizer(text).tokenize());
        Expression expression = parser.expression(0);
        if (parser.current().kind != Token.Kind.END) {
            throw parser.expected("an operator");
        }
        return expression;
    }

    private Expression expression(int leastPrecedence) {
        Expression left = operand();
        Operator operator;
        while ((operator = currentOperator()) != null && operator.getPrecedence() >= leastPrecedence) {
            index++;
            left = new Expression.Binary(left, operator, expression(operator.rightPrecedence()));
        }
        return left;
    }

    private Expression operand() {
        if (accept('-')) {
            return new Expression.Negation(expression(Operator.NEGATION_PRECEDENCE));
        }
        if (accept('(')) {
            Expression inner = expression(0);
            require(')');
            return inner;
        }
        Token token = current();
        switch (token.kind) {
            case NUMBER:
                index++;
                return new Expression.Constant(Double.parseDouble(token.text));
            case NAME:
                index++;
                return accept('(') ? new Expression.Call(token.text, arguments()) : new Expression.Variable(token.text);
            default:
                throw expected("a value");
        }
    }

    private List<Expression> arguments() {
        List<Expression> arguments = new ArrayList<>();
        do {
            arguments.add(expression(0));
        } while (accept(','));
        require(')');
        return arguments;
    }

    private Operator currentOperator() {
        for (Operator operator : Operator.values()) {
            if (current().is(operator.getSymbol())) {
                return operator;
            }
        }
        return null;
    }

    private boolean accept(char symbol) {
        if (!current().is(symbol)) {
            return false;
        }
        index++;
        return true;
    }

    private void require(char symbol) {
        if (!accept(symbol)) {
            throw expected("'" + symbol + "'");
        }
    }

    private Token current() {
        return tokens.get(index);
    }

    private SyntaxException expected(String what) {
        return new SyntaxException("Expected " + what + " but found " + current(), current().position);
    }
}
