import com.sun.tools.javac.api.ClientCodeWrapper;
import java.io.File;
import java.net.URI;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/** A file in memory. On the source path it appears once for each class that it declares. */
@ClientCodeWrapper.Trusted
final class Source extends SimpleJavaFileObject {
    final String path;
    final List<String> classes;
    final String text;

    Source(String path, String classes, String text) {
        super(URI.create("memory:/source"), Kind.SOURCE);
        this.path = path;
        this.classes = classes.lines().toList();
        this.text = text;
    }

    @Override
    public String getName() {
        return path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return ("/" + path).endsWith("/" + name + kind.extension);
    }

    @Override
    public URI toUri() {
        return new File("/" + path).toURI();
    }
}
