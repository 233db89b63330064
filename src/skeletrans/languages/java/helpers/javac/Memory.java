import com.sun.tools.javac.api.ClientCodeWrapper;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Serves a request's files as the source path, so javac reads only those that it needs. */
@ClientCodeWrapper.Trusted
final class Memory extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<String, List<JavaFileObject>> packages = new HashMap<>();
    private final Path output;

    Memory(StandardJavaFileManager disk, Collection<Source> sources, Path output) {
        super(disk);
        this.output = output;
        for (Source source : sources) {
            for (String name : source.classes) {
                String home = name.substring(0, Math.max(name.lastIndexOf('.'), 0));
                packages.computeIfAbsent(home, key -> new ArrayList<>()).add(new Source(source.path, name, source.text));
            }
        }
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        return location == StandardLocation.SOURCE_PATH
            ? packages.getOrDefault(name, List.of())
            : super.list(location, name, kinds, recurse);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Source source ? source.classes.get(0) : super.inferBinaryName(location, file);
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return file instanceof Source ? location == StandardLocation.SOURCE_PATH : super.contains(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
            @Override
            public OutputStream openOutputStream() throws IOException {
                if (output == null) {
                    return OutputStream.nullOutputStream();
                }
                Path file = output.resolve(name.replace('.', '/') + kind.extension);
                Files.createDirectories(file.getParent());
                return Files.newOutputStream(file);
            }
        };
    }
}
