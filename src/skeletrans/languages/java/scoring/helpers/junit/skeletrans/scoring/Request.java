package skeletrans.scoring;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One job for the scorer, from a line of tab-separated fields. It keeps the time and memory limits. */
public final class Request {
  private static final int TICK_MILLISECONDS = 200;
  private static final int TICKS_TO_UNWIND = 5; // After a stub, a test that ends by itself saves a new JVM.
  private static final Path STATUS = Path.of("/proc/self/status");
  private static byte[] reserve; // Given up to report that the heap is full.

  final String classpath;
  private final boolean describes;
  private final Log log;
  private final double seconds;
  private final double processorSeconds;
  private final long bytes;
  private final List<Selection> selections = new ArrayList<>();
  private volatile Outcome outcome;
  private volatile boolean exhausted;

  Request(String line) throws IOException {
    String[] fields = line.split("\t", -1);
    describes = fields[0].equals("describe");
    classpath = fields[1];
    log = new Log(fields[2], Integer.parseInt(fields[3]), fields[4]);
    seconds = Long.parseLong(fields[5]) / 1000.0;
    processorSeconds = Long.parseLong(fields[6]) / 1000.0;
    bytes = Long.parseLong(fields[7]);
    for (int index = 8; index < fields.length; index += 3) {
      int number = fields[index + 2].isEmpty() ? Selection.EVERY_CASE : Integer.parseInt(fields[index + 2]);
      selections.add(new Selection(fields[index], fields[index + 1], number));
    }
  }

  /** The way in from Surefire, whose thread's class loader has the program. */
  public static void serve(String file) throws Exception {
    ClassLoader program = Thread.currentThread().getContextClassLoader();
    new Request(Files.readString(Path.of(file))).serve(new Platform(), program);
  }

  /** Returns whether the test came to an end, in a JVM that is still sound. */
  boolean serve(Platform platform, ClassLoader program) throws Exception {
    log.listenTo(program);
    reserve = reserve == null ? new byte[1 << 20] : reserve;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    Thread thread = new Thread(() -> work(platform, program), "main");
    thread.setContextClassLoader(program);
    long started = System.nanoTime();
    thread.start();
    Outcome interruption = watch(thread, started);
    log.end(interruption == null ? outcome : interruption, (System.nanoTime() - started) / 1_000_000);
    return interruption == null && !exhausted;
  }

  private void work(Platform platform, ClassLoader program) {
    try {
      outcome = describes ? new Listing(platform, program, log).describe(selections)
          : new Execution(platform, program).run(selections);
    } catch (Throwable escaped) { // JUnit lets an OutOfMemoryError through.
      reserve = null;
      exhausted = escaped instanceof OutOfMemoryError;
      outcome = Outcome.of("failed", escaped);
    }
  }

  /** Null if the thread ends within the limits. Most do so before the first tick, and are never measured. */
  private Outcome watch(Thread thread, long started) throws IOException, InterruptedException {
    thread.join(TICK_MILLISECONDS);
    double processorAtStart = thread.isAlive() ? processorSecondsUsed() : 0;
    for (int ticksStopped = 0; thread.isAlive(); thread.join(TICK_MILLISECONDS)) {
      try {
        if (log.stopped() && ticksStopped++ > TICKS_TO_UNWIND) {
          return new Outcome("stopped", "", "", "");
        } else if ((System.nanoTime() - started) / 1e9 > seconds) {
          return timeout(seconds, " s.");
        } else if (processorSecondsUsed() - processorAtStart > processorSeconds) {
          return timeout(processorSeconds, " s of processor time.");
        } else if (residentBytes() > bytes) {
          return new Outcome("failed", "OutOfMemoryError", "Used more than " + (bytes >> 20) + " MB.", "");
        }
      } catch (OutOfMemoryError full) {
        reserve = null;
        return new Outcome("failed", "OutOfMemoryError", "Java heap space", "");
      }
    }
    return null;
  }

  private static Outcome timeout(double limit, String unit) {
    return new Outcome("timeout", "timeout", "Still running after " + Math.round(limit * 10) / 10.0 + unit, "");
  }

  private static double processorSecondsUsed() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1000.0;
  }

  /** Only Linux tells. Elsewhere the heap's limit stands alone. */
  static long residentBytes() throws IOException {
    String status = Files.isReadable(STATUS) ? Files.readString(STATUS, StandardCharsets.ISO_8859_1) : "";
    int start = status.indexOf("RssAnon:");
    return start < 0 ? 0 : Long.parseLong(status.substring(start + 8, status.indexOf("kB", start)).trim()) << 10;
  }
}
