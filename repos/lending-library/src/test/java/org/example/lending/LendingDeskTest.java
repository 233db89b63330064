package org.example.lending;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.LocalDate;
import org.example.lending.LendingException.Reason;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LendingDeskTest {
  private static final LocalDate TODAY = LocalDate.of(2024, 2, 20);

  private final Member junior = new Member("J-100", Membership.JUNIOR);
  private final Member adult = new Member("S-200", Membership.STANDARD);
  private LendingDesk desk;

  @BeforeEach
  void openTheDesk() {
    desk = new LendingDesk(Shelf.catalog(), new DailyFine(50));
  }

  private Reason refusal(Book book, Member member) {
    return assertThrows(LendingException.class, () -> desk.lend(book, member, TODAY)).getReason();
  }

  @Test
  void theDueDateDependsOnTheMembership() {
    assertEquals(LocalDate.of(2024, 3, 5), desk.lend(Shelf.ORCHARD, junior, TODAY).getDueDate());
    assertEquals(LocalDate.of(2024, 3, 12), desk.lend(Shelf.ORCHARD, adult, TODAY).getDueDate());
  }

  @Test
  void referenceWorksStayInside() {
    var error = assertThrows(LendingException.class, () -> desk.lend(Shelf.ATLAS, adult, TODAY));
    assertEquals("For the reading room only: World Atlas", error.getMessage());
  }

  @Test
  void theLastCopyIsLentOnce() {
    desk.lend(Shelf.TIDES, adult, TODAY);
    assertEquals(Reason.NO_COPY_FREE, refusal(Shelf.TIDES, junior));
  }

  @Test
  void juniorsBorrowTwoBooksAtMost() {
    desk.lend(Shelf.TIDES, junior, TODAY);
    desk.lend(Shelf.GLASS, junior, TODAY);
    assertEquals(Reason.LOAN_LIMIT, refusal(Shelf.ORCHARD, junior));
  }

  @Test
  void aPunctualReturnFreesTheCopyAtNoCost() {
    Loan loan = desk.lend(Shelf.TIDES, adult, TODAY);
    assertEquals(0, desk.takeBack(loan, loan.getDueDate()));
    assertEquals(1, desk.freeCopies(Shelf.TIDES));
  }

  @Test
  void aLoanEndsOnlyOnce() {
    Loan loan = desk.lend(Shelf.TIDES, adult, TODAY);
    desk.takeBack(loan, TODAY);
    assertThrows(IllegalStateException.class, () -> desk.takeBack(loan, TODAY));
  }

  @Test
  void finesBlockLoansUntilTheyArePaid() {
    Loan loan = desk.lend(Shelf.TIDES, adult, TODAY);
    assertEquals(600, desk.takeBack(loan, loan.getDueDate().plusDays(12)));
    assertEquals(Reason.UNPAID_FINES, refusal(Shelf.GLASS, adult));

    assertEquals(400, adult.pay(1000));
    assertEquals(Shelf.GLASS, desk.lend(Shelf.GLASS, adult, TODAY).getBook());
  }

  @Test
  void anyRuleCanSetTheFine() {
    desk = new LendingDesk(Shelf.catalog(), daysLate -> daysLate * daysLate);
    Loan loan = desk.lend(Shelf.TIDES, junior, TODAY);
    desk.takeBack(loan, loan.getDueDate().plusDays(7));
    assertEquals(49, junior.getOwedCents());
  }

  @Test
  void aLoanIsRenewedTwice() {
    Loan loan = desk.lend(Shelf.TIDES, junior, TODAY);
    desk.renew(loan);
    desk.renew(loan);
    assertEquals(TODAY.plusWeeks(6), loan.getDueDate());
    assertEquals(Reason.RENEWAL_LIMIT, assertThrows(LendingException.class, () -> desk.renew(loan)).getReason());
  }

  @Test
  void aHoldPreventsRenewal() {
    Loan loan = desk.lend(Shelf.TIDES, adult, TODAY);
    desk.placeHold(Shelf.TIDES, junior);
    assertEquals(Reason.ON_HOLD, assertThrows(LendingException.class, () -> desk.renew(loan)).getReason());
  }

  @Test
  void holdsAreServedInOrder() {
    assertEquals(1, desk.placeHold(Shelf.TIDES, junior));
    assertEquals(2, desk.placeHold(Shelf.TIDES, adult));
    assertEquals(1, desk.placeHold(Shelf.TIDES, new Member("J-100", Membership.JUNIOR)));

    assertEquals(Reason.ON_HOLD, refusal(Shelf.TIDES, adult));
    assertEquals(junior, desk.lend(Shelf.TIDES, junior, TODAY).getMember());
  }

  @Test
  void theReportStartsWithTheLongestOverdue() {
    desk.lend(Shelf.TIDES, adult, TODAY);
    desk.lend(Shelf.GLASS, junior, TODAY);
    desk.lend(Shelf.ORCHARD, adult, TODAY.plusDays(20));
    assertEquals(
        "J-100: Glass and Empire, 10 days late\nS-200: A History of Tides, 3 days late",
        desk.overdueReport(TODAY.plusDays(24)));
  }
}
