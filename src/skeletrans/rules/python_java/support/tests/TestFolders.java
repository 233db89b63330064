package support;

import java.nio.file.Path;

/** Empty folders for tests. They are removed when the program ends. */
public final class TestFolders {
    private static final String ROOT = Temporary.folder();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Folders.removeTree(ROOT, true)));
    }

    private TestFolders() {}

    public static Path createIn(Path parent, String name) {
        Folders.make(parent.resolve(name), false, false);
        return parent.resolve(name);
    }

    public static Path create() {
        return Path.of(Temporary.folder("test", ROOT));
    }
}
