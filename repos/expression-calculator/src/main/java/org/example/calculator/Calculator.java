package org.example.calculator;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** Evaluates expressions, and remembers variables and functions between them. */
public class Calculator {
    private static final Map<String, Double> CONSTANTS = Map.of("pi", Math.PI, "e", Math.E);

    private final Map<String, Double> variables = new HashMap<>(CONSTANTS);
    private final Map<String, DoubleUnaryOperator> functions = new HashMap<>();
    private final Map<String, DoubleBinaryOperator> aggregates = new HashMap<>();

    public Calculator() {
        functions.put("abs", Math::abs);
        functions.put("sqrt", Math::sqrt);
        functions.put("floor", Math::floor);
        functions.put("ceil", Math::ceil);
        functions.put("round", value -> Math.round(value));
        aggregates.put("min", Math::min);
        aggregates.put("max", Math::max);
        aggregates.put("sum", (left, right) -> left + right);
    }

    public void set(String name, double value) {
        if (CONSTANTS.containsKey(name)) {
            throw new IllegalArgumentException(name + " is a constant");
        }
        variables.put(name, value);
    }

    /** Adds or replaces a function of one argument. */
    public void define(String name, DoubleUnaryOperator function) {
        aggregates.remove(name);
        functions.put(name, function);
    }

    /** The value of the text. It is also kept in the variable {@code ans}. */
    public double evaluate(String text) {
        double value = Parser.parse(text).accept(new Evaluator());
        if (Double.isNaN(value)) {
            throw new CalculatorException("Not a real number");
        }
        set("ans", value);
        return value;
    }

    private final class Evaluator implements Visitor<Double> {
        @Override
        public Double visitConstant(double value) {
            return value;
        }

        @Override
        public Double visitVariable(String name) {
            Double value = variables.get(name);
            if (value == null) {
                throw new CalculatorException("Unknown variable " + name);
            }
            return value;
        }

        @Override
        public Double visitNegation(Expression operand) {
            return -operand.accept(this);
        }

        @Override
        public Double visitBinary(Expression left, Operator operator, Expression right) {
            return operator.apply(left.accept(this), right.accept(this));
        }

        @Override
        public Double visitCall(String function, List<Expression> arguments) {
            double result = arguments.get(0).accept(this);
            DoubleBinaryOperator aggregate = aggregates.get(function);
            if (aggregate != null) {
                for (int i = 1; i < arguments.size(); i++) {
                    result = aggregate.applyAsDouble(result, arguments.get(i).accept(this));
                }
                return result;
            }
            if (!functions.containsKey(function)) {
                throw new CalculatorException("Unknown function " + function);
            }
            if (arguments.size() != 1) {
                throw new CalculatorException(function + " takes one argument, not " + arguments.size());
            }
            return functions.get(function).applyAsDouble(result);
        }
    }
}
