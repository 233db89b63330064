package skeletrans.scoring;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The answers to one request: the numbers of the functions entered, then rows that begin with a word. They go
 * straight to a file, so the record survives a catch block, another thread, and the death of the process.
 */
final class Log implements IntConsumer {
  private static final int LONGEST_FIELD = 4000;

  private final FileOutputStream file;
  private final boolean[] seen;
  private final boolean[] closed;
  private volatile boolean stopped;

  Log(String path, int probes, String closedProbes) throws IOException {
    file = new FileOutputStream(path);
    seen = new boolean[probes];
    closed = new boolean[probes];
    for (String number : closedProbes.split(",")) {
      if (!number.isEmpty()) {
        closed[Integer.parseInt(number)] = true;
      }
    }
  }

  void listenTo(ClassLoader program) throws ReflectiveOperationException {
    Class<?> probe = program.loadClass("skeletrans_probe.Probe");
    probe.getField("seen").set(null, seen);
    probe.getField("closed").set(null, closed);
    probe.getField("gate").set(null, this);
  }

  /** Whether the test has entered a closed function, after which its outcome means nothing. */
  boolean stopped() {
    return stopped;
  }

  @Override
  public synchronized void accept(int function) {
    if (!stopped && !seen[function]) {
      write(Integer.toString(function));
      stopped = closed[function];
      seen[function] = !stopped;
    }
    if (stopped) {
      Arrays.fill(seen, false); // So that every thread ends at its next function.
      throw new Error("This run has ended.");
    }
  }

  synchronized void row(String word, List<String> fields) {
    var row = new StringBuilder(word);
    for (String field : fields) {
      byte[] start = field.substring(0, Math.min(field.length(), LONGEST_FIELD)).getBytes(StandardCharsets.UTF_8);
      row.append('\t').append(Base64.getEncoder().encodeToString(start));
    }
    write(row.toString());
  }

  synchronized void end(Outcome outcome, long milliseconds) throws IOException {
    row("outcome", List.of(outcome.kind(), outcome.cause(), outcome.message(), outcome.stack(), "" + milliseconds));
    stopped = true;
    Arrays.fill(seen, false);
    file.close();
  }

  private void write(String line) {
    try {
      file.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
