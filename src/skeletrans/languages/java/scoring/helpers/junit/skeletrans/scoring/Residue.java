package skeletrans.scoring;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;

/** The state of the JVM that a class loader does not contain, as it was before a test. */
final class Residue {
  private static final long KEPT_HEAP_BYTES = 64L << 20;
  private static final long KEPT_PROCESS_BYTES = 256L << 20;
  private static final int KEPT_THREADS = 200;
  private static final int PATIENCE_MILLISECONDS = 200;
  // A thread that waits in one of these has no work of its own to come back to.
  private static final List<String> IDLE = List.of(
      "java.lang.ref.ReferenceQueue", "java.util.concurrent.SynchronousQueue", "java.util.concurrent.ForkJoinPool");

  private final List<Object> settings = settings();
  private final Set<Thread> threads = threads();

  /** Ends the threads that the test left, and tells whether another test would find the JVM as this one did. */
  boolean isCleared() throws IOException, InterruptedException {
    Set<Thread> left = threads();
    int count = left.size();
    left.removeAll(threads);
    left.forEach(Thread::interrupt);
    for (int waited = 0; !left.isEmpty() && waited < PATIENCE_MILLISECONDS; waited++) {
      Thread.sleep(1);
      left.removeIf(Residue::isHarmless);
    }
    return left.isEmpty() && count < KEPT_THREADS && settings().equals(settings) && isLean();
  }

  /** A generator that was not read to its end leaves a daemon that nothing can wake. */
  private static boolean isHarmless(Thread thread) {
    return switch (thread.getState()) {
      case TERMINATED -> true;
      case WAITING -> thread.isDaemon() && !thread.isInterrupted();
      case TIMED_WAITING -> thread.isDaemon()
          && Arrays.stream(thread.getStackTrace()).anyMatch(frame -> IDLE.contains(frame.getClassName()));
      default -> false;
    };
  }

  private static boolean isLean() throws IOException {
    if (heapUsed() > KEPT_HEAP_BYTES) {
      System.gc();
    }
    return heapUsed() <= KEPT_HEAP_BYTES && Request.residentBytes() <= KEPT_PROCESS_BYTES;
  }

  private static long heapUsed() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static Set<Thread> threads() {
    Thread[] found = new Thread[2 * Thread.activeCount() + 16];
    return new HashSet<>(Arrays.asList(found).subList(0, Thread.enumerate(found)));
  }

  @SuppressWarnings("removal")
  private static List<Object> settings() {
    return Arrays.asList(
        TimeZone.getDefault().getID(), // First, because its first use sets a property.
        System.getProperties().clone(),
        Locale.getDefault(),
        Locale.getDefault(Locale.Category.FORMAT),
        Thread.getDefaultUncaughtExceptionHandler(),
        System.getSecurityManager(),
        new File("/tmp").lastModified()); // The sandbox's own, which the scorer cannot see.
  }
}
