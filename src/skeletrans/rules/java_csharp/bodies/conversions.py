"""Java's conversions, written out wherever C# would not make the same one."""

from msgspec.structs import replace

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import NUMERIC, PRIMITIVES, Symbol, Type
from skeletrans.rules.java_csharp.bodies.templates import fill
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.spelling import literal
from skeletrans.rules.java_csharp.target import Code, Precedence, Unsupported, cast
from skeletrans.rules.java_csharp.type_names import is_view, representative

_BITS = {"byte": 8, "short": 16, "int": 32, "long": 64}


def fits(value: float, kind: str) -> bool:
    if kind == "char":
        return 0 <= value < 1 << 16
    return kind not in _BITS or -(1 << _BITS[kind] - 1) <= value < 1 << _BITS[kind] - 1


def widens(source: str, target: str) -> bool:
    if source == target:
        return True
    return (
        target not in ("char", "byte")
        and (source, target) != ("char", "short")
        and NUMERIC.index(source) < NUMERIC.index(target)
    )


def value_as(scope: Scope, node: tree.Node, target: Type, exact: bool = False) -> Code:
    """The expression, converted. An `exact` one has the very type, so that it picks the overload that Java did."""
    if isinstance(created := tree.bare(node), tree.NewArray) and _is_erased_array(created.type, target):
        return scope.expression(replace(created, type=target))
    if isinstance(created, tree.MethodInvocation) and _is_made_from_raw_class(created, target):
        return scope.expression(replace(created, type=target))
    code, constant, kind = scope.expression(node), node.constant, target.unboxed
    if kind and node.type.primitive and kind != node.type.kind and isinstance(constant, int | float):
        if not fits(constant, kind):
            return Code(f"unchecked({_numeric(scope, code, node.type.kind, kind, True).text})")
        if (
            code.text.replace("_", "").isdigit()
            and kind in ("long", "double", "float")
            and (exact or not target.primitive)
        ):
            return Code(literal(constant, kind))
        if node.type.kind == "int" and kind in ("byte", "short") and not exact and target.primitive:
            return code
    converted = convert(scope, code, node.type, target, exact, scope.plan.nullable.may_be_null(node))
    if exact and not target.primitive and converted is code and scope.types(node.type) != scope.types(target):
        return cast(scope.types(target), code)
    return converted


def _is_erased_array(created: Type, target: Type) -> bool:
    """Java cannot create an array of a generic type, so it converts one of the erased type. C# can."""
    generic = any(part.kind == "variable" or part.arguments for part in target.walk())
    boxes = created.element.unboxed and target.element.name == "java.lang.Object"
    return target.kind == "array" and bool(boxes or (generic and created.erased_name == target.erased_name))


def _is_made_from_raw_class(call: tree.MethodInvocation, target: Type) -> bool:
    """`mock(Box.class)` is raw in Java. In C# it needs the type arguments of the place where it goes."""
    callee = call.method_select.symbol
    generic = not callee.owner.declared and callee.type.element.symbol in callee.parameters
    return generic and call.type.raw and call.type.symbol is target.symbol and not is_view(target) and not target.raw


def typed(scope: Scope, code: Code, type_: Type) -> Code:
    return cast(scope.types(type_), code) if code.untyped else code


def convert(scope: Scope, code: Code, source: Type, target: Type, exact: bool = False, nullable: bool = True) -> Code:
    if source is target or target.kind == "void":
        return code
    if source.kind == "null":
        return Code("default", untyped=True) if representative(target).kind == "variable" else code
    if target.primitive:
        kind = source.unboxed or target.kind
        if not source.primitive:
            boxed = (
                code
                if scope.types(source).endswith("?")
                else cast(scope.types(PRIMITIVES[kind]) + "?", _as_object(scope, code, source))
            )
            code = Code(scope.unboxed.get(code.text) or f"{boxed.primary}.Unbox()")
        return _numeric(scope, code, kind, target.kind, exact)
    if source.primitive:
        return _numeric(scope, code, source.kind, target.unboxed or source.kind, True)
    return _reference(scope, code, source, representative(target), nullable)


