package support;

/** A value with format specifications of its own, such as a date's "%Y". */
public interface Formatted {
    String format(String spec);
}
