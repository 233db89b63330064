package org.example.routes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Stops, and the legs between them. */
public class Network {
  private final Map<String, List<Leg>> departures = new TreeMap<>();

  /** Connects two stops in both directions. */
  public Network connect(String from, String to, Mode mode, int minutes) {
    if (minutes <= 0) {
      throw new IllegalArgumentException("A leg takes at least a minute");
    }
    var leg = new Leg(from, to, mode, minutes);
    add(leg);
    add(leg.reversed());
    return this;
  }

  /** In alphabetical order. */
  public Set<String> stops() {
    return Collections.unmodifiableSet(departures.keySet());
  }

  public List<Leg> departuresFrom(String stop) {
    return departures.getOrDefault(stop, List.of());
  }

  private void add(Leg leg) {
    departures.computeIfAbsent(leg.getFrom(), stop -> new ArrayList<>()).add(leg);
  }
}
