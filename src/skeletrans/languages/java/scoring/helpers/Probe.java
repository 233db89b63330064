package skeletrans_probe;

/**
 * Called at the entry of each function under test. It is compiled and loaded with the program, so a thread that an
 * earlier test left behind cannot speak for a later one. The runner sets the fields.
 */
public final class Probe {
  public static boolean[] seen;
  public static boolean[] closed;
  public static java.util.function.IntConsumer gate;

  private Probe() {}

  public static boolean enter(int function) {
    if (!seen[function]) {
      gate.accept(function);
    }
    return true;
  }

  public static <T> T given(T value) {
    return value;
  }

  public static boolean isOpen(int number) {
    return !closed[number];
  }
}
