"""A small Java library for the agent's tests."""

from java_projects import JUPITER, pom

MAIN, TESTS = "src/main/java/post", "src/test/java/post"
SOURCE = {
    "pom.xml": pom("post", f"{JUPITER}:test"),
    f"{MAIN}/Encoder.java": """package post;

public class Encoder {
  public static int encode(int value) {
    return value + 7;
  }
}
""",
    f"{MAIN}/Decoder.java": """package post;

public class Decoder {
  public static int decode(int code) {
    return code - 7;
  }
}
""",
    f"{MAIN}/Parcel.java": """package post;

public class Parcel {
  private final int grams;

  public Parcel(int grams) {
    this.grams = grams;
  }

  /** In cents. */
  public int postage() {
    return 120 + grams / 10;
  }

  public int difference(Parcel other) {
    return Math.abs(grams - other.grams);
  }

  public String label() {
    return "#" + Encoder.encode(grams);
  }
}
""",
    f"{TESTS}/PostTest.java": """package post;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PostTest {
  @Test
  void roundTrips() {
    assertEquals(5, Decoder.decode(Encoder.encode(5)));
  }

  @Test
  void labels() {
    assertEquals("#57", new Parcel(50).label());
  }

  @Test
  void charges() {
    assertEquals(125, new Parcel(50).postage());
  }

  @Test
  void compares() {
    assertEquals(30, new Parcel(20).difference(new Parcel(50)));
    assertEquals(0, Math.abs(new Parcel(20).difference(new Parcel(20))));
  }
}
""",
}
# With this, the rules decline one function and one test.
NO_ABS = '["java.lang.Math".members]\n' + "".join(
    f'"{key}" = {{ decline = "Math.abs is not allowed." }}\n' for key in ("abs(int)", "abs/1", "abs")
)
ENCODE, DECODE = "Post.Encoder.Encode(int)", "Post.Decoder.Decode(int)"
POSTAGE, DIFFERENCE = "Post.Parcel.Postage()", "Post.Parcel.Difference(Parcel)"
PARCEL = "src/Post/Parcel.cs"
