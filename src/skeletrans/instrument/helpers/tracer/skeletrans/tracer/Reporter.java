package skeletrans.tracer;

import java.util.Set;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Passes JUnit's events on, each with the probes that were hit since the one before. */
final class Reporter implements TestExecutionListener {
  private static final int LONGEST_MESSAGE = 2000;

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    announce(plan, plan.getRoots());
  }

  private void announce(TestPlan plan, Set<TestIdentifier> nodes) {
    for (TestIdentifier node : nodes) {
      dynamicTestRegistered(node);
      announce(plan, plan.getChildren(node));
    }
  }

  @Override
  public void dynamicTestRegistered(TestIdentifier node) {
    TestSource source = node.getSource().orElse(null);
    String owner = "";
    String method = "";
    if (source instanceof MethodSource declared) {
      owner = declared.getClassName();
      method = declared.getMethodName();
    } else if (source instanceof ClassSource declared) {
      owner = declared.getClassName();
    }
    Wire.send("node", node.getUniqueId(), node.getParentId().orElse(""), node.isTest(), owner, method,
        node.getDisplayName());
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    Wire.send("started", node.getUniqueId(), Probes.take());
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    Wire.send("skipped", node.getUniqueId(), reason == null ? "" : reason);
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    var hits = Probes.take();
    String reason = result.getThrowable().isPresent() ? describe(result.getThrowable().get()) : "";
    Wire.send("finished", node.getUniqueId(), hits, result.getStatus().name(), reason);
  }

  static String describe(Throwable error) {
    String text = error.getCause() == null ? error.toString() : error + "; caused by " + error.getCause();
    return text.substring(0, Math.min(text.length(), LONGEST_MESSAGE));
  }
}
