package support;

import java.util.Locale;
import java.util.function.BiFunction;

/** Changes and tests the case of text. */
public final class Casing {
    private Casing() {}

    public static String capitalize(String text) {
        return recase(text, (at, letter) -> at == 0 ? titleCase(letter) : lowerCase(text, at, letter));
    }

    /** A word is a run of letters that have case, so "it's" becomes "It'S". */
    public static String title(String text) {
        return recase(text, (at, letter) -> followsCased(text, at) ? lowerCase(text, at, letter) : titleCase(letter));
    }

    public static String swapCase(String text) {
        return recase(text, (at, letter) -> {
            if (isUpper(letter)) {
                return lowerCase(text, at, letter);
            }
            return isLower(letter) ? letter.toUpperCase(Locale.ROOT) : letter;
        });
    }

    /** For comparisons that ignore case. The dotless i stays apart from i. */
    public static String fold(String text) {
        return recase(text, (at, letter) -> {
            String upper = letter.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT);
            return letter.equals("\u0131") ? letter : upper.toLowerCase(Locale.ROOT);
        });
    }

    /** `change` gets the offset of each code point, and that code point as a string. */
    private static String recase(String text, BiFunction<Integer, String, String> change) {
        StringBuilder result = new StringBuilder();
        for (int offset = 0; offset < text.length(); offset = text.offsetByCodePoints(offset, 1)) {
            result.append(change.apply(offset, Character.toString(text.codePointAt(offset))));
        }
        return result.toString();
    }

    private static boolean followsCased(String text, int offset) {
        return offset > 0 && Characters.isCased(text.codePointBefore(offset));
    }

    /** A sigma has another form at the end of a word. */
    private static String lowerCase(String text, int offset, String character) {
        int next = offset + character.length();
        boolean endsWord =
                followsCased(text, offset) && (next == text.length() || !Characters.isCased(text.codePointAt(next)));
        return endsWord && character.equals("\u03a3") ? "\u03c2" : character.toLowerCase(Locale.ROOT);
    }

    /** A ligature comes apart, and only its first letter is a capital. */
    private static String titleCase(String character) {
        int single = Character.toTitleCase(character.codePointAt(0));
        String upper = character.toUpperCase(Locale.ROOT);
        if (Character.isTitleCase(single) || upper.length() == character.length()) {
            return Character.toString(single);
        }
        return upper.charAt(0) + upper.substring(1).toLowerCase(Locale.ROOT);
    }

    public static boolean isLower(String text) {
        return Characters.all(casedPart(text), Character::isLowerCase);
    }

    public static boolean isUpper(String text) {
        return Characters.all(casedPart(text), Character::isUpperCase);
    }

    public static boolean isTitle(String text) {
        String misfits = recase(text, (offset, character) -> {
            int point = character.codePointAt(0);
            return Characters.isCased(point) && Character.isLowerCase(point) != followsCased(text, offset)
                    ? character
                    : "";
        });
        return misfits.isEmpty() && !casedPart(text).isEmpty();
    }

    private static String casedPart(String text) {
        return recase(text, (offset, character) -> Characters.isCased(character.codePointAt(0)) ? character : "");
    }
}
