package ported;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import support.StringIO;

/** Presents Java's character streams as the text files that the translation takes. */
public final class JavaStreams {
    private JavaStreams() {}

    /** The reader is read to its end at once. */
    public static StringIO reading(Reader reader) {
        StringWriter text = new StringWriter();
        try {
            reader.transferTo(text);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return new StringIO(text.toString());
    }

    public static StringIO writing(Writer writer) {
        return new StringIO() {
            @Override
            public long write(String data) {
                try {
                    writer.write(data);
                } catch (IOException error) {
                    throw new UncheckedIOException(error);
                }
                return super.write(data);
            }
        };
    }
}
