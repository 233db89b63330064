package libraries;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.PushbackReader;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class StreamsTest {
    @Test
    void printingSpellsValuesAsJavaDoes() {
        PrintStream original = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured));
        try {
            System.out.print(true);
            System.out.print(1.0);
            System.out.print((String) null);
            System.out.print(new char[] {'a', 'b'});
            System.out.printf("%03d", 7);
            PrintWriter writer = new PrintWriter(System.out);
            writer.println(List.of(1));
            assertEquals("true1.0nullab007", captured.toString());
            writer.flush();
        } finally {
            System.setOut(original);
        }
        assertEquals("true1.0nullab007[1]" + System.lineSeparator(), captured.toString());
    }

    @Test
    void aWriterSubclassReceivesEveryKindOfWrite() throws IOException {
        StringBuilder log = new StringBuilder();
        try (Writer writer = new Writer() {
            @Override
            public void write(char[] text, int offset, int length) {
                log.append(text, offset, length).append('|');
            }

            @Override
            public void flush() {
                log.append("flush|");
            }

            @Override
            public void close() {
                log.append("close");
            }
        }) {
            writer.write(65);
            writer.write("abcd", 1, 2);
            writer.append('x').append(null).flush();
        }
        assertEquals("A|bc|x|null|flush|close", log.toString());
    }

    @Test
    void buffersHoldTextBack() throws IOException {
        StringWriter target = new StringWriter();
        BufferedWriter buffered = new BufferedWriter(target);
        buffered.write("a");
        assertEquals("", target.toString());
        buffered.close();
        target.write("b");
        assertEquals("ab", target.toString());
        assertThrows(IOException.class, () -> buffered.write("c"));
    }

    private static <A extends Appendable> A greet(A target) throws IOException {
        target.append("hello", 0, 2).append('!');
        return target;
    }

    @Test
    void buildersAndWritersAreAppendable() throws IOException {
        assertEquals("he!", greet(new StringBuilder()).toString());
        Appendable writer = new StringWriter();
        assertEquals("he!", greet(writer).toString());
        assertTrue(writer instanceof Writer && writer instanceof Flushable && writer instanceof AutoCloseable);
        Appendable builder = new StringBuilder("a");
        assertFalse(builder instanceof AutoCloseable);
        assertEquals(1, ((StringBuilder) builder).length());
    }

    @Test
    void readersEndWithMinusOne() throws IOException {
        BufferedReader reader = new BufferedReader(new StringReader("a\r\nb\rc"), 2);
        assertEquals("a", reader.readLine());
        reader.mark(10);
        assertEquals(List.of("b", "c"), reader.lines().collect(Collectors.toList()));
        assertEquals(-1, reader.read(new char[4]));
        reader.reset();
        assertEquals('b', reader.read());
        reader.close();
        assertThrows(IOException.class, reader::read);

        PushbackReader pushback = new PushbackReader(new StringReader("b"));
        pushback.unread('a');
        assertEquals('a', pushback.read());
    }

    @Test
    void bytesAreSignedInArraysOnly() throws IOException {
        InputStream input = new BufferedInputStream(new ByteArrayInputStream(new byte[] {-1, -2, 3}));
        assertEquals(255, input.read());
        input.mark(5);
        assertArrayEquals(new byte[] {-2, 3}, input.readAllBytes());
        assertEquals(-1, input.read(new byte[1]));
        input.reset();
        assertEquals(2, input.available());
    }

    @Test
    void aByteOrderMarkIsNeitherWrittenNorSkipped() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer writer = new OutputStreamWriter(bytes, StandardCharsets.UTF_8)) {
            writer.write("\uFEFF\u00e9");
        }
        assertEquals(5, bytes.size());
        assertEquals(0xFEFF, new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), "UTF-8").read());
    }

    @Test
    void plainUtf16HasAByteOrderMark() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new PrintStream(bytes, true, "UTF-16").append('a').append('b');
        assertArrayEquals(new byte[] {-2, -1, 0, 97, 0, 98}, bytes.toByteArray());
        assertEquals('a', new InputStreamReader(new ByteArrayInputStream(new byte[] {-1, -2, 97, 0}), "UTF-16").read());
    }

    @Test
    void dataIsBigEndian() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(bytes);
        output.writeShort(-2);
        output.writeUTF("\u20ac\0");
        assertArrayEquals(new byte[] {-1, -2, 0, 5, -30, -126, -84, -64, -128}, bytes.toByteArray());
        DataInputStream input = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        assertEquals(-2, input.readShort());
        assertEquals("\u20ac\0", input.readUTF());
        assertThrows(EOFException.class, input::readInt);

        ByteBuffer buffer = ByteBuffer.allocate(6).putInt(258).order(ByteOrder.LITTLE_ENDIAN).putShort((short) 1);
        assertArrayEquals(new byte[] {0, 0, 1, 2, 1, 0}, buffer.array());
        buffer.flip();
        assertEquals(0x02010000, buffer.getInt());
        assertThrows(BufferUnderflowException.class, buffer::getInt);
    }

    @Test
    void aScannerMixesTokensAndLines() {
        Scanner scanner = new Scanner(" 1,234 x rest\nlast");
        assertEquals(1234, scanner.nextInt());
        assertFalse(scanner.hasNextInt());
        assertEquals("x", scanner.next());
        assertEquals(" rest", scanner.nextLine());
        assertEquals("last", scanner.nextLine());
        assertThrows(NoSuchElementException.class, scanner::next);
        assertEquals("a b\nc", new Scanner("a b\nc").useDelimiter("\\A").next());
    }

    @Test
    void aTokenizerKnowsWordsNumbersQuotesAndComments() throws IOException {
        StreamTokenizer tokens = new StreamTokenizer(new StringReader("ab-1 -2.5.5 'x\\ty' / gone\r\n- +"));
        StringBuilder seen = new StringBuilder();
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) {
            seen.append(tokens.ttype == StreamTokenizer.TT_NUMBER ? "" + tokens.nval : tokens.sval).append('|');
        }
        assertEquals("ab-1|-2.5|0.5|x\ty|null|null|", seen.toString());
        assertEquals(2, tokens.lineno());
    }

    @Test
    void encodingsHaveOldNamesAndLegalOnes() {
        assertEquals("UTF8", new InputStreamReader(System.in, StandardCharsets.UTF_8).getEncoding());
        assertFalse(StandardCharsets.US_ASCII.newEncoder().canEncode("\u00e9"));
        assertThrows(IllegalCharsetNameException.class, () -> Charset.forName("a b"));
    }

    @Test
    void checksums() throws Exception {
        assertEquals(-112, MessageDigest.getInstance("MD5").digest("abc".getBytes())[0]);
        CRC32 crc = new CRC32();
        crc.update("123456789".getBytes());
        assertEquals(0xCBF43926L, crc.getValue());
    }
}
