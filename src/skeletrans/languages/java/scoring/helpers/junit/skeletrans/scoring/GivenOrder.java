package skeletrans.scoring;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/** Runs methods in the order in which a setting names them. */
public final class GivenOrder implements MethodOrderer {
  static final String SETTING = "skeletrans.order";

  @Override
  public void orderMethods(MethodOrdererContext context) {
    List<String> names = List.of(context.getConfigurationParameter(SETTING).orElse("").split(" "));
    context.getMethodDescriptors().sort(Comparator.comparingInt(each -> names.indexOf(each.getMethod().getName())));
  }
}
