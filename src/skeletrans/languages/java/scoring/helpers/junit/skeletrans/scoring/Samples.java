package skeletrans.scoring;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that make a worker load what real ones will need. Some fail on purpose. */
public final class Samples {
  static final class Jupiter {
    @BeforeEach
    void prepare() {}

    @Test
    void runs() {
      Assertions.assertThrows(NumberFormatException.class, () -> Integer.parseInt(String.format("%sx", 1)));
      Assertions.assertEquals(List.of("a"), List.of("b"));
    }
  }

  static final class Cases {
    static Stream<Arguments> cases() {
      return Stream.of(Arguments.of("a", 1));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void runs(String text, long number) {
      Assertions.assertTrue(text.matches("\\w+"));
    }
  }

  public static final class Vintage {
    @org.junit.Test
    public void runs() {
      org.junit.Assert.assertEquals("a", "b");
    }
  }
}
