package org.example.routes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;

class NetworkTest {
  private final Network network = new Network().connect("Museum", "Harbor", Mode.BUS, 12);

  @Test
  void legsRunBothWays() {
    assertEquals(List.of(new Leg("Harbor", "Museum", Mode.BUS, 12)), network.departuresFrom("Harbor"));
  }

  @Test
  void stopsAreSorted() {
    assertEquals("Harbor, Museum", String.join(", ", network.stops()));
  }

  @Test
  void aLegTakesTime() {
    assertThrows(IllegalArgumentException.class, () -> network.connect("Harbor", "Market", Mode.WALK, 0));
  }
}
