package org.example.lending;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/** One copy of a book in a member's hands. */
public class Loan {
  static final int MAX_RENEWALS = 2;

  private final Book book;
  private final Member member;
  private LocalDate dueDate;
  private int renewals;

  Loan(Book book, Member member, LocalDate start) {
    this.book = book;
    this.member = member;
    this.dueDate = start.plusDays(member.getMembership().getLoanDays());
  }

  public Book getBook() {
    return book;
  }

  public Member getMember() {
    return member;
  }

  public LocalDate getDueDate() {
    return dueDate;
  }

  public boolean isOverdue(LocalDate today) {
    return today.isAfter(dueDate);
  }

  public long daysLate(LocalDate today) {
    return isOverdue(today) ? ChronoUnit.DAYS.between(dueDate, today) : 0;
  }

  void renew() {
    if (renewals == MAX_RENEWALS) {
      throw new LendingException(LendingException.Reason.RENEWAL_LIMIT, book);
    }
    renewals++;
    dueDate = dueDate.plusDays(member.getMembership().getLoanDays());
  }
}
