package org.example.lending;

/** A fixed amount for each day after a period of grace, up to a cap. */
public class DailyFine implements FinePolicy {
  private final int graceDays;
  private final long centsPerDay;
  private final long capCents;

  public DailyFine(long centsPerDay) {
    this(0, centsPerDay, Long.MAX_VALUE);
  }

  public DailyFine(int graceDays, long centsPerDay, long capCents) {
    this.graceDays = graceDays;
    this.centsPerDay = centsPerDay;
    this.capCents = capCents;
  }

  @Override
  public long fineFor(long daysLate) {
    long chargedDays = Math.max(0, daysLate - graceDays);
    return Math.min(capCents, chargedDays * centsPerDay);
  }
}
