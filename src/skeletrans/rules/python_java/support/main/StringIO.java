package support;

/** A file of text in memory. */
public class StringIO extends TextFile {
    public StringIO() {
        this("");
    }

    public StringIO(String initial) {
        this(initial, "\n");
    }

    public StringIO(String initial, String newline) {
        super(null, "r+", newline);
        text.append(initial == null ? "" : stored(initial));
    }

    private String stored(String data) {
        return newline == null ? data.replaceAll("\r\n?", "\n") : withLineEnds(data);
    }

    public String getvalue() {
        require(true, "");
        return text.toString();
    }

    @Override
    public long write(String data) {
        require(true, "");
        String added = stored(data);
        text.setLength(Math.max(text.length(), position));
        text.replace(position, advance(position, added.codePointCount(0, added.length())), added);
        position += added.length();
        return data.codePointCount(0, data.length());
    }

    /** Past the end, each position is one character. */
    private int advance(int from, long points) {
        int offset = from;
        for (; points > 0 && offset < text.length(); points--) {
            offset += Character.charCount(text.codePointAt(offset));
        }
        return Math.toIntExact(offset + points);
    }

    @Override
    public long tell() {
        require(true, "");
        int inside = Math.min(position, text.length());
        return text.codePointCount(0, inside) + position - inside;
    }

    @Override
    public long seek(long offset, long whence) {
        checkSeek(offset, whence);
        position = whence == 0 ? advance(0, offset) : whence == 1 ? position : text.length();
        return tell();
    }

    @Override
    public long truncate(long size) {
        require(true, "");
        text.setLength(Math.min(advance(0, size), text.length()));
        return size;
    }
}
