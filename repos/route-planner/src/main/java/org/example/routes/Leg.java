package org.example.routes;

import lombok.Value;

/** A direct connection from one stop to another. */
@Value
public class Leg {
  String from;
  String to;
  Mode mode;
  int minutes;

  public Leg reversed() {
    return new Leg(to, from, mode, minutes);
  }
}
