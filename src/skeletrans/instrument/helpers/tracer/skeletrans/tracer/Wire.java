package skeletrans.tracer;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Sends events as JSON arrays, each on a marked line, since native code and child processes share the stream. */
public final class Wire {
  private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);

  private Wire() {}

  public static synchronized void send(Object... fields) {
    StringBuilder line = new StringBuilder("\n@skeletrans ");
    append(line, Arrays.asList(fields));
    try {
      OUT.write(line.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static void append(StringBuilder line, Object value) {
    if (value instanceof Iterable<?> items) {
      String separator = "";
      line.append('[');
      for (Object item : items) {
        append(line.append(separator), item);
        separator = ",";
      }
      line.append(']');
    } else if (value instanceof String text) {
      line.append('"');
      for (char letter : text.toCharArray()) {
        if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
          line.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
        } else {
          line.append(letter);
        }
      }
      line.append('"');
    } else {
      line.append(value);
    }
  }
}
