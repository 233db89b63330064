package org.example.routes;

import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A means of transport, with its flat fare for one leg. */
@Getter
@RequiredArgsConstructor
public enum Mode {
  WALK(0),
  BUS(150),
  TRAIN(400);

  private final int fareCents;
}
