package skeletrans.scoring;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Serves requests from standard input, each in a class loader of its own, so that every static field starts afresh.
 * Its argument is a marker to print after each request. Without one, it only warms up.
 */
public final class Worker {
  public static void main(String[] arguments) throws Exception {
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var output = new FileOutputStream(FileDescriptor.out);
    var platform = new Platform();
    warmUp(platform, arguments.length == 0);
    for (String line; arguments.length > 0 && (line = input.readLine()) != null; ) {
      var request = new Request(line);
      var before = new Residue();
      boolean reusable;
      try (var program = ProgramLoader.of(request.classpath)) {
        reusable = request.serve(platform, program) && before.isCleared();
      }
      output.write((arguments[0] + (reusable ? "+" : "-")).getBytes(StandardCharsets.US_ASCII));
    }
    System.exit(0);
  }

  /** JUnit's start is then neither waited for, if the program is still being compiled, nor charged to a test. */
  private static void warmUp(Platform platform, boolean thoroughly) throws Exception {
    ClassLoader own = Worker.class.getClassLoader();
    for (String sample : thoroughly ? List.of("Jupiter", "Vintage", "Cases") : List.of("Jupiter", "Vintage")) {
      var selection = new Selection("skeletrans.scoring.Samples$" + sample, "runs", Selection.EVERY_CASE);
      try {
        new Execution(platform, own).run(List.of(selection));
        if (thoroughly) {
          new Execution(platform, own).run(List.of(selection, new Selection(selection.fixture(), "runs", 0)));
        }
      } catch (LinkageError | RuntimeException absent) {
        // The project does not use that part of JUnit.
      }
    }
  }
}
