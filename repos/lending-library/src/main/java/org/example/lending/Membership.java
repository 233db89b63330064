package org.example.lending;

/** What a library card entitles its holder to. */
public enum Membership {
  JUNIOR(2, 14),
  STANDARD(3, 21),
  RESEARCHER(10, 60);

  private final int loanLimit;
  private final int loanDays;

  Membership(int loanLimit, int loanDays) {
    this.loanLimit = loanLimit;
    this.loanDays = loanDays;
  }

  public int getLoanLimit() {
    return loanLimit;
  }

  public int getLoanDays() {
    return loanDays;
  }
}
