package support;

/** A file of text. Sizes count code points. */
public abstract class TextFile extends OpenFile<String> {
    protected final StringBuilder text = new StringBuilder();
    protected int position;

    /** Null reads any line end as "\n". Empty accepts any and keeps it. Otherwise it is the only line end. */
    protected final String newline;

    protected TextFile(String name, String mode, String newline) {
        super(name, mode);
        if (newline != null && !newline.matches("\r?\n?")) {
            throw new IllegalArgumentException("illegal newline value: " + Reprs.quote(newline));
        }
        this.newline = newline;
    }

    /** Whether there is more at `position`. A subclass may first refill `text`. */
    protected boolean hasMore() {
        return position < text.length();
    }

    /** Null if the text is never encoded. */
    public String encoding() {
        return null;
    }

    public BinaryFile buffer() {
        throw new AttributeError("'" + Types.nameOf(this) + "' object has no attribute 'buffer'");
    }

    private int nextPoint() {
        int point = text.codePointAt(position);
        position += Character.charCount(point);
        if (point == '\r' && newline == null) {
            position += isAtLineFeed() ? 1 : 0;
            return '\n';
        }
        return point;
    }

    private boolean isAtLineFeed() {
        return hasMore() && text.charAt(position) == '\n';
    }

    @Override
    public String read(long size) {
        require(readable(), "readable");
        StringBuilder result = new StringBuilder();
        for (long count = 0; count != size && hasMore(); count++) {
            result.appendCodePoint(nextPoint());
        }
        return result.toString();
    }

    @Override
    public String readline() {
        require(readable(), "readable");
        String end = newline == null || newline.isEmpty() ? "\n" : newline;
        StringBuilder line = new StringBuilder();
        while (line.indexOf(end, line.length() - end.length()) < 0 && hasMore()) {
            int point = nextPoint();
            line.appendCodePoint(point);
            if (point == '\r' && "".equals(newline) && !isAtLineFeed()) {
                break;
            }
        }
        return line.toString();
    }

    protected String withLineEnds(String data) {
        if (data == null) {
            throw new TypeError("write() argument must be str, not None");
        }
        return newline == null || newline.isEmpty() ? data : data.replace("\n", newline);
    }

    protected static void checkSeek(long offset, long whence) {
        if (whence != 0 && offset != 0) {
            throw new UnsupportedFileOperation("can't do nonzero relative seeks");
        } else if (offset < 0) {
            throw new IllegalArgumentException("negative seek position " + offset);
        }
    }
}
