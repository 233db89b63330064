package support;

import java.util.Arrays;

/** Positions in text, counted in code points as Python does, where Java counts UTF-16 units. */
public final class CodePoints {
    private static final int SHORT_TEXT = 32;
    // Loops index the same few texts again and again, so those are measured once.
    private static final CodePoints[] RECENT = new CodePoints[8];

    private final String text;
    private final int[] offsets; // Null when every code point is one unit.

    private CodePoints(String text) {
        this.text = text;
        int count = text.codePointCount(0, text.length());
        offsets = count == text.length() ? null : new int[count + 1];
        for (int i = 1; offsets != null && i <= count; i++) {
            offsets[i] = text.offsetByCodePoints(offsets[i - 1], 1);
        }
    }

    public static CodePoints of(String text) {
        if (text.length() <= SHORT_TEXT) {
            return new CodePoints(text);
        }
        // The newest comes first. Threads that race here can only cause a text to be measured again.
        int slot = 0;
        CodePoints found = RECENT[0];
        while (slot < RECENT.length - 1 && (found == null || found.text != text)) {
            found = RECENT[++slot];
        }
        found = found != null && found.text == text ? found : new CodePoints(text);
        System.arraycopy(RECENT, 0, RECENT, 1, slot);
        RECENT[0] = found;
        return found;
    }

    public int length() {
        return offsets == null ? text.length() : offsets.length - 1;
    }

    /** Java's offset of a position of Python's. */
    public int offset(int position) {
        return offsets == null ? position : offsets[position];
    }

    /** Python's position of an offset of Java's. The -1 of a failed search stays -1. */
    public int position(int offset) {
        return offsets == null || offset < 0 ? offset : Arrays.binarySearch(offsets, offset);
    }

    public static int compare(String left, String right) {
        for (int i = 0; i < left.length() && i < right.length(); i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }
}
