package support;

import java.text.Normalizer;

/** The properties of characters, by the Unicode version of the running Java. */
public final class UnicodeData {
    // Two letters for each of Character's constants for a type.
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    // A combining class, then a mark of that class.
    private static final int[] MARKS = {
        1, 0x334, 6, 0x16ff0, 7, 0x93c, 8, 0x3099, 9, 0x94d, 10, 0x5b0, 11, 0x5b1, 12, 0x5b2, 13, 0x5b3, 14, 0x5b4,
        15, 0x5b5, 16, 0x5b6, 17, 0x5b7, 18, 0x5b8, 19, 0x5b9, 20, 0x5bb, 21, 0x5bc, 22, 0x5bd, 23, 0x5bf,
        24, 0x5c1, 25, 0x5c2, 26, 0xfb1e, 27, 0x64b, 28, 0x64c, 29, 0x64d, 30, 0x64e, 31, 0x64f, 32, 0x650,
        33, 0x651, 34, 0x652, 35, 0x670, 36, 0x711, 84, 0xc55, 91, 0xc56, 103, 0xe38, 107, 0xe48, 118, 0xeb8,
        122, 0xec8, 129, 0xf71, 130, 0xf72, 132, 0xf74, 202, 0x321, 214, 0x1dce, 216, 0x31b, 218, 0x302a,
        220, 0x316, 222, 0x59a, 224, 0x302e, 226, 0x1d16d, 228, 0x5ae, 230, 0x300, 232, 0x315, 233, 0x362,
        234, 0x360, 240, 0x345,
    };

    private UnicodeData() {}

    public static String normalize(String form, String text) {
        return Normalizer.normalize(text, Normalizer.Form.valueOf(form));
    }

    public static String category(String character) {
        int type = Character.getType(Characters.ord(character));
        return CATEGORIES.substring(2 * type, 2 * type + 2);
    }

    /** Java does not tell the class, but its normalization sorts marks by it. */
    public static int combining(String character) {
        String mark = Character.toString(normalize("NFD", character).codePointAt(0));
        if (!category(character).startsWith("M") || "\u0f73\u0f75\u0f81".contains(character)) {
            return 0;
        } else if (isInOrder(mark, MARKS[1], true) && isInOrder(mark, MARKS[MARKS.length - 1], false)) {
            return 0;
        }
        int index = 0;
        while (!isInOrder(mark, MARKS[index + 1], true)) {
            index += 2;
        }
        return MARKS[index];
    }

    private static boolean isInOrder(String mark, int other, boolean markFirst) {
        String pair = markFirst ? mark + Character.toString(other) : Character.toString(other) + mark;
        return Normalizer.isNormalized(pair, Normalizer.Form.NFD);
    }

    public static String name(String character) {
        String name = name(character, null);
        if (name == null) {
            throw new IllegalArgumentException("no such name");
        }
        return name;
    }

    public static String name(String character, String fallback) {
        if (category(character).matches("C[cnos]")) {
            return fallback;
        }
        String name = Character.getName(Characters.ord(character));
        if (name.startsWith("HANGUL SYLLABLES ")) {
            throw new NotTranslated("the name of a Hangul syllable");
        }
        return name.replaceFirst("^CJK UNIFIED IDEOGRAPHS (EXTENSION . )?", "CJK UNIFIED IDEOGRAPH-");
    }

    public static String lookup(String name) {
        try {
            return Character.toString(Character.codePointOf(name));
        } catch (IllegalArgumentException unknown) {
            throw new KeyError("undefined character name '" + name + "'");
        }
    }
}
