package language;

import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;

class PatternsTest {
    sealed interface Expr permits Num, Add, Neg {}

    record Num(int value) implements Expr {}

    record Add(Expr left, Expr right) implements Expr {}

    record Neg(Expr inner) implements Expr {}

    record Pair<A, B>(A first, B second) {}

    enum Suit { HEARTS, SPADES }

    static int eval(Expr expr) {
        return switch (expr) {
            case Num(int value) -> value;
            case Add(Num(var left), Expr right) when left == 0 -> eval(right);
            case Add add -> eval(add.left()) + eval(add.right());
            case Neg neg -> {
                int inner = eval(neg.inner());
                yield -inner;
            }
        };
    }

    static String describe(Object value) {
        return switch (value) {
            case null -> "nothing";
            case Integer number when number > 9 -> "big";
            case Integer number -> "small " + number;
            case int[] numbers -> "array " + numbers.length;
            case List<?> list -> "list " + list.size();
            default -> "other";
        };
    }

    @Test
    void recordPatterns() {
        assertEquals(-5, eval(new Neg(new Add(new Num(0), new Add(new Num(2), new Num(3))))));
        assertEquals("Pair[first=a, second=Num[value=1]]", new Pair<>("a", new Num(1)).toString());
    }

    @Test
    void typePatterns() {
        assertEquals("nothing", describe(null));
        assertEquals("big", describe(10));
        assertEquals("small 1", describe(1));
        assertEquals("array 2", describe(new int[2]));
        assertEquals("list 1", describe(List.of("a")));
        assertEquals("other", describe(1L));
    }

    @Test
    void bindingWithLibraryType() {
        Object value = new ArrayList<>(List.of(1, 2));
        assertTrue(value instanceof List<?> list && list.size() == 2);
    }

    @Test
    void switchInsideAnExpression() {
        Suit suit = Suit.SPADES;
        long total = 1 + switch (suit) {
            case HEARTS:
                yield 1;
            default:
                int bonus = 2;
                yield bonus * 2;
        };
        assertEquals(5L, total);
    }

    @Test
    void switchSectionsShareVariables() {
        StringBuilder out = new StringBuilder();
        for (char c : "abc".toCharArray()) {
            switch (c) {
                default:
                    out.append('?');
                case 'a':
                    int code = c;
                    out.append(code);
                    continue;
                case 98:
                    code = 1;
                    out.append(code);
            }
            out.append(';');
        }
        assertEquals("971;?99", out.toString());
    }
}
