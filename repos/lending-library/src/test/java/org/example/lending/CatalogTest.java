package org.example.lending;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private final Catalog catalog = Shelf.catalog();

  @Test
  void findsABookByItsNumber() {
    assertEquals(Shelf.TIDES, catalog.find(Isbn.parse("9780000000019")).orElseThrow());
    assertTrue(catalog.find(Isbn.parse("9780000000057")).isEmpty());
  }

  @Test
  void copiesAddUp() {
    catalog.add(Shelf.ORCHARD, 3);
    assertEquals(5, catalog.copiesOf(Shelf.ORCHARD));
  }

  @Test
  void refusesToAddNothing() {
    var error = assertThrows(IllegalArgumentException.class, () -> catalog.add(Shelf.TIDES, 0));
    assertEquals("Cannot add 0 copies", error.getMessage());
  }

  @Test
  void searchIgnoresCaseAndListsTheOldestFirst() {
    assertEquals(List.of(Shelf.GLASS, Shelf.ORCHARD), catalog.search("GLASS"));
  }

  @Test
  void countsTitlesByGenre() {
    Map<Genre, Long> titles = catalog.titlesByGenre();
    assertEquals(2L, titles.get(Genre.HISTORY));
    assertFalse(titles.containsKey(Genre.SCIENCE));
  }
}
