import com.sun.tools.javac.code.Attribute;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCCompilationUnit;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.tree.TreeScanner;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes each tree through the getters of its public interface, so one writer serves every JDK. */
final class TreeWriter {
    private static final Set<String> SKIPPED = Set.of(
        "getKind", "getType", "getTypeArguments", "getTypeParameters", "getThrows", "getExtendsClause", "getModifiers",
        "getImplementsClause", "getPermitsClause", "getReturnType", "getReceiverParameter", "getNameExpression",
        "getAnnotations", "getDimAnnotations", "getValue", "getDefaultValue", "getDeconstructor", "getSimpleName");
    private static final Set<String> TYPE_SYNTAX = Set.of("ParameterizedType", "ArrayType", "PrimitiveType", "AnnotatedType");

    /** Where the parser found each tree. One that is missing came from the compiler or an annotation processor. */
    static final class Written extends TreeScanner {
        final Map<JCTree, int[]> spans = new IdentityHashMap<>();
        private JCCompilationUnit unit;

        Written(List<JCCompilationUnit> units) {
            for (JCCompilationUnit each : units) {
                unit = each;
                scan(each);
            }
        }

        @Override
        public void scan(JCTree tree) {
            if (tree != null) {
                spans.put(tree, new int[] {tree.getStartPosition(), tree.getEndPosition(unit.endPositions)});
                tree.accept(this);
            }
        }
    }

    private final StringBuilder out = new StringBuilder();
    private final Map<Class<?>, List<Method>> getters = new HashMap<>();
    private final Tables tables;
    private final Written written;

    TreeWriter(Tables tables, Written written) {
        this.tables = tables;
        this.written = written;
    }

    String write(List<JCCompilationUnit> units) throws Exception {
        out.append('[');
        for (JCCompilationUnit unit : units) {
            out.append(unit == units.get(0) ? "" : ",\n");
            value(unit.getTypeDecls().stream().filter(JCTree.JCClassDecl.class::isInstance).toList());
        }
        return out.append(']').toString();
    }

    private void value(Object value) throws Exception {
        if (value instanceof JCTree tree) {
            tree(tree);
        } else if (value instanceof List<?> list) {
            out.append('[');
            String separator = "";
            for (Object item : list) {
                out.append(separator);
                value(item);
                separator = ",";
            }
            out.append(']');
        } else {
            out.append(value instanceof Boolean ? value : Json.quote(value));
        }
    }

    private void tree(JCTree tree) throws Exception {
        Class<?> shape = tree.getKind().asInterface();
        String name = shape.getSimpleName().replaceAll("Tree$", "");
        Symbol symbol = tree instanceof JCTree.JCNewClass made ? made.constructor : TreeInfo.isDeclaration(tree) ? TreeInfo.symbolFor(tree) : TreeInfo.symbol(tree);
        boolean isType = TYPE_SYNTAX.contains(name) || symbol instanceof Symbol.TypeSymbol && !TreeInfo.isDeclaration(tree);
        out.append("{\"node\":\"").append(isType ? "TypeName" : name).append("\",\"operator\":\"").append(tree.getKind()).append('"');
        int[] span = written.spans.get(tree);
        if (span != null) {
            out.append(",\"start\":").append(span[0]).append(",\"end\":").append(span[1]);
        }
        type("type", tree.type);
        if (tree instanceof JCTree.JCExpression && tree.type != null && tree.type.constValue() != null) {
            out.append(",\"rawConstant\":").append(Json.constant(tree.type.constValue()));
        }
        if (symbol != null && !isType) {
            out.append(",\"symbol\":").append(tables.symbol(symbol));
        }
        if (!isType) {
            attribution(tree, symbol);
            for (Method getter : getters.computeIfAbsent(shape, TreeWriter::gettersOf)) {
                Object value = getter.invoke(tree);
                if (value != null) {
                    out.append(",\"").append(getter.getName()).append("\":");
                    value(value);
                }
            }
        }
        out.append('}');
    }

    private static List<Method> gettersOf(Class<?> shape) {
        String name = shape.getSimpleName();
        Set<String> repeated = name.equals("CaseTree") ? Set.of("getExpression") : name.equals("NewClassTree") ? Set.of("getIdentifier") : Set.of();
        return Arrays.stream(shape.getMethods())
            .filter(method -> method.getParameterCount() == 0 && !repeated.contains(method.getName()))
            .filter(method -> !SKIPPED.contains(method.getName()) || name.equals("YieldTree") && method.getName().equals("getValue"))
            .sorted(Comparator.comparing(Method::getName))
            .toList();
    }

    /** What attribution found that the getters do not show. */
    private void attribution(JCTree tree, Symbol symbol) throws Exception {
        if (tree instanceof JCTree.JCMethodInvocation call) {
            type("spread", call.varargsElement);
        } else if (tree instanceof JCTree.JCNewClass made) {
            type("spread", made.varargsElement);
            type("signature", made.constructorType);
        } else if (tree instanceof JCTree.JCFunctionalExpression function) {
            type("signature", function.getDescriptorType(tables.types));
            if (tree instanceof JCTree.JCMemberReference reference) {
                type("spread", reference.varargsElement);
                type("referent", reference.referentType);
                out.append(",\"form\":\"").append(reference.kind).append('"');
            }
        } else if (tree instanceof JCTree.JCInstanceOf test) {
            type("tested", test.getType() == null ? null : test.getType().type);
        } else if (tree instanceof JCTree.JCCatch clause) {
            out.append(",\"alternatives\":");
            value(clause.param.vartype instanceof JCTree.JCTypeUnion union ? union.alternatives : List.of(clause.param.vartype));
        } else if (tree.getKind().name().equals("DECONSTRUCTION_PATTERN")) {
            type("tested", tree.type);
        } else if (TreeInfo.isDeclaration(tree) && symbol != null) {
            if (tree instanceof JCTree.JCClassDecl) {
                tables.declaredClasses.add(symbol);
            }
            if (symbol instanceof Symbol.MethodSymbol element && element.defaultValue != null) {
                out.append(",\"getDefault\":");
                attribute(element.defaultValue);
            }
            out.append(",\"annotations\":");
            attributes(symbol.getAnnotationMirrors());
        }
    }

    private void attributes(List<? extends Attribute> list) {
        out.append('[');
        for (int i = 0; i < list.size(); i++) {
            out.append(i == 0 ? "" : ",");
            attribute(list.get(i));
        }
        out.append(']');
    }

    private void attribute(Attribute attribute) {
        out.append("{\"node\":\"Annotation\"");
        type("type", attribute instanceof Attribute.Class literal ? literal.classType : attribute.type);
        if (attribute instanceof Attribute.Constant constant) {
            out.append(",\"rawConstant\":").append(Json.constant(constant.value));
        } else if (attribute instanceof Attribute.Enum constant) {
            out.append(",\"symbol\":").append(tables.symbol(constant.value));
        } else if (attribute instanceof Attribute.Array array) {
            out.append(",\"items\":");
            attributes(Arrays.asList(array.values));
        } else if (attribute instanceof Attribute.Compound compound) {
            out.append(",\"values\":{");
            for (var pair : compound.values) {
                out.append(pair == compound.values.head ? "" : ",").append(Json.quote(pair.fst.name)).append(':');
                attribute(pair.snd);
            }
            out.append('}');
        }
        out.append('}');
    }

    private void type(String key, Type type) {
        if (type != null) {
            out.append(",\"").append(key).append("\":").append(tables.type(type));
        }
    }
}
