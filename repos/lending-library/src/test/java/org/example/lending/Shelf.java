package org.example.lending;

/** Books for the tests. */
final class Shelf {
  static final Book TIDES = new Book(Isbn.parse("978-0-00-000001-9"), "A History of Tides", Genre.HISTORY, 1998);
  static final Book ORCHARD = new Book(Isbn.parse("978-0-00-000002-6"), "The Glass Orchard", Genre.FICTION, 2011);
  static final Book GLASS = new Book(Isbn.parse("978-0-00-000003-3"), "Glass and Empire", Genre.HISTORY, 1974);
  static final Book ATLAS = new Book(Isbn.parse("978-0-00-000004-0"), "World Atlas", Genre.REFERENCE, 2020);

  private Shelf() {}

  static Catalog catalog() {
    Catalog catalog = new Catalog();
    catalog.add(TIDES, 1);
    catalog.add(ORCHARD, 2);
    catalog.add(GLASS, 1);
    catalog.add(ATLAS, 1);
    return catalog;
  }
}
