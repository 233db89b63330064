package org.example.lending;

/** Decides what a late return costs. */
@FunctionalInterface
public interface FinePolicy {

  /** The fine in cents. */
  long fineFor(long daysLate);
}
