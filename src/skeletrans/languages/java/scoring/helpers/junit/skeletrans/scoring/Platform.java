package skeletrans.scoring;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit's own launcher, which runs JUnit 4 as well. It needs only what every version has. */
final class Platform {
  private final Launcher launcher = open();

  /** Without a session, JUnit looks for its engines again on each call. */
  private static Launcher open() {
    try {
      return LauncherFactory.openSession().getLauncher();
    } catch (NoSuchMethodError beforeSessions) {
      return LauncherFactory.create();
    }
  }

  /** Several methods may have the name. JUnit ignores those that are not tests. */
  static List<DiscoverySelector> selectors(Selection selection, ClassLoader program) {
    Class<?> fixture;
    try {
      fixture = program.loadClass(selection.fixture());
    } catch (ClassNotFoundException absent) {
      return List.of();
    }
    if (selection.method().isEmpty()) {
      return List.of(DiscoverySelectors.selectClass(fixture));
    }
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (Method method : methods(fixture, selection.method())) {
      selectors.add(DiscoverySelectors.selectMethod(fixture, method));
    }
    return selectors;
  }

  static List<Method> methods(Class<?> fixture, String name) {
    return ReflectionSupport.findMethods(fixture, each -> each.getName().equals(name), HierarchyTraversalMode.TOP_DOWN);
  }

  /** In order, the tests, and the templates and factories that will have tests when they run. */
  List<TestIdentifier> leaves(List<DiscoverySelector> selectors) {
    TestPlan plan = launcher.discover(request(selectors, Map.of()));
    List<TestIdentifier> leaves = new ArrayList<>();
    for (TestIdentifier engine : plan.getRoots()) {
      collect(plan, plan.getChildren(engine), leaves);
    }
    return leaves;
  }

  void execute(List<DiscoverySelector> selectors, Map<String, String> settings, TestExecutionListener listener) {
    launcher.execute(request(selectors, settings), listener);
  }

  static boolean isTemplate(TestIdentifier node) {
    return node.isContainer() && node.getUniqueId().contains("/[test-template:");
  }

  private static void collect(TestPlan plan, Set<TestIdentifier> nodes, List<TestIdentifier> leaves) {
    for (TestIdentifier node : nodes) {
      if (plan.getChildren(node).isEmpty()) {
        leaves.add(node);
      }
      collect(plan, plan.getChildren(node), leaves);
    }
  }

  private static LauncherDiscoveryRequest request(List<DiscoverySelector> selectors, Map<String, String> settings) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .configurationParameter("junit.vintage.execution.parallel.enabled", "false")
        .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
        .configurationParameters(settings)
        .build();
  }
}
