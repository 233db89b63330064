"""Names that are not local: the variables, functions and classes of modules, and those of libraries."""

import ast
from collections.abc import Hashable

from skeletrans.rules.python_java.bodies import (
    arguments,
    calls,
    classes,
    closures,
    conversions,
    intrinsics,
    iteration,
    library_calls,
    members,
    spreads,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import ASSIGNMENT, Arguments, Code, Unsupported, given
from skeletrans.rules.python_java.plan.families import CLASS_VALUE
from skeletrans.rules.python_java.plan.names import pascal
from skeletrans.rules.python_java.plan.symbols import Class, Function, Space, Symbol, Variable
from skeletrans.rules.python_java.spelling import class_name, literal, resource_path
from skeletrans.rules.python_java.types import NEVER, NONE, OBJECT, Type, instance

MODULE = Type("module")


def name(cx: Body, node: ast.Name) -> Code:
    if local := variables.read_name(cx, node.id):
        return local
    if node.id in ("__file__", "__name__", "__doc__"):
        return _about_module(cx.space, node.id)
    found = cx.program.lookup(cx.space, node.id, cx.owner if cx.in_class_body else None)
    if cx.owner and not cx.in_class_body:
        found = cx.program.beside(cx.owner, node.id) or found
    if not found and _is_nowhere(cx.space, node.id):
        return Code(f"Members.undefined({literal(node.id).text})", OBJECT)
    if not found:
        raise Unsupported(f"{node.id} is not defined where Java can see it.")
    return code_of(cx, found, node)


def _is_nowhere(space: Space, name: str) -> bool:
    """Then Python raises a NameError too."""
    nodes = list(ast.walk(space.module.tree))
    if name.startswith("__") or any(getattr(each, "id", None) in ("globals", "exec") for each in nodes):
        return False
    bound = (
        getattr(each, "asname", None) or getattr(each, "name", None) or getattr(each, "arg", None) for each in nodes
    )
    stored = (each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store))
    return {*bound, *stored}.isdisjoint((name, "*"))


def _about_module(space: Space, name: str) -> Code:
    values = {"__file__": resource_path(space.module.path, space.in_tests), "__name__": space.module.name}
    return literal(values.get(name) or ast.get_docstring(space.module.tree, clean=False))


def code_of(cx: Body, symbol: Symbol, site: Hashable) -> Code:
    match symbol:
        case Variable():
            return read_variable(cx, symbol)
        case Function():
            return closures.reference(cx, site, lambda passed: calls.call_function(cx, symbol, passed), symbol)
        case Class():
            return classes.reference(cx, symbol)
        case Space():
            return Code("", MODULE, symbol=symbol)
        case str():
            return _of_library(cx, symbol, site)
    raise Unsupported("A type annotation is used as a value.")


def variable_text(cx: Body, variable: Variable) -> str:
    holder = variable.owner or variable.space
    if variable.lazy:
        return f"{class_name(holder)}.{holder_name(variable)}.{variable.java_name}"
    is_like_a_local = variable.java_name[0].islower()
    return f"{class_name(holder)}.{variable.java_name}" if is_like_a_local else cx.static(holder, variable.java_name)


def holder_name(variable: Variable) -> str:
    return f"{pascal(variable.java_name + '_')}Holder"


def read_variable(cx: Body, variable: Variable) -> Code:
    cx.uses.add(variable)
    found, made = variable.slot.type, Code(variable_text(cx, variable), NEVER, plain=True, symbol=variable)
    value = variable.steps[0].value if variable.steps and not variable.reassigned else None
    is_text = isinstance(value, ast.Constant) and isinstance(value.value, str) and found.name == "str"
    made = made.but(constant=value.value) if is_text and isinstance(value, ast.Constant) else made
    return made.but(type=found, place=variable.slot.add)


def variable_assignment(cx: Body, variable: Variable, value: Code) -> Code:
    stored = conversions.stored_in(cx, value, variable.slot)
    return Code(f"{variable_text(cx, variable)} = {stored.text}", NONE, ASSIGNMENT, void=True)


def member_of(cx: Body, holder: Code, name: str, site: Hashable) -> Code:
    symbol = holder.symbol
    if isinstance(symbol, Space) and name in ("__file__", "__name__", "__doc__"):
        return _about_module(symbol, name)
    if isinstance(symbol, Class):
        return _of_class(cx, symbol, name, site)
    if isinstance(symbol, str) and name == "__name__":
        return literal(symbol.rpartition(".")[2])
    if not (found := cx.program.member(symbol, name)):
        raise Unsupported(f"{name} is not defined in its module.")
    return code_of(cx, found, site)


def _of_class(cx: Body, cls: Class, name: str, site: Hashable) -> Code:
    found = cx.program.member(cls, name + CLASS_VALUE) or cx.program.member(cls, name)
    if isinstance(found, Function):
        target = classes.reference(cx, cls)
        symbol = found if found.kind in ("static", "class") else None
        return closures.reference(cx, site, lambda passed: calls.call_function(cx, found, passed, target), symbol)
    if found:
        return code_of(cx, found, site)
    if name in cls.constants:
        return Code(f"{class_name(cls)}.{classes.constant_name(name)}", instance(cls), plain=True)
    if name in ("__name__", "__qualname__", "__doc__"):
        return literal(ast.get_docstring(cls.node, clean=False) if name == "__doc__" else cls.name)
    if name == "_fields" and cls.is_tuple:
        return iteration.tuple_of(cx, [literal(each) for each in cls.fields])
    if name == "_make" and cls.is_tuple:
        return closures.reference(
            cx, site, lambda each: classes.create(cx, cls, Arguments(each.positional, starred=frozenset([0])))
        )
    raise Unsupported(f"The class {cls.name} has no member {name} that the rules know.")


def _of_library(cx: Body, qualified: str, site: Hashable) -> Code:
    table, _, name = qualified.rpartition(".")
    entries = [each for each in cx.library.entries(table or "builtins", name) if each.modifier != "set"]
    owner = cx.library.class_named(table) if table else None
    if entries and entries[0].is_attribute and (entries[0].modifier == "static" or not owner):
        made = library_calls.call(cx, entries, given())
        assert made
        return made

    def invoke(passed: Arguments) -> Code:
        if made := attempt(passed) or spreads.written_out(cx, passed, attempt):
            return made
        raise members.no_overload(qualified, passed, qualified)

    def attempt(passed: Arguments) -> Code | None:
        if special := intrinsics.call(cx, qualified, passed):
            return special
        static = [each for each in entries if each.modifier == "static" or not owner]
        if owner and entries and not static and passed.positional:
            first, others = arguments.split_first(cx, passed)
            return members.required(cx, conversions.known(cx, first, owner), name, others)
        if made := library_calls.call(cx, [*static, *cx.library.entries(qualified, "__new__")], passed):
            return made
        if (cls := cx.library.class_named(qualified)) and cx.lattice.is_exception(cls) and not passed.keywords:
            return classes.create_exception(cx, cls, passed)
        return None

    if cls := cx.library.class_named(qualified):
        return classes.as_class(cx, cls, invoke, qualified)
    if entries or qualified in intrinsics.FUNCTIONS:
        return closures.reference(cx, site, invoke, qualified)
    return Code("", MODULE, symbol=qualified, invoke=invoke)
