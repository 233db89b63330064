package support;

/** Sets of ASCII characters. */
public final class Alphabets {
    public static final String LOWERCASE = "abcdefghijklmnopqrstuvwxyz";
    public static final String UPPERCASE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    public static final String LETTERS = LOWERCASE + UPPERCASE;
    public static final String DIGITS = "0123456789";
    public static final String OCTAL_DIGITS = "01234567";
    public static final String HEX_DIGITS = DIGITS + "abcdefABCDEF";
    public static final String PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    public static final String WHITESPACE = " \t\n\r\013\f";
    public static final String PRINTABLE = DIGITS + LETTERS + PUNCTUATION + WHITESPACE;

    private Alphabets() {}
}