def _numeric(scope: Scope, code: Code, source: str, target: str, exact: bool) -> Code:
    if source == target or (not exact and widens(source, target)):
        return code
    if source in ("float", "double") and target in ("byte", "short", "char"):
        # Java saturates at the range of int, and then drops bits.
        code = cast("int", code)
    return cast(scope.types(PRIMITIVES[target]), code)


def _as_object(scope: Scope, code: Code, source: Type) -> Code:
    return code if scope.types(source) == "object" else cast("object", typed(scope, code, source))


def _reference(scope: Scope, code: Code, source: Type, target: Type, nullable: bool) -> Code:
    have, want = scope.types(source), scope.types(target)
    if have == want:
        return code
    if want == "object":
        return typed(scope, code, source)
    plain = representative(source)
    if plain.kind == "array" and target.kind == "array":
        return _array(scope, code, plain, target)
    if target.kind == "variable" and _has_bound(plain, target.symbol):
        return code
    seen = source.as_super(target.symbol) if target.kind == "class" else None
    if seen is None:
        return _downcast(scope, code, source, target)
    if not _keeps_ancestor(scope, plain, target.symbol):
        return _from_view_or_variable(scope, code, source, seen, target)
    if target.symbol.declared:
        if is_view(target) or scope.types(seen) == want:
            return code
        return _unchecked(scope, code, source, target) or cast(want, _as_object(scope, code, source))
    return _to_library(scope, code, plain, seen, target, nullable)


def _has_bound(variable: Type, bound: Symbol) -> bool:
    return variable.kind == "variable" and (
        variable.symbol is bound or any(_has_bound(b, bound) for b in variable.bounds)
    )


def _keeps_ancestor(scope: Scope, source: Type, ancestor: Symbol) -> bool:
    """Whether the C# type still derives from this supertype."""
    if source.kind == "variable":
        return any(_keeps_ancestor(scope, bound, ancestor) for bound in scope.types.kept_bounds(source.symbol))
    return ancestor in source.symbol.ancestors and not is_view(source)


def _from_view_or_variable(scope: Scope, code: Code, source: Type, seen: Type, target: Type) -> Code:
    table = scope.plan.library[target.symbol]
    if table.delegate and is_view(representative(source)):
        return _method_group(scope, code, representative(source), seen, True)
    if template := table.from_subtype.get("*"):
        return apply(scope, template, code, target)
    return _downcast(scope, code, source, target)


def _unchecked(scope: Scope, code: Code, source: Type, target: Type) -> Code | None:
    if not (target.symbol.declared and target.symbol.is_interface and target.arguments) or is_view(target):
        return None
    return Code(f"{scope.types.library('Unchecked.Cast')}<{scope.types(target)}>({typed(scope, code, source).text})")


def _downcast(scope: Scope, code: Code, source: Type, target: Type) -> Code:
    table = scope.plan.library[target.symbol]
    if target.kind == "class" and table.cast:
        return apply(scope, table.cast, typed(scope, code, source), target)
    origin = representative(source)
    if retyped := _unchecked(scope, code, source, target):
        return retyped
    if scope.plan.library[origin.symbol].delegate and target.symbol.declared:
        return cast(scope.types(target), Code(f"{typed(scope, code, source).primary}?.Target", Precedence.UNARY))
    direct = (
        origin.kind == "class"
        and target.kind == "class"
        and target.symbol.declared
        and origin.symbol.declared
        and (origin.symbol.is_interface or is_view(origin) or not origin.symbol.parameters)
        and (origin.symbol in target.symbol.ancestors or not scope.plan.inheritance.is_sealed(target.symbol))
    ) or (scope.types(source) == "Exception" and target.kind == "class")
    return cast(scope.types(target), code if direct else _as_object(scope, code, source))


