package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StringsTest {
    @Test
    void searching() {
        assertEquals(2, "banana".indexOf('n', -5));
        assertEquals(6, "banana".indexOf("", 99));
        assertEquals(1, "banana".lastIndexOf("an", 2));
        assertEquals(5, "banana".lastIndexOf('a', 99));
        assertEquals(6, "banana".lastIndexOf(""));
        assertTrue("banana".startsWith("nan", 2));
        assertTrue("Banana".regionMatches(true, 0, "xBAN", 1, 3));
        assertEquals(1, "a\ud83d\ude00b".indexOf(0x1f600));
    }

    @Test
    void slicing() {
        assertEquals("na", "banana".substring(1 + 1, 5 - 1));
        assertThrows(StringIndexOutOfBoundsException.class, () -> "banana".substring(4, 2));
        assertThrows(StringIndexOutOfBoundsException.class, () -> "banana".substring(-1));
        assertThrows(StringIndexOutOfBoundsException.class, () -> "banana".charAt(6));
        assertEquals(2, "\u0001 a\u2003".trim().length());
        assertEquals(2, "\u2003a\u00a0".strip().length());
        assertEquals("[a, b, , c]", String.valueOf("a\r\nb\n\nc\n".lines().toList()));
        assertEquals("  a\n   b\n", "a\n b".indent(2));
        assertThrows(IllegalArgumentException.class, () -> "ab".repeat(-1));
        assertEquals("-a-b-c-", "abc".replace("", "-"));
    }

    @Test
    void comparing() {
        assertEquals(32, "apple".compareTo("Apple"));
        assertEquals(-2, "app".compareTo("apple"));
        assertEquals(-3, "a_".compareToIgnoreCase("AB"));
        assertEquals(-2147483648, "polygenelubricants".hashCode());
        assertTrue("TITLE".equalsIgnoreCase("title"));
        assertEquals("[A, a, b, B]",
            String.valueOf(Stream.of("b", "A", "a", "B").sorted(String.CASE_INSENSITIVE_ORDER).toList()));
    }

    @Test
    void changingCase() {
        assertEquals("STRASSE", "stra\u00dfe".toUpperCase());
        assertEquals("t\u0131tle", "TITLE".toLowerCase(new Locale("tr")));
        assertEquals("\u03bf\u03b4\u03bf\u03c2", "\u039f\u0394\u039f\u03a3".toLowerCase(Locale.ROOT));
        assertEquals("\u00c9", String.valueOf(Character.toUpperCase('\u00e9')));
    }

    @Test
    void building() {
        assertEquals("null1.0truex2",
            String.valueOf(new StringBuilder().append((String) null).append(1.0f).append(true).append(new char[] {'x'}).append(2L)));
        assertEquals("b\ud83d\ude00a", String.valueOf(new StringBuilder("a\ud83d\ude00b").reverse()));
        assertEquals("xy.5ab",
            String.valueOf(new StringBuilder("abcdef").delete(2, 99).insert(0, 1.5).replace(0, 1, "xy")));
        assertThrows(StringIndexOutOfBoundsException.class, () -> new StringBuilder("abc").deleteCharAt(3));
        assertEquals(3, new StringBuffer("abc").append("defg", 1, 3).indexOf("ef"));
        assertEquals("a-null", String.join("-", Arrays.asList("a", null)));
        assertEquals("a-b", String.join("-", "a", new StringBuilder("b")));
        assertEquals("a-b", String.join("-", List.of(new StringBuilder("a"), new StringBuilder("b"))));
        assertEquals("[a,b+c]",
            String.valueOf(new StringJoiner(",", "[", "]").add("a").merge(new StringJoiner("+").add("b").add("c"))));
        assertEquals("none", String.valueOf(new StringJoiner(",").setEmptyValue("none")));
        assertEquals("[a, ,,  , b]", String.valueOf(Collections.list(new StringTokenizer("a, b", ", ", true))));
        assertEquals(2, new StringTokenizer("  a  b ").countTokens());
    }

    @Test
    void encoding() throws Exception {
        assertEquals("[-2, -1, 0, -23]", Arrays.toString("\u00e9".getBytes(StandardCharsets.UTF_16)));
        assertEquals("[63, -23]", Arrays.toString("\u0100\u00e9".getBytes(StandardCharsets.ISO_8859_1)));
        assertEquals("A\ufffd", new String(new byte[] {65, -1}, StandardCharsets.US_ASCII));
        assertEquals("A", new String(new byte[] {-1, -2, 65, 0}, "UTF-16"));
        assertThrows(UnsupportedEncodingException.class, () -> "a".getBytes("no-such"));
        assertEquals("UTF-8 UTF-16LE", Charset.forName("utf8") + " " + StandardCharsets.UTF_16LE.name());
        assertEquals("-_8", Base64.getUrlEncoder().withoutPadding().encodeToString(new byte[] {-5, -1}));
        assertEquals("hi", new String(Base64.getDecoder().decode("aGk")));
        assertThrows(IllegalArgumentException.class, () -> Base64.getDecoder().decode("a b="));
    }

    @Test
    void characters() {
        assertFalse(Character.isWhitespace('\u00a0'));
        assertTrue(Character.isWhitespace('\u001c'));
        assertEquals(15, Character.digit('F', 16));
        assertEquals(-2, Character.getNumericValue('\u00bd'));
        assertTrue(Character.getType('-') == Character.DASH_PUNCTUATION);
        assertTrue(Character.isJavaIdentifierPart('$'));
        assertEquals("[97, 128512]", String.valueOf("a\ud83d\ude00".codePoints().boxed().toList()));
        assertEquals("2", String.valueOf("hello".chars().filter(c -> c == 'l').count()));
        assertEquals(-3, Character.valueOf('a').compareTo('d'));
    }

    @Test
    void indentation() {
        assertEquals("a\n b", "  a\n   b".stripIndent());
    }
}
