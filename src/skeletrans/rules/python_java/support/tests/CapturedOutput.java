package support;

import java.util.List;

/** Collects what is written to the standard streams until it is closed. */
public final class CapturedOutput implements AutoCloseable {
    private final Patch<StringIO> outPatch = Patch.stdout(new StringIO());
    private final Patch<StringIO> errPatch = Patch.stderr(new StringIO());
    private final StringIO out = outPatch.start();
    private final StringIO err = errPatch.start();

    /** The text of the two streams. */
    public record Texts(String out, String err) implements TupleLike {
        public List<String> both() {
            return List.of(out, err);
        }

        @Override
        public Tuple<Object> toTuple() {
            return Pair.of(out, err);
        }
    }

    /** What was written since the last reading. */
    public Texts read() {
        return new Texts(drain(out), drain(err));
    }

    private static String drain(StringIO file) {
        String text = file.getvalue();
        file.seek(0, 0);
        file.truncate(0);
        return text;
    }

    @Override
    public void close() {
        outPatch.stop();
        errPatch.stop();
    }
}
