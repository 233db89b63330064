package org.example.lending;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyFineTest {
  @ParameterizedTest
  @CsvSource({"2, 0", "3, 25", "400, 1000"})
  void chargesBetweenGraceAndCap(long daysLate, long cents) {
    assertEquals(cents, new DailyFine(2, 25, 1000).fineFor(daysLate));
  }

  @Test
  void hasNoGraceOrCapByDefault() {
    assertEquals(4000, new DailyFine(10).fineFor(400));
  }
}