def _array(scope: Scope, code: Code, source: Type, target: Type) -> Code:
    if scope.types(source.element).endswith("?"):
        raise Unsupported(f"C# cannot share an array of {source.element.name} as an array of {target.element.name}.")
    element = Code("x")
    covariant = representative(source.element).kind != "variable"
    unchanged = covariant and convert(scope, element, source.element, target.element) is element
    return code if unchanged else cast(scope.types(target), _as_object(scope, code, source))


def copied_array(scope: Scope, node: tree.Node, target: Type) -> Code | None:
    """C# arrays of value types are not covariant. For a callee that only reads one, a copy will do."""
    source = representative(node.type)
    if source.kind != "array" or target.kind != "array" or scope.types(source) == scope.types(target):
        return None
    if not scope.types(source.element).endswith("?") and representative(source.element).kind != "variable":
        return None
    return Code(f"{scope.expression(node).primary}?.Cast<{scope.types(target.element)}>().ToArray()", Precedence.UNARY)


def _to_library(scope: Scope, code: Code, source: Type, seen: Type, target: Type, nullable: bool) -> Code:
    library = scope.plan.library
    table = library[target.symbol]
    if code.text == "this" and target.name == "java.lang.CharSequence":
        # Its ToString may be the very code that asks.
        return Code(scope.types.library("string.Concat(Enumerable.Range(0, this.Length()).Select(this.CharAt))"))
    if source.symbol is not target.symbol:
        special = (table.from_subtype.get(above.qualified) for above in source.upper.symbol.ancestors)
        if template := next(filter(None, special), table.from_subtype.get("*")):
            code = apply(scope, template, code, seen)
        elif table.delegate and not library[source.symbol].delegate:
            code = _method_group(scope, code, source, seen, nullable)
        elif not table.to and not source.symbol.declared and library[source.symbol].to:
            raise Unsupported(f"{target.name} has no mapping.")
    if scope.types(seen) == scope.types(target):
        return code
    if len(seen.arguments) == 1 == len(target.arguments) and target.inherits("java.lang.Iterable"):
        have, want = representative(seen.arguments[0]), representative(target.arguments[0])
        if library[want.symbol].delegate and have.symbol.declared:
            item = scope.fresh("item")
            converted = typed(scope, convert(scope, Code(item), have, want, nullable=False), want)
            return Code(f"{code.primary}.Select({item} => {converted.text}).ToList()")
    if not table.view:
        return cast(scope.types(target), _as_object(scope, code, seen))
    return apply(scope, table.view, typed(scope, code, seen), target)


def _method_group(scope: Scope, code: Code, source: Type, delegate: Type, nullable: bool) -> Code:
    """An object that implements a functional interface, as the delegate that stands for that interface."""
    function = delegate.symbol.function
    holder = source.upper.symbol
    if not function or (not holder.declared and not scope.plan.library[holder].same_members):
        raise Unsupported(f"A {holder.qualified} cannot be used as a {delegate.name}.")
    own = next((m for above in holder.ancestors for m in above.members if function in m.overrides), None)
    if is_view(source):
        if not own:
            raise Unsupported(f"A {holder.qualified} with wildcards cannot be used as a {delegate.name}.")
        scope.plan.viewed[holder][own] = None
    name = scope.plan.names.of[own] if own else scope.plan.library.override_name(function)
    if nullable and code.text.isidentifier():
        return Code(f"{code.text} is null ? null : {code.text}.{name}", Precedence.CONDITIONAL, untyped=True)
    return Code(f"{code.primary}.{name}", untyped=True)


def apply(scope: Scope, template: str, code: Code, type_: Type) -> Code:
    """A template of a type's table, whose only value is `{this}`."""
    return fill(scope.types.expand(template, type_), {"this": code}.get)
