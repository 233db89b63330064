package org.example.lending;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The titles that the library owns, and how many copies of each. */
public class Catalog {
  private final Map<Isbn, Book> books = new HashMap<>();
  private final Map<Isbn, Integer> copies = new HashMap<>();

  /**
   * Adds copies of a title, new or known.
   *
   * @throws IllegalArgumentException if {@code count} is not positive
   */
  public void add(Book book, int count) {
    if (count <= 0) {
      throw new IllegalArgumentException("Cannot add " + count + " copies");
    }
    books.put(book.isbn(), book);
    copies.merge(book.isbn(), count, Integer::sum);
  }

  public Optional<Book> find(Isbn isbn) {
    return Optional.ofNullable(books.get(isbn));
  }

  public int copiesOf(Book book) {
    return copies.getOrDefault(book.isbn(), 0);
  }

  /** The books whose title contains the text in any case, oldest first. */
  public List<Book> search(String text) {
    String wanted = text.toLowerCase();
    return books.values().stream()
        .filter(book -> book.title().toLowerCase().contains(wanted))
        .sorted(Comparator.comparingInt(Book::year))
        .toList();
  }

  public Map<Genre, Long> titlesByGenre() {
    return books.values().stream().collect(Collectors.groupingBy(Book::genre, Collectors.counting()));
  }
}
