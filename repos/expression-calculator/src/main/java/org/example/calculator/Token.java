package org.example.calculator;

/** A word of the input, and where it starts. */
final class Token {
    enum Kind { NUMBER, NAME, SYMBOL, END }

    final Kind kind;
    final String text;
    final int position;

    Token(Kind kind, String text, int position) {
        this.kind = kind;
        this.text = text;
        this.position = position;
    }

    boolean is(char symbol) {
        return kind == Kind.SYMBOL && text.charAt(0) == symbol;
    }

    @Override
    public String toString() {
        return kind == Kind.END ? "the end" : "'" + text + "'";
    }
}
