import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.tools.javac.api.BasicJavacTask;
import com.sun.tools.javac.comp.Todo;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Keeps javac warm. It answers each request with a JSON list of "errors" or of "types".
 *
 * <p>A request is a line of Base64 fields: which of the two, a slot, a classpath, javac's options and an output folder, and then for each
 * file its path, "compile" or "refer", and "same" or else the names of its classes and its text.
 */
public final class Javac {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager disk = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
    private final Map<String, Map<String, Source>> slots = new HashMap<>();

    public static void main(String[] args) throws IOException {
        Javac host = new Javac();
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line; (line = in.readLine()) != null; ) {
            out.println(host.answer(Arrays.stream(line.split(" ", -1)).map(Javac::decode).iterator()));
        }
    }

    private String answer(Iterator<String> fields) throws IOException {
        String question = fields.next(), slot = fields.next(), classpath = fields.next(), options = fields.next(), output = fields.next();
        Map<String, Source> sources = new LinkedHashMap<>();
        List<Source> due = new ArrayList<>();
        while (fields.hasNext()) {
            String path = fields.next(), role = fields.next(), classes = fields.next();
            Source source = classes.equals("same") ? slots.get(slot).get(path) : new Source(path, classes, fields.next());
            sources.put(path, source);
            if (role.equals("compile")) {
                due.add(source);
            }
        }
        slots.put(slot, sources);
        disk.setLocation(StandardLocation.CLASS_PATH, classpath.lines().map(File::new).toList());

        StringJoiner errors = new StringJoiner(",", "[", "]");
        DiagnosticListener<JavaFileObject> listener = found -> {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                Source source = found.getSource() instanceof Source own ? own : due.get(0);
                errors.add(error(found.getCode(), found.getMessage(Locale.ROOT), source, (int) found.getPosition()));
            }
        };
        try {
            Memory files = new Memory(disk, sources.values(), output.isEmpty() ? null : Path.of(output));
            JavacTask task = (JavacTask) javac.getTask(
                Writer.nullWriter(), files, listener, options.lines().toList(), null, due);
            analyzeOnly(task, due);
            if (question.equals("types")) {
                return ExpressionTypes.of(task);
            }
            if (!due.isEmpty() && !task.call() && errors.length() == 2) {
                throw new IllegalStateException("it reported no error");
            }
        } catch (RuntimeException crash) {
            if (question.equals("types")) {
                return quote(crash.toString());
            }
            errors.add(error("compiler.err.crash", "javac gave up on this code: " + crash, due.get(0), 0));
        }
        return errors.toString();
    }

    /** Even with -implicit:none, javac queues each file that it reads, and would check all of their bodies. */
    private static void analyzeOnly(JavacTask task, List<Source> due) {
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.ANALYZE || event.getKind() == TaskEvent.Kind.GENERATE) {
                    Todo.instance(((BasicJavacTask) task).getContext()).retainFiles(due);
                }
            }
        });
    }

    private static String error(String code, String message, Source source, int position) {
        String before = source.text.substring(0, Math.min(Math.max(position, 0), source.text.length()));
        return "{\"code\":%s,\"message\":%s,\"path\":%s,\"file\":%3$s,\"offset\":%s,\"line\":%s,\"column\":%s}".formatted(
            quote(code), quote(message.strip().replaceAll("\\s*\n\\s*", "; ").replaceAll(": +", ": ")), quote(source.path),
            before.getBytes(UTF_8).length, before.chars().filter(c -> c == '\n').count() + 1,
            before.length() - before.lastIndexOf('\n'));
    }

    private static String decode(String field) {
        return new String(Base64.getDecoder().decode(field), UTF_8);
    }

    static String quote(String text) {
        return '"' + text.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("\\p{Cntrl}", " ") + '"';
    }
}
