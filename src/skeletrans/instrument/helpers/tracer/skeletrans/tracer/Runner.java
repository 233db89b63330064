package skeletrans.tracer;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Obeys commands from standard input: one a line, as URL-encoded words. Each is answered by "done". */
public final class Runner {
  private ClassLoader loader = ClassLoader.getSystemClassLoader();
  private List<String> tags = List.of();
  private List<String> excludedTags = List.of();
  private Launcher launcher;

  public static void main(String[] arguments) throws Exception {
    var commands = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    Runner runner = new Runner();
    for (String line; (line = commands.readLine()) != null; ) {
      List<String> words = new ArrayList<>();
      for (String word : line.split(" ")) {
        words.add(URLDecoder.decode(word, StandardCharsets.UTF_8));
      }
      try {
        runner.obey(words.get(0), words.subList(1, words.size()));
        Wire.send("done", "");
      } catch (Throwable error) {
        Wire.send("done", Reporter.describe(error));
      }
    }
    Runtime.getRuntime().halt(0);
  }

  private void obey(String command, List<String> arguments) throws Exception {
    switch (command) {
      // Follows a reload with ASM and this jar, since the project may use another version of ASM.
      case "instrument" -> {
        loader.loadClass("skeletrans.tracer.Instrumenter").getMethod("instrument", List.class).invoke(null, arguments);
        loader = ClassLoader.getSystemClassLoader();
      }
      case "probes" -> Probes.allocate(Integer.parseInt(arguments.get(0)));
      case "tags" -> tags = arguments;
      case "excluded-tags" -> excludedTags = arguments;
      case "reload" -> loader = new OwnFirstLoader(arguments);
      case "run" -> run(arguments);
      default -> throw new IllegalArgumentException(command);
    }
  }

  /** Each selector is a class name or one of JUnit's unique ids. */
  private void run(List<String> selectors) throws ClassNotFoundException {
    Thread.interrupted(); // An earlier test may have left the flag set.
    Thread.currentThread().setContextClassLoader(loader);
    var request = LauncherDiscoveryRequestBuilder.request()
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .configurationParameter("junit.vintage.execution.parallel.enabled", "false")
        .configurationParameter("junit.jupiter.execution.order.random.seed", "0");
    for (String selector : selectors) {
      request.selectors(selector.startsWith("[")
          ? DiscoverySelectors.selectUniqueId(selector)
          : DiscoverySelectors.selectClass(loader.loadClass(selector)));
    }
    if (!tags.isEmpty()) {
      request.filters(TagFilter.includeTags(tags));
    }
    if (!excludedTags.isEmpty()) {
      request.filters(TagFilter.excludeTags(excludedTags));
    }
    if (launcher == null) {
      launcher = LauncherFactory.create();
    }
    Probes.take();
    launcher.execute(request.build(), new Reporter());
  }
}
