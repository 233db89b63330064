package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.junit.jupiter.api.Test;

class RegexTest {
    @Test
    void splitting() {
        assertEquals("[, a, , b]", Arrays.toString(",a,,b,,".split(",")));
        assertEquals("[a, b,c]", Arrays.toString("a,b,c".split(",", 2)));
        assertEquals("[a, b, c]", Arrays.toString("abc".split("")));
        assertEquals("1 0", "".split(",").length + " " + ",".split(",").length);
        assertEquals("[one, Two, Three]", Arrays.toString("oneTwoThree".split("(?=\\p{Upper})")));
        assertEquals("[a, b, c]", Arrays.toString("a.b|c".split(Pattern.quote(".") + "|\\|")));
        assertEquals("[a, b, c]", Arrays.toString("a\r\nb\nc".split("\\R")));
    }

    @Test
    void classesAreAscii() {
        assertEquals("false false true true",
            "\u0663".matches("\\d") + " " + "\u00e9".matches("\\w") + " " + "\u00e9".matches("(?U)\\w") + " " + "\u00e9".matches("\\p{L}"));
        assertEquals("false true false",
            "\u00c9".matches("(?i)\u00e9") + " " + "\u00c9".matches("(?iu)\u00e9") + " " + "Q".matches("(?i)[^q]"));
        assertEquals("_b_d___", "abcde]-".replaceAll("[a-e&&[^bd]]|[]-]", "_"));
        assertEquals("a?btrue", "a\ud83d\ude00b".replaceAll("[^ab]", "?") + "\ud83d\ude00".matches("."));
        assertEquals("a##_#ab", "a1 _!".replaceAll("[\\W\\d]", "#") + "a.b".replaceAll("\\p{Punct}", ""));
    }

    @Test
    void anchors() {
        assertEquals("false a!/!", "a\n".matches("a$") + " " + "a\r\n".replaceAll("$", "!").replace("\r\n", "/"));
        assertEquals(">a//>b/", "a\r\nb\n".replaceAll("(?m)^", ">").replaceAll("\\s", "/"));
        assertEquals("true false false",
            "ab".matches("a|ab") + " " + "aaa".matches("a*+a") + " " + "a\rb".matches("a.b"));
        assertEquals("|one| |two|", "one two".replaceAll("\\b", "|"));
        assertTrue(Pattern.compile("a b # comment", Pattern.COMMENTS | Pattern.CASE_INSENSITIVE).matcher("AB").matches());
    }

    @Test
    void groups() {
        assertEquals("01/2020/20200$", "2020-01".replaceAll("(?<year>\\d+)-(\\d+)", "$2/${year}/$10\\$"));
        assertTrue("abab".matches("(ab)\\1"));
        assertThrows(IndexOutOfBoundsException.class, () -> "a".replaceAll("a", "$2"));
        assertThrows(IllegalArgumentException.class, () -> "a".replaceAll("a", "$"));
        assertThrows(PatternSyntaxException.class, () -> Pattern.compile("(a"));
        assertThrows(IllegalStateException.class, () -> Pattern.compile("a").matcher("a").group());
        assertEquals("[1, 22]",
            String.valueOf(Pattern.compile("\\d+").matcher("a1b22").results().map(MatchResult::group).toList()));
        assertEquals("a<1>b<2>", Pattern.compile("\\d").matcher("a1b2").replaceAll(found -> "<" + found.group() + ">"));
        assertEquals("-b--c-", "baac".replaceAll("a*", "-"));
        var matcher = Pattern.compile("(a)|(b)").matcher("xb");
        matcher.find();
        assertEquals("null -1 2 2", matcher.group(1) + " " + matcher.start(1) + " " + matcher.end() + " " + matcher.groupCount());
    }
}
