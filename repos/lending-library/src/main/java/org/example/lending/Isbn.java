package org.example.lending;

/**
 * A valid ISBN-13.
 *
 * @param digits the thirteen digits, without separators
 */
public record Isbn(String digits) {
  private static final int LENGTH = 13;

  public Isbn {
    if (digits.length() != LENGTH) {
      throw new IllegalArgumentException("An ISBN has " + LENGTH + " digits: " + digits);
    }
    if (checksum(digits) != 0) {
      throw new IllegalArgumentException("Wrong check digit: " + digits);
    }
  }

  /** Reads an ISBN as it is printed, with or without hyphens. */
  public static Isbn parse(String text) {
    return new Isbn(text.trim().replace("-", ""));
  }

  private static int checksum(String digits) {
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      char digit = digits.charAt(i);
      if (!Character.isDigit(digit)) {
        throw new IllegalArgumentException("Not a digit: " + digit);
      }
      // The weights alternate between 1 and 3.
      sum += (digit - '0') * (i % 2 == 0 ? 1 : 3);
    }
    return sum % 10;
  }

  @Override
  public String toString() {
    return digits.substring(0, 3) + "-" + digits.substring(3);
  }
}
