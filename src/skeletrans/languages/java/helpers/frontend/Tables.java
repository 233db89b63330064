import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import com.sun.tools.javac.code.Symbol.TypeVariableSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.code.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Numbers javac's types and symbols, so that trees can refer to them. */
final class Tables {
    final Types types;
    final Set<Symbol> declaredClasses = new HashSet<>();
    private final List<String> typeRows = new ArrayList<>();
    private final Map<String, Integer> typesByRow = new HashMap<>();
    private final Map<Type, Integer> typesByIdentity = new IdentityHashMap<>();
    private final List<Symbol> symbols = new ArrayList<>();
    private final Map<Symbol, Integer> symbolNumbers = new IdentityHashMap<>();

    Tables(Types types) {
        this.types = types;
    }

    int symbol(Symbol symbol) {
        return symbolNumbers.computeIfAbsent(symbol.baseSymbol(), added -> {
            symbols.add(added);
            return symbols.size() - 1;
        });
    }

    int type(Type type) {
        Integer known = typesByIdentity.get(type);
        if (known != null) {
            return known;
        }
        if (type instanceof Type.CapturedType captured) {
            // Its bound may mention it, so it takes its number first.
            int number = typeRows.size();
            typeRows.add(null);
            typesByIdentity.put(type, number);
            String row = "{\"kind\":\"capture\",\"element\":" + type(captured.getUpperBound())
                + ",\"arguments\":[" + type(captured.wildcard) + "]}";
            typeRows.set(number, row);
            return number;
        }
        int number = typesByRow.computeIfAbsent("{" + describe(type) + "}", row -> {
            typeRows.add(row);
            return typeRows.size() - 1;
        });
        typesByIdentity.put(type, number);
        return number;
    }

    private String describe(Type type) {
        if (type instanceof Type.IntersectionClassType both) {
            return "\"kind\":\"intersection\",\"arguments\":" + typeList(both.getExplicitComponents());
        }
        if (type instanceof Type.UnionClassType either) {
            return describe(either.isCompound() ? either.supertype_field : either.tsym.type);
        }
        if (type instanceof Type.WildcardType wildcard) {
            String kind = wildcard.isUnbound() ? "any" : wildcard.isExtendsBound() ? "extends" : "super";
            return "\"kind\":\"" + kind + "\"" + (wildcard.isUnbound() ? "" : ",\"element\":" + type(wildcard.type));
        }
        return switch (type.getTag()) {
            case CLASS -> "\"kind\":\"class\",\"symbol\":" + symbol(type.tsym) + ",\"arguments\":" + typeList(type.getTypeArguments())
                + (type.getEnclosingType().hasTag(TypeTag.CLASS) ? ",\"outer\":" + type(type.getEnclosingType()) : "");
            case ARRAY -> "\"kind\":\"array\",\"element\":" + type(((Type.ArrayType) type).elemtype);
            case TYPEVAR -> "\"kind\":\"variable\",\"symbol\":" + symbol(type.tsym);
            case METHOD, FORALL -> "\"kind\":\"method\",\"element\":" + type(type.getReturnType())
                + ",\"arguments\":" + typeList(type.getParameterTypes());
            case BOT -> "\"kind\":\"null\"";
            default -> "\"kind\":\"" + type.getTag().name().toLowerCase(Locale.ROOT) + "\"";
        };
    }

    private String typeList(Iterable<? extends Type> list) {
        StringJoiner out = new StringJoiner(",", "[", "]");
        list.forEach(type -> out.add(String.valueOf(type(type))));
        return out.toString();
    }

    private String symbolList(Iterable<? extends Symbol> list) {
        StringJoiner out = new StringJoiner(",", "[", "]");
        list.forEach(symbol -> out.add(String.valueOf(symbol(symbol))));
        return out.toString();
    }

    String write() {
        StringJoiner rows = new StringJoiner(",\n");
        for (int i = 0; i < symbols.size(); i++) {
            rows.add(describe(symbols.get(i)));
        }
        return "{\"symbols\":[" + rows + "],\"types\":[" + String.join(",\n", typeRows) + "]}";
    }

    private String describe(Symbol symbol) {
        StringBuilder out = new StringBuilder("{\"name\":").append(Json.quote(symbol.name));
        out.append(",\"kind\":\"").append(symbol.getKind().name().toLowerCase(Locale.ROOT)).append('"');
        if (symbol instanceof Symbol.PackageSymbol) {
            return out.append(",\"qualified\":").append(Json.quote(symbol.getQualifiedName())).append('}').toString();
        }
        out.append(",\"modifiers\":").append(Json.quote(symbol.getModifiers().toString().replaceAll("[\\[\\],]", "")));
        if (symbol.type != null) {
            out.append(",\"type\":").append(type(symbol.type));
        }
        if (symbol.owner != null && symbol.owner.kind != com.sun.tools.javac.code.Kinds.Kind.NIL) {
            out.append(",\"owner\":").append(symbol(symbol.owner));
        }
        if (symbol instanceof TypeVariableSymbol variable) {
            out.append(",\"supertypes\":").append(typeList(variable.getBounds()));
        } else if (symbol instanceof VarSymbol variable && variable.getConstValue() != null) {
            out.append(",\"constant\":").append(Json.constant(variable.getConstValue()));
        } else if (symbol instanceof MethodSymbol method && method.type != null) {
            out.append(",\"parameters\":").append(symbolList(method.getTypeParameters()));
            out.append(",\"varargs\":").append(method.isVarArgs());
            out.append(",\"overrides\":").append(symbolList(overridden(method)));
        } else if (symbol instanceof ClassSymbol type) {
            describeClass(type, out);
        }
        return out.append('}').toString();
    }

    private void describeClass(ClassSymbol type, StringBuilder out) {
        out.append(",\"qualified\":").append(Json.quote(type.getQualifiedName()));
        out.append(",\"parameters\":").append(symbolList(type.getTypeParameters()));
        out.append(",\"supertypes\":").append(typeList(types.directSupertypes(type.type)));
        if (type.isInterface() && types.isFunctionalInterface(type)) {
            out.append(",\"function\":").append(symbol(types.findDescriptorSymbol(type)));
        }
        if (!declaredClasses.contains(type)) {
            return;
        }
        out.append(",\"declared\":true,\"members\":").append(symbolList(type.getEnclosedElements()));
        StringJoiner pairs = new StringJoiner(",", "[", "]");
        for (Type parent : types.closure(type.type)) {
            for (Symbol member : parent.tsym == type || !parent.isInterface() ? List.<Symbol>of() : parent.tsym.getEnclosedElements()) {
                if (member instanceof MethodSymbol method && !method.isStatic() && !method.isPrivate()) {
                    MethodSymbol found = method.implementation(type, types, true);
                    pairs.add(symbolList(List.of(method, found == null ? method : found)));
                }
            }
        }
        out.append(",\"implementations\":").append(pairs);
    }

    private List<Symbol> overridden(MethodSymbol method) {
        List<Symbol> found = new ArrayList<>();
        if (method.isStatic() || method.isConstructor() || !(method.owner instanceof ClassSymbol owner)) {
            return found;
        }
        for (Type parent : types.closure(owner.type)) {
            if (parent.tsym != owner && parent.tsym.members() != null) {
                for (Symbol other : parent.tsym.members().getSymbolsByName(method.name)) {
                    if ((other.flags() & Flags.SYNTHETIC) == 0 && !other.isStatic() && method.overrides(other, owner, types, false)) {
                        found.add(other);
                    }
                }
            }
        }
        return found;
    }
}
