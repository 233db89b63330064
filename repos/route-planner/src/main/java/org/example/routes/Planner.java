package org.example.routes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;

/** Finds the best route with Dijkstra's algorithm. */
@Slf4j
@RequiredArgsConstructor
public class Planner {
  private final Network network;

  private record Candidate(String stop, int cost, List<Leg> legs) {}

  /** The quickest route. */
  public Optional<Route> plan(String from, String to) {
    return plan(from, to, Preferences.builder().build());
  }

  /**
   * The best route for a traveller, if there is any.
   *
   * @throws NoSuchElementException if either stop is unknown
   */
  public Optional<Route> plan(String from, String to, Preferences preferences) {
    requireStop(from);
    requireStop(to);
    Set<String> settled = new HashSet<>();
    PriorityQueue<Candidate> frontier = new PriorityQueue<>(Comparator.comparingInt(Candidate::cost));
    frontier.add(new Candidate(from, 0, List.of()));
    while (!frontier.isEmpty()) {
      Candidate best = frontier.poll();
      if (best.stop().equals(to)) {
        log.debug("Reached {} after looking at {} stops", to, settled.size());
        return Optional.of(new Route(best.legs()));
      }
      if (!settled.add(best.stop())) {
        continue;
      }
      for (Leg leg : network.departuresFrom(best.stop())) {
        if (preferences.allows(leg)) {
          List<Leg> legs = new ArrayList<>(best.legs());
          legs.add(leg);
          frontier.add(new Candidate(leg.getTo(), best.cost() + preferences.costOf(leg), legs));
        }
      }
    }
    log.warn("No route from {} to {}", from, to);
    return Optional.empty();
  }

  private void requireStop(String stop) {
    if (!network.stops().contains(stop)) {
      throw new NoSuchElementException("Unknown stop: " + stop);
    }
  }
}
