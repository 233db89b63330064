package org.example.lending;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IsbnTest {
  @Test
  void hyphensDoNotMatter() {
    assertEquals(new Isbn("9780000000019"), Isbn.parse(" 978-0-00-000001-9 "));
  }

  @Test
  void printsItsPrefixApart() {
    assertEquals("978-0000000019", new Isbn("9780000000019").toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"978000000001", "9780000000018", "97800000000X9"})
  void rejectsMalformedNumbers(String text) {
    assertThrows(IllegalArgumentException.class, () -> Isbn.parse(text));
  }
}
