package skeletrans.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Runs some tests in order and judges the last. The others are those that it must follow. */
final class Execution implements TestExecutionListener {
  private final Platform platform;
  private final ClassLoader program;
  private List<String> judged; // Unique ids. Null when nothing else runs.
  private Outcome outcome = Outcome.PASSED;
  private boolean ran;

  Execution(Platform platform, ClassLoader program) {
    this.platform = platform;
    this.program = program;
  }

  Outcome run(List<Selection> selections) {
    if (selections.size() == 1 && selections.get(0).number() == Selection.EVERY_CASE) {
      platform.execute(Platform.selectors(selections.get(0), program), Map.of(), this);
    } else {
      // Neighbours from one class share its set-up, as they do in a whole run.
      for (int start = 0, end = 1; end <= selections.size(); end++) {
        if (end == selections.size() || !selections.get(end).fixture().equals(selections.get(start).fixture())) {
          runTogether(selections.subList(start, end));
          start = end;
        }
      }
    }
    return ran || !outcome.passed() ? outcome : Outcome.MISSING;
  }

  private void runTogether(List<Selection> neighbours) {
    List<DiscoverySelector> selectors = new ArrayList<>();
    List<String> order = new ArrayList<>();
    for (Selection selection : neighbours) {
      judged = uniqueIds(selection);
      judged.forEach(id -> selectors.add(DiscoverySelectors.selectUniqueId(id)));
      order.add(selection.method());
    }
    outcome = Outcome.PASSED;
    ran = false;
    Map<String, String> settings = Map.of(
        "junit.jupiter.testmethod.order.default", "skeletrans.scoring.GivenOrder",
        GivenOrder.SETTING, String.join(" ", order));
    platform.execute(selectors, neighbours.size() > 1 ? settings : Map.of(), this);
  }

  private List<String> uniqueIds(Selection selection) {
    List<TestIdentifier> leaves = platform.leaves(Platform.selectors(selection, program));
    List<String> ids = new ArrayList<>();
    leaves.forEach(leaf -> ids.add(leaf.getUniqueId()));
    int number = selection.number();
    if (number == Selection.EVERY_CASE) {
      return ids;
    } else if (leaves.size() == 1 && Platform.isTemplate(leaves.get(0))) {
      return List.of(ids.get(0) + "/[test-template-invocation:#" + (number + 1) + "]");
    }
    return number < ids.size() ? List.of(ids.get(number)) : List.of();
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    note(node, new Outcome("ignored", "Disabled", reason == null ? "" : reason, ""));
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      ran |= node.isTest() && concerns(node);
    } else if (!(ran && judged != null && Platform.isTemplate(node))) { // A later case's arguments are not this one's.
      String kind = result.getStatus() == TestExecutionResult.Status.ABORTED ? "ignored" : "failed";
      note(node, Outcome.of(kind, result.getThrowable().orElseGet(Error::new)));
    }
  }

  private void note(TestIdentifier node, Outcome fault) {
    if (outcome.passed() && concerns(node)) {
      outcome = fault;
    }
  }

  private boolean concerns(TestIdentifier node) {
    String id = node.getUniqueId();
    return judged == null || judged.stream().anyMatch(each -> each.startsWith(id) || id.startsWith(each));
  }
}
