"""Built-in functions that depend on the program's own classes, so that no table can give them."""

import ast
from collections.abc import Callable
from dataclasses import replace

from packaging.utils import canonicalize_name

from skeletrans.rules.python_java.bodies import (
    classes,
    closures,
    conversions,
    displays,
    fields,
    inheritance,
    instances,
    iteration,
    library_calls,
    logic,
    members,
    names,
    operators,
    reflection,
    subscripts,
    texts,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import Arguments, Code, given
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.types import BOOL, NEVER, OBJECT, generic

Intrinsic = Callable[[Body, Arguments], Code | None]


def syntax(cx: Body, node: ast.Call) -> Code | None:
    """Those that need their arguments as they are written."""
    if made := inheritance.call_of_base(cx, node):
        return made
    head = node.func.id if isinstance(node.func, ast.Name) else ""
    match None if cx.scope.holder_of(head) else cx.program.library_name(node, cx.space), node.args:
        case "isinstance", [subject, spec]:
            return instances.isinstance_call(cx, subject, spec)
        case "super", _:
            return inheritance.base_of_this(cx)
        case "typing.cast", [_, value]:
            return cx.expression(value)
        case "getattr", [holder, name, *default]:
            return reflection.get(cx, node, holder, name, default[0] if default else None)
    return None


def call(cx: Body, name: str, passed: Arguments) -> Code | None:
    is_plain = not passed.starred and (not passed.spread or name in _TAKING_KEYWORDS)
    takes_them = not passed.keywords or name in _TAKING_KEYWORDS
    return FUNCTIONS[name](cx, passed) if name in FUNCTIONS and is_plain and takes_them else None


def _unary(apply: Callable[[Body, Code], Code | None]) -> Intrinsic:
    return lambda cx, passed: apply(cx, passed.positional[0]) if len(passed.positional) == 1 else None


def _protocol(method: str) -> Intrinsic:
    """Only for the program's objects. The tables have the rest."""

    def apply(cx: Body, passed: Arguments) -> Code | None:
        view = cx.lattice.view(passed.positional[0].type) if passed.positional else NEVER
        if view.name != "instance" or not view.ref.method(method) or (method == "__next__" and passed.positional[1:]):
            return None
        return members.required(cx, passed.positional[0], method, given(*passed.positional[1:]))

    return apply


def _length(cx: Body, value: Code) -> Code:
    if value.invoke:
        value = conversions.convert(cx, value, generic("Iterable", NEVER)).but(type=generic("list", OBJECT))
    value = conversions.known(cx, value, OBJECT)
    return members.required(cx, value, "__len__", given())


def _format(cx: Body, passed: Arguments) -> Code | None:
    value, *spec = passed.positional
    return texts.shown(cx, value, "__format__", spec[0] if spec else literal(""))


def _dictionary(cx: Body, passed: Arguments) -> Code | None:
    if not passed.keywords and not passed.spread:
        return None
    first = (
        [closures.call(cx, names.code_of(cx, "dict", passed.site), given(*passed.positional))]
        if passed.positional
        else []
    )
    named = displays.mapping_of(cx, [(literal(name), value) for name, value in passed.keywords.items()])
    rest = [passed.spread] if passed.spread else []
    return displays.merged_mappings(cx, [*first, named, *rest]) if first or rest else named


def _partial(cx: Body, passed: Arguments) -> Code | None:
    if passed.spread:
        return None
    callee, *bound = (variables.kept(cx, each, "argument") for each in passed.positional)
    keywords = {name: variables.kept(cx, each, name) for name, each in passed.keywords.items()}

    def invoke(later: Arguments) -> Code:
        starred = frozenset(at + len(bound) for at in later.starred)
        whole = replace(
            later, positional=(*bound, *later.positional), keywords=keywords | later.keywords, starred=starred
        )
        return closures.call(cx, callee, whole)

    return closures.reference(cx, passed.site, invoke)


def _getter(fetch: Callable[[Body, Code, Code], Code]) -> Intrinsic:
    def make(cx: Body, passed: Arguments) -> Code:
        keys = [variables.kept(cx, each, "key") for each in passed.positional]

        def invoke(later: Arguments) -> Code:
            parts = [fetch(cx, later.positional[0], key) for key in keys]
            return parts[0] if len(parts) == 1 else iteration.tuple_of(cx, parts)

        return closures.reference(cx, passed.site, invoke)

    return make


def _dotted(cx: Body, holder: Code, path: Code) -> Code:
    for name in reflection.constant_name(path).split("."):
        holder = members.attribute(cx, holder, name, None)
    return holder


def _locals(cx: Body, passed: Arguments) -> Code:
    """A copy, without the variables that only some paths assign."""
    values = {name: variables.read_name(cx, name) for name, each in cx.environment.items() if not each.partial}
    pairs = [(literal(name), each) for name, each in values.items() if each and each.text]
    return displays.mapping_of(cx, [(name, conversions.boxed(cx, each)) for name, each in pairs])


def _about_error(name: str) -> Intrinsic:
    """Java has no current exception, so the mapping is passed the one that is being handled."""

    def apply(cx: Body, passed: Arguments) -> Code | None:
        entries = cx.library.entries(*name.split("."))
        return library_calls.call(cx, entries, given(variables.read(cx, cx.handling[-1]))) if cx.handling else None

    return apply


def _version(cx: Body, name: Code) -> Code | None:
    """Of the project itself, as it is now."""
    project = cx.program.project
    is_own = isinstance(name.constant, str) and canonicalize_name(name.constant) == canonicalize_name(project.name)
    return literal(project.version) if is_own and project.version else None


def _sum(cx: Body, passed: Arguments) -> Code | None:
    """Of the program's own objects."""
    items, *start = passed.positional
    if (iteration.item_type(cx, items.type) or NEVER).name != "instance":
        return None
    add = closures.reference(
        cx, (passed.site, "add"), lambda pair: operators.binary(cx, "add", pair.positional[0], pair.positional[1])
    )
    return library_calls.call(
        cx, cx.library.entries("functools", "reduce"), given(add, items, *(start or [literal(0)]))
    )


def _is_subclass(cx: Body, passed: Arguments) -> Code:
    first, second = (conversions.boxed(cx, each).text for each in passed.positional)
    return Code(f"Members.isSubclass({first}, {second})", BOOL)


_TAKING_KEYWORDS = ("dict", "functools.partial", "dataclasses.replace")
FUNCTIONS: dict[str, Intrinsic] = {
    "len": _unary(_length),
    "str": _unary(lambda cx, value: texts.text(cx, value)),
    "repr": _unary(lambda cx, value: texts.shown(cx, value, "__repr__")),
    "hash": _unary(lambda cx, value: members.required(cx, conversions.known(cx, value), "__hash__", given())),
    "abs": _unary(lambda cx, value: members.required(cx, value, "__abs__", given())),
    "bool": _unary(lambda cx, value: logic.truth(cx, value)),
    "type": _unary(lambda cx, value: classes.type_of(cx, value)),
    "callable": _unary(
        lambda cx, value: literal(True) if value.invoke else instances.instance_test(cx, value, [instances.FUNCTION])
    ),
    "format": _format,
    "locals": _locals,
    "sum": _sum,
    "vars": _unary(lambda cx, value: members.attribute(cx, value, "__dict__", None)),
    "importlib.metadata.version": _unary(_version),
    **{
        name: _about_error(name)
        for name in ("sys.exc_info", "sys.exception", "traceback.format_exc", "traceback.print_exc")
    },
    "dict": _dictionary,
    "object": lambda cx, passed: Code("new Object()", OBJECT),
    "issubclass": _is_subclass,
    "hasattr": lambda cx, passed: reflection.has(cx, *passed.positional),
    "setattr": lambda cx, passed: reflection.set_(cx, *passed.positional),
    **{name: _protocol(f"__{name}__") for name in ("int", "float", "round", "reversed", "next", "divmod", "bytes")},
    **{f"math.{name}": _protocol(f"__{name}__") for name in ("floor", "ceil", "trunc")},
    "copy.copy": _protocol("__copy__"),
    "functools.partial": _partial,
    "operator.itemgetter": _getter(lambda cx, holder, key: subscripts.read(cx, holder, [key])),
    "operator.attrgetter": _getter(_dotted),
    "dataclasses.replace": lambda cx, passed: fields.replaced(cx, passed.positional[0], passed),
    "dataclasses.asdict": _unary(lambda cx, value: fields.as_mapping(cx, value, deep=True)),
}
