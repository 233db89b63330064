package skeletrans.scoring;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Writes a row for each test of a selected class, and for each case of a selected method. */
final class Listing implements TestExecutionListener {
  private static final List<String> DISABLING = List.of("org.junit.jupiter.api.Disabled", "org.junit.Ignore");
  private static final Map<String, String> WITHOUT_RUNNING =
      Map.of("junit.jupiter.extensions.autodetection.enabled", "true", SkipInvocations.SETTING, "true");

  private final Platform platform;
  private final ClassLoader program;
  private final Log log;
  private Outcome outcome = Outcome.PASSED;

  Listing(Platform platform, ClassLoader program, Log log) {
    this.platform = platform;
    this.program = program;
    this.log = log;
  }

  Outcome describe(List<Selection> selections) throws ReflectiveOperationException {
    List<DiscoverySelector> selectors = new ArrayList<>();
    selections.forEach(selection -> selectors.addAll(Platform.selectors(selection, program)));
    List<TestIdentifier> leaves = platform.leaves(selectors);
    if (selections.isEmpty() || selections.get(0).method().isEmpty()) {
      listTests(leaves);
    } else if (leaves.size() == 1 && Platform.isTemplate(leaves.get(0))) {
      platform.execute(selectors, WITHOUT_RUNNING, this);
    } else {
      leaves.forEach(this::dynamicTestRegistered);
    }
    return outcome;
  }

  @Override
  public void dynamicTestRegistered(TestIdentifier node) {
    log.row("case", List.of(""));
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    result.getThrowable().ifPresent(error -> outcome = Outcome.of("failed", error));
  }

  private void listTests(List<TestIdentifier> leaves) throws ReflectiveOperationException {
    Map<List<String>, List<TestIdentifier>> byMethod = new LinkedHashMap<>();
    for (TestIdentifier leaf : leaves) {
      if (leaf.getSource().orElse(null) instanceof MethodSource source) {
        List<String> key = List.of(source.getClassName(), source.getMethodName());
        byMethod.computeIfAbsent(key, absent -> new ArrayList<>()).add(leaf);
      }
    }
    for (var entry : byMethod.entrySet()) {
      String fixture = entry.getKey().get(0);
      String method = entry.getKey().get(1);
      TestIdentifier first = entry.getValue().get(0);
      boolean hasCases = entry.getValue().size() > 1 || Platform.isTemplate(first);
      String disabled = whyDisabled(program.loadClass(fixture), method);
      log.row("test", List.of(fixture, method, hasCases ? "cases" : "", disabled, first.getDisplayName()));
    }
  }

  private static String whyDisabled(Class<?> fixture, String method) throws ReflectiveOperationException {
    List<AnnotatedElement> marked = new ArrayList<>(Platform.methods(fixture, method));
    for (Class<?> around = fixture; around != null; around = around.getEnclosingClass()) {
      marked.add(around);
    }
    for (AnnotatedElement element : marked) {
      for (Annotation annotation : element.getAnnotations()) {
        if (DISABLING.contains(annotation.annotationType().getName())) {
          return ("Disabled. " + annotation.annotationType().getMethod("value").invoke(annotation)).strip();
        }
      }
    }
    return "";
  }
}
