"""`getattr`, `hasattr` and `setattr`. A name that is only known at run time becomes a switch over the members."""

import ast
import builtins
from collections import abc
from contextlib import suppress
from dataclasses import replace
from numbers import Real
from types import FunctionType

from skeletrans.rules.python_java.bodies import (
    closures,
    conversions,
    fields,
    instances,
    logic,
    members,
    mixed,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import (
    PRIMARY,
    RELATION,
    UNARY,
    Arguments,
    Code,
    Mismatch,
    Unsupported,
    block,
    boolean,
    given,
    rendered,
)
from skeletrans.rules.python_java.plan.symbols import Class, Function, Space, Variable
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.types import BOOL, INTEGERS, NONE, OBJECT, STR, Type, instance, stored

_BUILT_IN = ("str", "bytes", "list", "tuple", "range", "dict", "set", "frozenset", "Iterator", "int", "float")
_INTERFACES = {"__getitem__": "Indexed", "__len__": "Sized", "__iter__": "Iterable"}
_PYTHON_CLASSES: dict[str, type] = {
    **dict.fromkeys(INTEGERS, int),
    **{name: getattr(abc, name) for name in ("Sequence", "Collection", "Iterable", "Iterator")},
    "fixed": tuple,
    "number": Real,
    "function": FunctionType,
}


def constant_name(code: Code) -> str:
    if not isinstance(code.constant, str):
        raise Unsupported("The name of an attribute is only known at run time.")
    return code.constant


def has(cx: Body, holder: Code, name: Code) -> Code:
    if (
        isinstance(holder.symbol, Space | Class | str)
        and (not holder.text or holder.invoke)
        and isinstance(name.constant, str)
    ):
        found = cx.program.member(holder.symbol, constant_name(name))
        if isinstance(found, str):
            raise Unsupported(f"It is not known whether {found} exists.", found)
        return boolean(found is not None)
    holder = conversions.known(cx, holder, OBJECT)
    view = cx.lattice.view(holder.type)
    if made := view != OBJECT and members.library_method(cx, holder, view, "__hasattr__", given(name)):
        return made
    if not isinstance(name.constant, str):
        return _is_among(cx, name, list(_members(cx, holder, "")))
    having = _having(cx, holder, name.constant)
    if any(each.name == "instance" and fields.is_set_late(each.ref, name.constant) for each in having):
        if view.name != "instance" or not (attribute := view.ref.attribute(name.constant)):
            raise Unsupported(f"Java cannot tell whether {name.constant} has been set.")
        return Code(f"{holder.at(PRIMARY)}.{fields.presence_of(cx, attribute)}()", BOOL)
    kinds = [Type("tuple", (OBJECT,)) if each.name == "fixed" else each for each in dict.fromkeys(having)]
    if holder.type != OBJECT or name.constant not in _INTERFACES:
        return instances.instance_test(cx, holder, kinds)
    first, later = variables.reusable(cx, holder)
    foreign = Code(f"{first.at(UNARY)} instanceof {_INTERFACES[name.constant]}", BOOL, RELATION)
    return logic.joined([foreign, instances.instance_test(cx, later, kinds)], False)


def _having(cx: Body, holder: Code, name: str) -> list[Type]:
    """Python itself is asked about its built-in classes, since the tables do not list every member."""
    options = list(holder.type.present.options)
    if holder.type == OBJECT:
        built_in = (each for table in _BUILT_IN if (each := cx.library.class_named(table)))
        visible = map(instance, cx.visible(cx.program.classes))
        options = [*built_in, *visible, *mixed.options_of(cx, holder), *[instances.FUNCTION][: name == "__call__"]]
    having = []
    for option in dict.fromkeys(options):
        python_class = _PYTHON_CLASSES.get(option.name) or getattr(builtins, option.name, None)
        if option.name == "instance":
            having += members.holders(cx, Code("?", option), name)
        elif hasattr(python_class, name) if python_class else members.has_member(cx, option, name):
            having.append(option)
        elif not python_class and holder.type != OBJECT:
            raise Unsupported(f"It is not known whether a {option} has {name}.", f"{option.name}.{name}")
    return having


def _class_of(cx: Body, holder: Code) -> Class:
    view = cx.lattice.view(members.typed(cx, holder, "").type)
    if view.name != "instance":
        raise Unsupported(f"An attribute of a {view} is looked up by a name that is only known at run time.")
    cls: Class = view.ref
    return cls


def _members(cx: Body, holder: Code, prefix: str) -> dict[str, bool]:
    """Whether each can be called."""
    if isinstance(holder.symbol, Space) and not holder.text:
        symbols = {
            name: cx.program.followed(each) for name, each in holder.symbol.names.items() if name.startswith(prefix)
        }
        return {
            name: not isinstance(each, Variable)
            for name, each in symbols.items()
            if isinstance(each, Function | Class | Variable)
        }
    cls = holder.symbol if isinstance(holder.symbol, Class) and holder.invoke else _class_of(cx, holder)
    related = [each for each in (*cls.lineage, *cls.family) if cls.space.in_tests or not each.space.in_tests]
    found = {name: False for each in related for name in each.attributes}
    for function in (function for each in related for function in each.functions):
        found.setdefault(function.name, function.kind not in ("getter", "setter"))
    return {name: each for name, each in found.items() if name.startswith(prefix) and not name.startswith("__")}


def _is_among(cx: Body, name: Code, names: list[str]) -> Code:
    listed = ", ".join(literal(each).text for each in names)
    return Code(f"Set.<String>of({listed}).contains({conversions.convert(cx, name, STR).text})", BOOL)


def _prefix(node: ast.expr) -> str:
    match node:
        case ast.BinOp(ast.Constant(str(text)), operator):
            return text.partition("%")[0] if isinstance(operator, ast.Mod) else text
        case ast.JoinedStr([ast.Constant(str(text)), *_]):
            return text
    return ""


def get(cx: Body, node: ast.Call, holder_node: ast.expr, name_node: ast.expr, default_node: ast.expr | None) -> Code:
    holder, name = cx.expression(holder_node), cx.expression(name_node)
    if isinstance(name.constant, str):
        if not default_node:
            return members.attribute(cx, holder, name.constant, node)
        holder = variables.kept(cx, holder, "target")
        test, default = has(cx, holder, name), cx.expression(default_node)
        if test.constant is False:
            return default
        with cx.changed(conditional=True):
            return logic.chosen(cx, test, members.attribute(cx, holder, name.constant, node), default)
    found, seen = _members(cx, holder, _prefix(name_node)), cx.seen(node)
    holder, name = variables.kept(cx, holder, "target"), variables.kept(cx, conversions.convert(cx, name, STR), "name")
    wants_methods = any(found.values()) and (seen in (None, OBJECT, NONE) or all(found.values()))
    names = [each for each, is_method in found.items() if is_method == wants_methods]

    def invoke(passed: Arguments) -> Code:
        results = {}
        with cx.changed(conditional=True):
            for each in names:
                method = members.attribute(cx, holder, each, (node, each))
                with (
                    suppress(Mismatch),
                    cx.changed(widens=cx.widens and (len(names) == 1 or bool(_prefix(name_node)))),
                ):
                    results[each] = closures.call(cx, method, replace(passed, seen=None))
        return _switch(cx, name, results)

    if wants_methods:
        value = closures.reference(cx, node, invoke)
    else:
        with cx.changed(conditional=True):
            value = _switch(cx, name, {each: members.attribute(cx, holder, each, (node, each)) for each in names})
    return logic.chosen(cx, _is_among(cx, name, names), value, cx.expression(default_node)) if default_node else value


def _switch(cx: Body, name: Code, results: dict[str, Code]) -> Code:
    if not results:
        raise Mismatch("No member fits a name that is only known at run time.")
    missing = f"default -> throw new AttributeError({name.text});"
    if all(each.void for each in results.values()):
        cases = [f"case {literal(key).text} -> {conversions.statement_of(each)}" for key, each in results.items()]
        return Code(rendered([block(f"switch ({name.text})", [*cases, missing])]), NONE, void=True)
    found = stored(cx.lattice.join(*(mixed.settled(cx, each).type for each in results.values())))

    def case(each: Code) -> str:
        if each.void:
            return f"{{ {conversions.statement_of(each)} yield null; }}"
        return f"({cx.java(found, True)}) {conversions.convert(cx, each, found).at(11)};"

    with cx.changed(conditional=True):
        cases = [f"case {literal(key).text} -> {case(each)}" for key, each in results.items()]
    return Code(rendered([block(f"switch ({name.text})", [*cases, missing])]), found, 1, boxed=True)


def set_(cx: Body, holder: Code, name: Code, value: Code) -> Code:
    """A name that is not among the members throws, where Python would add it."""
    if isinstance(name.constant, str):
        return fields.assignment(cx, holder, name.constant, value)
    names = [each for each, is_method in _members(cx, holder, "").items() if not is_method]
    holder, name = variables.kept(cx, holder, "target"), variables.kept(cx, conversions.convert(cx, name, STR), "name")
    value = conversions.boxed(cx, variables.kept(cx, value, "value")).but(type=OBJECT, seen=None, wide=None)
    results = {}
    for each in names:
        with suppress(Mismatch), cx.changed(conditional=True, is_exercised=False):
            results[each] = fields.assignment(cx, holder, each, value)
    return _switch(cx, name, results)
