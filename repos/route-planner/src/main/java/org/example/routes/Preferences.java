package org.example.routes;

import lombok.Builder;
import lombok.Getter;

/** What a traveller cares about. */
@Getter
@Builder
public class Preferences {
  /** Whether fares count for more than time. */
  private final boolean thrifty;

  /** A mode to do without, or null. */
  private final Mode avoided;

  @Builder.Default private final int longestWalkMinutes = 30;

  boolean allows(Leg leg) {
    return leg.getMode() != avoided && (leg.getMode() != Mode.WALK || leg.getMinutes() <= longestWalkMinutes);
  }

  int costOf(Leg leg) {
    return leg.getMinutes() + (thrifty ? leg.getMode().getFareCents() : 0);
  }
}
