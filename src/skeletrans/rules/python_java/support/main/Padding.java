package support;

/** Fills text up to a width, counted in code points. */
public final class Padding {
    private Padding() {}

    public static String alignLeft(String text, long width, String fill) {
        return text + filler(fill, width - Strings.length(text));
    }

    public static String alignRight(String text, long width, String fill) {
        return filler(fill, width - Strings.length(text)) + text;
    }

    /** An odd filler goes to the left if the width is odd too. */
    public static String center(String text, long width, String fill) {
        long room = Math.max(width - Strings.length(text), 0);
        return alignLeft(filler(fill, room / 2 + (room & width & 1)) + text, width, fill);
    }

    private static String filler(String fill, long count) {
        if (Strings.length(fill) != 1) {
            throw new TypeError("The fill character must be exactly one character long");
        }
        return Strings.repeat(fill, count);
    }

    /** The zeros go after a sign. */
    public static String zeroFill(String text, long width) {
        int sign = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return text.substring(0, sign) + alignRight(text.substring(sign), width - sign, "0");
    }

    public static String expandTabs(String text, long size) {
        StringBuilder result = new StringBuilder();
        long column = 0;
        for (String character : Strings.characters(text)) {
            String shown =
                    character.equals("\t") ? Strings.repeat(" ", size > 0 ? size - column % size : 0) : character;
            column = "\r\n".contains(character) ? 0 : column + Strings.length(shown);
            result.append(shown);
        }
        return result.toString();
    }
}
