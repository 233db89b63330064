package support;

/** A text is not valid JSON. */
public class JsonError extends IllegalArgumentException {
    private final String problem;
    private final String document;
    private final int position;

    public JsonError() {
        this("");
    }

    public JsonError(String problem) {
        this(problem, "", 0);
    }

    public JsonError(String problem, String document, int position) {
        this.problem = problem;
        this.document = document;
        this.position = position;
    }

    public String problem() {
        return problem;
    }

    public long position() {
        return position;
    }

    public long line() {
        return document.codePoints().limit(position).filter(point -> point == '\n').count() + 1;
    }

    public long column() {
        int offset = document.offsetByCodePoints(0, position);
        return document.codePointCount(document.lastIndexOf('\n', offset - 1) + 1, offset) + 1;
    }

    @Override
    public String getMessage() {
        return problem + ": line " + line() + " column " + column() + " (char " + position + ")";
    }
}
