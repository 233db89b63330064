import com.sun.source.tree.CompilationUnitTree;
import com.sun.tools.javac.api.JavacTaskImpl;
import com.sun.tools.javac.api.JavacTool;
import com.sun.tools.javac.code.Types;
import com.sun.tools.javac.tree.JCTree.JCCompilationUnit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * Compiles a project, and writes javac's attributed trees as JSON.
 *
 * <p>The one argument is a folder holding main.txt, tests.txt and options.txt, with one entry a line.
 */
public final class Frontend {
    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        JavacTool javac = JavacTool.create();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StandardJavaFileManager files = javac.getStandardFileManager(diagnostics, Locale.ROOT, StandardCharsets.UTF_8);
        List<String> tests = Files.readAllLines(folder.resolve("tests.txt"));
        List<String> sources = new ArrayList<>(Files.readAllLines(folder.resolve("main.txt")));
        sources.addAll(tests);
        JavacTaskImpl task = (JavacTaskImpl) javac.getTask(
            null, new Output(files, folder, new HashSet<>(tests)), diagnostics,
            Files.readAllLines(folder.resolve("options.txt")), null, files.getJavaFileObjectsFromStrings(sources));

        List<JCCompilationUnit> units = new ArrayList<>();
        for (CompilationUnitTree unit : task.parse()) {
            units.add((JCCompilationUnit) unit);
        }
        TreeWriter.Written written = new TreeWriter.Written(units);
        exitOnErrors(diagnostics);
        task.analyze();
        exitOnErrors(diagnostics);

        Tables tables = new Tables(Types.instance(task.getContext()));
        Files.writeString(folder.resolve("trees.json"), new TreeWriter(tables, written).write(units));
        Files.writeString(folder.resolve("tables.json"), tables.write());
        task.generate();
        exitOnErrors(diagnostics);
    }

    private static void exitOnErrors(DiagnosticCollector<JavaFileObject> diagnostics) {
        boolean failed = false;
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                String place = error.getSource() == null ? "" : error.getSource().getName() + ":" + error.getLineNumber() + ": ";
                System.out.println("error: " + place + error.getMessage(Locale.ROOT).replaceAll("\\s+", " "));
                failed = true;
            }
        }
        if (failed) {
            System.exit(1);
        }
    }

    /** Keeps the tests' class files apart from the main ones. */
    private static final class Output extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final Path folder;
        private final Set<String> tests;

        Output(StandardJavaFileManager files, Path folder, Set<String> tests) {
            super(files);
            this.folder = folder;
            this.tests = tests;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject source) throws IOException {
            if (location != StandardLocation.CLASS_OUTPUT || source == null || !tests.contains(source.getName())) {
                return super.getJavaFileForOutput(location, name, kind, source);
            }
            Path file = folder.resolve("test-classes").resolve(name.replace('.', '/') + kind.extension);
            return fileManager.getJavaFileObjects(file).iterator().next();
        }
    }
}
