package org.example.lending;

/** A title in the catalog. The library may own several copies of it. */
public record Book(Isbn isbn, String title, Genre genre, int year) {

  /** Reference works stay in the reading room. */
  public boolean isLendable() {
    return genre != Genre.REFERENCE;
  }
}
