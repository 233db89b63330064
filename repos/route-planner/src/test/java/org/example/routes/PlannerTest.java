package org.example.routes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class PlannerTest {
  private final Planner planner =
      new Planner(
          new Network()
              .connect("Harbor", "Station", Mode.WALK, 5)
              .connect("Station", "Museum", Mode.TRAIN, 6)
              .connect("Harbor", "Market", Mode.BUS, 10)
              .connect("Market", "Museum", Mode.WALK, 8)
              .connect("Harbor", "Museum", Mode.WALK, 45)
              .connect("Island", "Lighthouse", Mode.WALK, 15));

  private Route toMuseum(Preferences preferences) {
    return planner.plan("Harbor", "Museum", preferences).orElseThrow();
  }

  @Test
  void findsTheQuickestRoute() {
    Route route = planner.plan("Harbor", "Museum").orElseThrow();
    assertEquals("Harbor > Station > Museum", route.describe());
    assertEquals(11, route.totalMinutes());
  }

  @Test
  void theThriftyTakeTheBus() {
    assertEquals(150, toMuseum(Preferences.builder().thrifty(true).build()).totalFareCents());
  }

  @Test
  void keenWalkersPayNothing() {
    Route route = toMuseum(Preferences.builder().thrifty(true).longestWalkMinutes(60).build());
    assertEquals("Harbor > Museum", route.describe());
  }

  @Test
  void aModeCanBeAvoided() {
    assertEquals("Harbor > Market > Museum", toMuseum(Preferences.builder().avoided(Mode.TRAIN).build()).describe());
  }

  @Test
  void goingNowhereNeedsNoLegs() {
    assertEquals("Stay where you are", planner.plan("Market", "Market").orElseThrow().describe());
  }

  @Test
  void someStopsCannotBeReached() {
    assertTrue(planner.plan("Harbor", "Lighthouse").isEmpty());
  }

  @Test
  void unknownStopsAreNamed() {
    var error = assertThrows(NoSuchElementException.class, () -> planner.plan("Harbor", "Airport"));
    assertEquals("Unknown stop: Airport", error.getMessage());
  }
}
