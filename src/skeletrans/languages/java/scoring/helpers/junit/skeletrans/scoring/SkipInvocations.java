package skeletrans.scoring;

import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Lets JUnit count a template's cases without running them. */
public final class SkipInvocations implements ExecutionCondition {
  static final String SETTING = "skeletrans.listing";

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    boolean listing = context.getConfigurationParameter(SETTING).isPresent();
    return listing && context.getUniqueId().contains("/[test-template-invocation:")
        ? ConditionEvaluationResult.disabled("Only counted.")
        : ConditionEvaluationResult.enabled("");
  }
}
