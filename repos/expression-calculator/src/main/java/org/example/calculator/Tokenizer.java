package org.example.calculator;

import java.util.ArrayList;
import java.util.List;

/** Splits text into numbers, names and symbols. */
final class Tokenizer {
    private static final String SYMBOLS = "+-*/%^(),";

    private final String input;
    private int position;

    Tokenizer(String input) {
        this.input = input;
    }

    /** Every token. The last is always of kind {@code END}. */
    List<Token> tokenize() {
        List<Token> tokens = new ArrayList<>();
        while (position < input.length()) {
            char next = peek();
            if (Character.isWhitespace(next)) {
                position++;
            } else if (Character.isDigit(next)) {
                tokens.add(number());
            } else if (Character.isLetter(next) || next == '_') {
                tokens.add(name());
            } else if (SYMBOLS.indexOf(next) >= 0) {
                tokens.add(new Token(Token.Kind.SYMBOL, String.valueOf(next), position++));
            } else {
                throw new SyntaxException("Unexpected character '" + next + "'", position);
            }
        }
        tokens.add(new Token(Token.Kind.END, "", position));
        return tokens;
    }

    private Token number() {
        int start = position;
        digits();
        if (peek() == '.') {
            position++;
            digits();
        }
        return new Token(Token.Kind.NUMBER, input.substring(start, position), start);
    }

    private void digits() {
        if (!Character.isDigit(peek())) {
            throw new SyntaxException("Expected a digit", position);
        }
        do {
            position++;
        } while (Character.isDigit(peek()));
    }

    private Token name() {
        int start = position;
        while (Character.isLetterOrDigit(peek()) || peek() == '_') {
            position++;
        }
        return new Token(Token.Kind.NAME, input.substring(start, position), start);
    }

    private char peek() {
        return position < input.length() ? input.charAt(position) : '\0';
    }
}
