import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.StringJoiner;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Lists as JSON each expression and type name that javac can type, in code that need not compile. */
final class ExpressionTypes extends TreePathScanner<Void, CompilationUnitTree> {
    private final StringJoiner found = new StringJoiner(",", "[", "]");
    private final Trees trees;
    private int[] offsets;

    private ExpressionTypes(JavacTask task) {
        trees = Trees.instance(task);
    }

    static String of(JavacTask task) throws IOException {
        ExpressionTypes scanner = new ExpressionTypes(task);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        task.analyze();
        for (CompilationUnitTree unit : units) {
            scanner.offsets = byteOffsets(((Source) unit.getSourceFile()).text);
            scanner.scan(new TreePath(unit), unit);
        }
        return scanner.found.toString();
    }

    @Override
    public Void scan(Tree tree, CompilationUnitTree unit) {
        if (tree instanceof ExpressionTree) {
            TreePath path = new TreePath(getCurrentPath(), tree);
            TypeMirror type = trees.getTypeMirror(path);
            int start = (int) trees.getSourcePositions().getStartPosition(unit, tree);
            int end = (int) trees.getSourcePositions().getEndPosition(unit, tree);
            if (type != null && type.getKind() != TypeKind.ERROR && start >= 0 && end > start) {
                found.add("[%s,%s,%s,%s,%s]".formatted(
                    Javac.quote(unit.getSourceFile().getName()), offsets[start], offsets[end],
                    Javac.quote(type.toString()), trees.getElement(path) instanceof TypeElement));
            }
        }
        return super.scan(tree, unit);
    }

    private static int[] byteOffsets(String text) {
        int[] offsets = new int[text.length() + 1];
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            offsets[i + 1] = offsets[i] + (Character.isSurrogate(c) ? 2 : String.valueOf(c).getBytes(UTF_8).length);
        }
        return offsets;
    }
}
