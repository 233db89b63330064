package org.example.lending;

import java.util.Objects;

/** The holder of a library card. Two members are equal when their card numbers are. */
public class Member {
  private final String cardNumber;
  private final Membership membership;
  private long owedCents;

  public Member(String cardNumber, Membership membership) {
    this.cardNumber = Objects.requireNonNull(cardNumber, "cardNumber");
    this.membership = membership;
  }

  public String getCardNumber() {
    return cardNumber;
  }

  public Membership getMembership() {
    return membership;
  }

  public long getOwedCents() {
    return owedCents;
  }

  void charge(long cents) {
    owedCents += cents;
  }

  /**
   * Pays off fines.
   *
   * @param cents the amount handed over
   * @return the change
   */
  public long pay(long cents) {
    long used = Math.min(cents, owedCents);
    owedCents -= used;
    return cents - used;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Member member && cardNumber.equals(member.cardNumber);
  }

  @Override
  public int hashCode() {
    return cardNumber.hashCode();
  }
}
