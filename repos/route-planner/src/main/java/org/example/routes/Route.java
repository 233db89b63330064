package org.example.routes;

import java.util.List;
import lombok.Value;

/** Legs that follow one another. */
@Value
public class Route {
  List<Leg> legs;

  public int totalMinutes() {
    return legs.stream().mapToInt(Leg::getMinutes).sum();
  }

  public int totalFareCents() {
    return legs.stream().mapToInt(leg -> leg.getMode().getFareCents()).sum();
  }

  /** The stops in order, such as {@code Harbor > Market > Museum}. */
  public String describe() {
    if (legs.isEmpty()) {
      return "Stay where you are";
    }
    var text = new StringBuilder(legs.get(0).getFrom());
    legs.forEach(leg -> text.append(" > ").append(leg.getTo()));
    return text.toString();
  }
}
