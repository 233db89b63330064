package org.example.lending;

/** The shelf that a book stands on. */
public enum Genre {
  FICTION,
  HISTORY,
  SCIENCE,
  REFERENCE
}
