"""Each mapping's template as a Java method, with the types that its signature declares."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from skeletrans.rules.python_java.lattice import Lattice
from skeletrans.rules.python_java.library import Entry, Formal, Library
from skeletrans.rules.python_java.spelling import function_shape, interface_of, java_type
from skeletrans.rules.python_java.support_selection import select_support
from skeletrans.rules.python_java.types import BOOL, NONE, OBJECT, STR, Type, substitute, union

LIBRARY = Library()
_LATTICE = Lattice(LIBRARY)
_PLAIN = {"truth": BOOL, "text": STR}


def entries(*tables: str) -> Iterator[Entry]:
    for name in tables or sorted(LIBRARY.tables):
        for overloads in LIBRARY.tables[name].members.values():
            yield from overloads
            yield from (replace(each, template=each.plain_template) for each in overloads if each.plain_template)


def formals_of(entry: Entry) -> list[Formal]:
    """With the receiver first, if there is one."""
    table = LIBRARY.tables[entry.owner]
    variables = tuple(Type("variable", (), name) for name in table.parameters)
    has_receiver = "@java" in table.settings and entry.modifier != "static"
    return [*([Formal("self", Type(entry.owner, variables))] if has_receiver else []), *entry.signature[0]]


def concrete(pattern: Type) -> Type:
    if pattern.name == "Literal":
        return NONE if pattern.ref is None else Type(type(pattern.ref).__name__)
    if pattern.name == "union":
        return union(map(concrete, pattern.args))
    return _PLAIN.get(pattern.name) or pattern.with_args(map(concrete, pattern.args))


def spelled(pattern: Type, bound: Mapping[str, Type], boxed: bool = False) -> str:
    found = substitute(pattern, bound)
    if found.present.name == "Callable":
        name, types = interface_of(*function_shape(found.present))
        return f"{name}<{', '.join(spelled(each, bound, True) for each in types)}>" if types else name
    return java_type(_LATTICE, concrete(found), boxed or pattern.name == "variable")


def parameter_type(formal: Formal, bound: Mapping[str, Type]) -> str:
    if formal.kind == "named":
        return spelled(Type("dict", (STR, formal.type)), bound)
    if formal.kind == "rest":
        return spelled(OBJECT if formal.type.name in _PLAIN else formal.type, bound, boxed=True) + "[]"
    return spelled(formal.type, bound)


def method(name: str, entry: Entry, bound: Mapping[str, Type]) -> str:
    """On one line. The result is boxed, so that a Java `int` does not pass for a `long`."""
    parameters = {each.name: parameter_type(each, bound) for each in formals_of(entry)}
    parts = {key: spelled(each, {}, True) for key, each in bound.items()} | {key: f"{key}_" for key in parameters}
    text = re.sub(r"\{(\w+)\}", lambda found: parts.get(found[1], found[0]), entry.template)
    declared = ", ".join(f"{java} {key}_" for key, java in parameters.items())
    result = entry.signature[1]
    if result == NONE:
        return f"static Object {name}({declared}) {{ {text}; return null; }}"
    boxed = "Integer" if result.name == "small" else spelled(result, bound, True)
    return f"static {boxed} {name}({declared}) {{ return {text}; }}"


def project(path: str, members: list[str]) -> dict[str, str]:
    """A class in the package `support`, with one member on each line from the second, and the support code it needs."""
    words = set(re.findall(r"\w+", " ".join(members)))
    imports = " ".join(f"import {origin}.{name};" for name, origin in LIBRARY.imports.items() if name in words)
    name = path.rpartition("/")[2].removesuffix(".java")
    text = "\n".join([f"package support; {imports} class {name} {{", *members, "}"])
    return {path: text} | select_support([text], "support")
