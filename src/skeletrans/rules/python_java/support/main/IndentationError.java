package support;

/** A line is indented wrongly. */
public class IndentationError extends SyntaxError {
    public IndentationError() {}

    public IndentationError(String message) {
        super(message);
    }
}
