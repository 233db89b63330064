package org.example.lending;

/** The desk had to refuse a request. */
public class LendingException extends RuntimeException {

  /** Why the request was refused. */
  public enum Reason {
    NOT_LENDABLE,
    NO_COPY_FREE,
    LOAN_LIMIT,
    UNPAID_FINES,
    RENEWAL_LIMIT,
    ON_HOLD
  }

  private final Reason reason;

  public LendingException(Reason reason, Book book) {
    super(explain(reason) + ": " + book.title());
    this.reason = reason;
  }

  public Reason getReason() {
    return reason;
  }

  private static String explain(Reason reason) {
    return switch (reason) {
      case NOT_LENDABLE -> "For the reading room only";
      case NO_COPY_FREE, ON_HOLD -> "Wanted by another member";
      case LOAN_LIMIT -> "Too many loans";
      case UNPAID_FINES -> "Fines must be paid first";
      case RENEWAL_LIMIT -> "Renewed too often";
    };
  }
}
