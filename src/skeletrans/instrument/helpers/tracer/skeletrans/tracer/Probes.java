package skeletrans.tracer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** What instrumented code calls. Hits inside a class initializer are kept apart, because it runs only once. */
public final class Probes {
  private record Initializer(int probe, BitSet hits) {}

  private static final ThreadLocal<ArrayDeque<Initializer>> INITIALIZERS = new ThreadLocal<>();
  private static final AtomicInteger INITIALIZING = new AtomicInteger();
  private static boolean[] hits = new boolean[0];

  private Probes() {}

  public static void hit(int probe) {
    if (INITIALIZING.get() != 0) {
      ArrayDeque<Initializer> running = INITIALIZERS.get();
      if (running != null && !running.isEmpty()) {
        running.peek().hits().set(probe);
        return;
      }
    }
    hits[probe] = true;
  }

  public static void enterInitializer(int probe) {
    hit(probe);
    if (INITIALIZERS.get() == null) {
      INITIALIZERS.set(new ArrayDeque<>());
    }
    INITIALIZERS.get().push(new Initializer(probe, new BitSet()));
    INITIALIZING.incrementAndGet();
  }

  public static void leaveInitializer() {
    INITIALIZING.decrementAndGet();
    Initializer done = INITIALIZERS.get().pop();
    List<Integer> reached = new ArrayList<>();
    for (int probe = done.hits().nextSetBit(0); probe >= 0; probe = done.hits().nextSetBit(probe + 1)) {
      reached.add(probe);
    }
    Wire.send("initialized", done.probe(), reached);
  }

  static void allocate(int count) {
    hits = new boolean[count];
  }

  /** The probes hit on any thread since the last call. */
  static List<Integer> take() {
    List<Integer> taken = new ArrayList<>();
    for (int probe = 0; probe < hits.length; probe++) {
      if (hits[probe]) {
        hits[probe] = false;
        taken.add(probe);
      }
    }
    return taken;
  }
}
