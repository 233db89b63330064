"""`isinstance`, decided by the static types where they can."""

import ast
from collections.abc import Callable

from skeletrans.rules.python_java.bodies import (
    conversions,
    iteration,
    logic,
    members,
    mixed,
    other_forms,
    texts,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import EQUALITY, RELATION, Code, Unsupported, boolean
from skeletrans.rules.python_java.plan.symbols import Class
from skeletrans.rules.python_java.types import BOOL, FLOAT, INT, NEVER, NONE, NUMBER, OBJECT, Type, instance

Narrow = Callable[[Type], Type]
FUNCTION: Type = Type("function")
_ABSTRACT = {
    "Iterable": ("Iterable", "str", "dict"),
    **dict.fromkeys(("Collection", "Sized", "Container"), ("Collection", "str", "bytes", "dict")),
    "Sequence": ("Sequence", "str", "bytes"),
    **dict.fromkeys(("Mapping", "MutableMapping", "Dict"), ("dict",)),
    **dict.fromkeys(("MutableSequence", "List"), ("list",)),
    **dict.fromkeys(("Set", "AbstractSet"), ("set", "frozenset")),
    "MutableSet": ("set",),
    **dict.fromkeys(("Iterator", "Generator", "GeneratorType"), ("Iterator",)),
    "Tuple": ("tuple",),
    "Pattern": ("re.Pattern",),
}
_ABSTRACT_MODULES = ("collections.abc", "collections", "typing", "types")
_NUMBERS = {"numbers.Number": NUMBER, "numbers.Real": NUMBER, "numbers.Complex": NUMBER, "numbers.Integral": INT}


def classes_in(cx: Body, node: ast.expr) -> list[Type] | None:
    """None if they are only known when it runs."""
    if isinstance(node, ast.Name) and cx.scope.holder_of(node.id):
        known = cx.environment.get(node.id)
        symbol = known.alias().symbol if known and known.alias else None
        return _of_symbol(cx, symbol)
    match cx.program.constant(node, cx.space, cx.owner if cx.in_class_body else None):
        case ast.Tuple(items):
            parts = [classes_in(cx, each) for each in items]
        case ast.BinOp(left, ast.BitOr() | ast.Add(), right):
            parts = [classes_in(cx, left), classes_in(cx, right)]
        case ast.Constant(None) | ast.Call(ast.Name("type"), [ast.Constant(None)]):
            return [NONE]
        case _:
            beside = cx.owner and isinstance(node, ast.Name) and cx.program.beside(cx.owner, node.id)
            return _of_symbol(cx, beside or cx.program.resolve(node, cx.space))
    return None if None in parts else [each for part in parts for each in part or ()]


def _of_symbol(cx: Body, symbol: object) -> list[Type] | None:
    found = _named(cx, symbol)
    also = [
        instance(each)
        for each in cx.visible(cx.program.classes)
        if any(cx.lattice.as_a(base, cls) for base in each.other_bases for cls in found or ())
    ]
    return found and [*found, *(each for each in also if not any(cx.lattice.as_a(each, cls) for cls in found))]


def _named(cx: Body, symbol: object) -> list[Type] | None:
    if isinstance(symbol, Class):
        return [instance(symbol)]
    if not isinstance(symbol, str):
        return None
    module, _, name = symbol.rpartition(".")
    if module in _ABSTRACT_MODULES and name in _ABSTRACT:
        marker = name.removeprefix("Mutable")
        own = (cls for cls in cx.visible(cx.program.classes) if marker in cls.markers)
        return [*(found for each in _ABSTRACT[name] if (found := cx.library.class_named(each))), *map(instance, own)]
    if module in _ABSTRACT_MODULES and name in ("Callable", "FunctionType"):
        return [FUNCTION]
    if symbol == "complex":
        return []  # The rules never make one.
    found = _NUMBERS.get(symbol) or cx.library.class_named(symbol)
    return [found] if found else None


def class_test(cx: Body, node: ast.expr) -> tuple[ast.expr, list[Type], bool, bool] | None:
    """What it tests, against which classes, whether it holds for those, and whether for their subclasses it may not."""
    match node:
        case ast.Call(
            ast.Name("isinstance"), [subject, ast.Attribute(_, "__class__") | ast.Call(ast.Name("type"), [ast.Name()])]
        ):
            return (
                (subject, [instance(cx.owner)], True, True)
                if cx.owner and "self" in ast.unparse(node.args[1])
                else None
            )
        case ast.Call(ast.Name("isinstance"), [subject, spec]):
            classes, holds, is_exact = classes_in(cx, spec), True, False
        case ast.Call(ast.Name("callable"), [subject]):
            classes, holds, is_exact = [FUNCTION], True, False
        case ast.Compare(ast.Call(ast.Name("type"), [subject]), [operator], [spec]):
            classes, holds = classes_in(cx, spec), isinstance(operator, ast.Is | ast.Eq | ast.In)
            is_exact = any(each.name == "instance" or each == INT for each in classes or ())
        case _:
            return None
    return None if classes is None else (subject, classes, holds, is_exact)


def _matches(cx: Body, option: Type, cls: Type) -> bool | None:
    """None if only some values do."""
    if cls == OBJECT or option == cls:
        return True
    if cls == FUNCTION:
        return option.name in ("function", "type") or members.has_member(cx, option, "__call__")
    if cls.is_numeric:
        if option == NUMBER:
            return None
        return (
            cls != FLOAT
            if option.is_integer or option == BOOL
            else (option == FLOAT and cls == NUMBER) or _inner(cx, option, cls)
        )
    if cx.lattice.as_a(option, cls) or (
        cls.name == "Iterable" and option.name == "instance" and option.ref.method("__iter__")
    ):
        return True
    return None if cx.lattice.as_a(cls, option) else _inner(cx, option, cls)


def _inner(cx: Body, option: Type, cls: Type) -> bool:
    inner = other_forms.underlying_type(cx, option)
    return bool(inner and _matches(cx, inner, cls))


def filtered(cx: Body, found: Type, classes: list[Type], matching: bool) -> Type:
    if found == OBJECT:
        known = [mixed.filled(each) for each in classes]
        return cx.lattice.join(*known) if matching and FUNCTION not in classes else found
    kept = []
    for option in found.options:
        verdicts = [_matches(cx, option, cls) for cls in classes]
        if any(verdicts) == matching:
            kept.append(option)
        elif matching:
            item = iteration.item_type(cx, option) or NEVER
            narrower = (cls for cls, verdict in zip(classes, verdicts, strict=True) if verdict is None)
            kept += [cls.with_args([item]) if len(cls.args) == 1 else mixed.filled(cls) for cls in narrower]
    return cx.lattice.join(*kept)


def instance_test(cx: Body, value: Code, classes: list[Type]) -> Code:
    value = conversions.known(cx, value, classes[0] if len(classes) == 1 and classes[0] != FUNCTION else OBJECT)
    texts.notice_ints(cx, value)
    if value.type != OBJECT:
        may_hold, may_fail = (filtered(cx, value.type, classes, each) != NEVER for each in (True, False))
        if not (may_hold and may_fail):
            decided = boolean(may_hold)
            if not value.effects:
                return decided
            return Code(f"Casts.after({conversions.boxed(cx, value).text}, {decided.text})", BOOL)
        classes = [cls for cls in classes if any(_matches(cx, each, cls) is not False for each in value.type.options)]
    if FUNCTION in classes:
        functions = [each for each in value.type.options if _matches(cx, each, FUNCTION)] or [FUNCTION]
        classes = [*(each for each in classes if each != FUNCTION), *functions]
    first, later = variables.reusable(cx, value) if len(classes) > 1 else (conversions.as_value(cx, value),) * 2
    return logic.joined([_test(cx, later if at else first, cls) for at, cls in enumerate(classes)], False)


def _test(cx: Body, value: Code, cls: Type) -> Code:
    if cls == NONE:
        return Code(f"{value.at(RELATION)} == null", BOOL, EQUALITY)
    if value.type.nullable and filtered(cx, value.type.present, [cls], False) == NEVER:
        return Code(f"{value.at(RELATION)} != null", BOOL, EQUALITY)
    if cls == FUNCTION:
        return Code(f"Calls.isCallable({value.text})", BOOL)
    if cls in (INT, NUMBER):
        return Code(f"Values.is{'Int' if cls == INT else 'Number'}({conversions.boxed(cx, value).text})", BOOL)
    return mixed.is_instance(cx, value, cls)


def isinstance_call(cx: Body, subject: ast.expr, spec: ast.expr) -> Code:
    value = cx.expression(subject)
    if (classes := classes_in(cx, spec)) is not None:
        return instance_test(cx, value, classes)
    cls = cx.expression(spec)
    if isinstance(cls.symbol, Class) and cls.invoke:
        return instance_test(cx, value, [instance(cls.symbol)])
    if isinstance(cls.symbol, str) and not cls.text:
        raise Unsupported(f"The class {cls.symbol} has no mapping.", cls.symbol)
    return Code(f"Members.isInstance({conversions.boxed(cx, value).text}, {conversions.boxed(cx, cls).text})", BOOL)
