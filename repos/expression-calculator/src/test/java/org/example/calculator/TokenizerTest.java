package org.example.calculator;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.List;
import org.junit.Test;

public class TokenizerTest {
    @Test
    public void blankTextHasOnlyAnEnd() {
        List<Token> tokens = new Tokenizer(" \t").tokenize();
        assertEquals(1, tokens.size());
        assertEquals(Token.Kind.END, tokens.get(0).kind);
    }

    @Test
    public void namesMayHoldDigitsAndUnderscores() {
        Token token = new Tokenizer("_rate2").tokenize().get(0);
        assertEquals(Token.Kind.NAME, token.kind);
        assertEquals("_rate2", token.text);
    }

    @Test
    public void aMinusIsNotPartOfANumber() {
        List<Token> tokens = new Tokenizer("-1.5").tokenize();
        assertTrue(tokens.get(0).is('-'));
        assertEquals("1.5", tokens.get(1).text);
    }

    @Test
    public void positionsCountSpaces() {
        assertEquals(5, new Tokenizer("12 + x").tokenize().get(2).position);
    }
}
