package org.example.calculator;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.util.Arrays;
import java.util.Collection;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

@RunWith(Parameterized.class)
public class SyntaxErrorTest {
    private final String text;
    private final String problem;
    private final int position;

    public SyntaxErrorTest(String text, String problem, int position) {
        this.text = text;
        this.problem = problem;
        this.position = position;
    }

    @Parameters(name = "{0}")
    public static Collection<Object[]> cases() {
        return Arrays.asList(new Object[][] {
            {"", "Expected a value but found the end", 0},
            {"1 +", "Expected a value but found the end", 3},
            {"* 2", "Expected a value but found '*'", 0},
            {"1 2", "Expected an operator but found '2'", 2},
            {"(1 + 2", "Expected ')' but found the end", 6},
            {"1 + 2)", "Expected an operator but found ')'", 5},
            {"max()", "Expected a value but found ')'", 4},
            {"max(1 2)", "Expected ')' but found '2'", 6},
            {"3.", "Expected a digit", 2},
            {"2 # 3", "Unexpected character '#'", 2},
        });
    }

    @Test
    public void pointsAtTheProblem() {
        SyntaxException error = assertThrows(SyntaxException.class, () -> Parser.parse(text));
        assertEquals(problem + " at position " + position, error.getMessage());
        assertEquals(position, error.getPosition());
    }
}
