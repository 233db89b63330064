package org.example.lending;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.example.lending.LendingException.Reason;

/** Lends, renews and takes back books, and keeps the queue of holds for each title. */
public class LendingDesk {
  /** A member who owes this much cannot borrow. */
  public static final long BLOCKING_DEBT_CENTS = 500;

  private final Catalog catalog;
  private final FinePolicy finePolicy;
  private final List<Loan> loans = new ArrayList<>();
  private final Map<Book, List<Member>> holds = new HashMap<>();

  public LendingDesk(Catalog catalog, FinePolicy finePolicy) {
    this.catalog = catalog;
    this.finePolicy = finePolicy;
  }

  /**
   * Lends a copy.
   *
   * @throws LendingException if the member may not have it now
   */
  public Loan lend(Book book, Member member, LocalDate today) {
    if (!book.isLendable()) {
      throw new LendingException(Reason.NOT_LENDABLE, book);
    }
    if (member.getOwedCents() >= BLOCKING_DEBT_CENTS) {
      throw new LendingException(Reason.UNPAID_FINES, book);
    }
    if (loansOf(member).size() >= member.getMembership().getLoanLimit()) {
      throw new LendingException(Reason.LOAN_LIMIT, book);
    }
    int free = freeCopies(book);
    if (free == 0) {
      throw new LendingException(Reason.NO_COPY_FREE, book);
    }
    // Free copies are kept for those who are further ahead in the queue.
    List<Member> queue = queueFor(book);
    int ahead = queue.contains(member) ? queue.indexOf(member) : queue.size();
    if (ahead >= free) {
      throw new LendingException(Reason.ON_HOLD, book);
    }
    queue.remove(member);
    Loan loan = new Loan(book, member, today);
    loans.add(loan);
    return loan;
  }

  /** Takes a copy back, and returns the fine that was charged for it. */
  public long takeBack(Loan loan, LocalDate today) {
    if (!loans.remove(loan)) {
      throw new IllegalStateException("Already returned: " + loan.getBook().title());
    }
    long fine = finePolicy.fineFor(loan.daysLate(today));
    loan.getMember().charge(fine);
    return fine;
  }

  public void renew(Loan loan) {
    if (!queueFor(loan.getBook()).isEmpty()) {
      throw new LendingException(Reason.ON_HOLD, loan.getBook());
    }
    loan.renew();
  }

  /** Joins the queue for a title, and returns the member's place in it, from 1. */
  public int placeHold(Book book, Member member) {
    List<Member> queue = queueFor(book);
    if (!queue.contains(member)) {
      queue.add(member);
    }
    return queue.indexOf(member) + 1;
  }

  public int freeCopies(Book book) {
    long lent = loans.stream().filter(loan -> loan.getBook().equals(book)).count();
    return catalog.copiesOf(book) - (int) lent;
  }

  public List<Loan> loansOf(Member member) {
    return loans.stream().filter(loan -> loan.getMember().equals(member)).toList();
  }

  /** One line for each overdue loan, the longest overdue first. */
  public String overdueReport(LocalDate today) {
    return loans.stream()
        .filter(loan -> loan.isOverdue(today))
        .sorted(Comparator.comparing(Loan::getDueDate))
        .map(loan -> reminder(loan, today))
        .collect(Collectors.joining("\n"));
  }

  private static String reminder(Loan loan, LocalDate today) {
    return String.format(
        "%s: %s, %d days late", loan.getMember().getCardNumber(), loan.getBook().title(), loan.daysLate(today));
  }

  private List<Member> queueFor(Book book) {
    return holds.computeIfAbsent(book, key -> new ArrayList<>());
  }
}
