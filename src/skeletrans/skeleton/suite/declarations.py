"""The classes that a suite needs, and their text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from skeletrans.languages.java.targeting.pom import MAIN_FOLDER
from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR
from skeletrans.languages.java.targeting.syntax import LEXICON
from skeletrans.skeleton.suite.java_types import VOID, JavaType

ANYTHING = JavaType("R")  # The result of a method whose callers want different types.
EXCEPTION = JavaType("java.lang.RuntimeException")
DELEGATE, WRAP = "delegate", "wrap"  # The field that holds the rules' object, and the method that wraps one.

_LIBRARY_NAME = re.compile(rb"(?<![\w.])java(?:\.[a-z]\w*)+\.([A-Z]\w*)")
_INDENT = "    "


@dataclass(eq=False)
class Declaration:
    """A field, a method or a constructor."""

    owner: str
    name: str
    static: bool
    parameters: dict[str, JavaType] | None  # None for a field.
    result: JavaType = VOID
    throws: set[str] = field(default_factory=set)
    code: list[str] | None = None  # Its statements, or a field's value.
    access: str = "public"

    @property
    def is_function(self) -> bool:
        return self.parameters is not None or bool(self.code)


@dataclass(eq=False)
class Class:
    package: str
    names: tuple[str, ...]  # With those of the classes around it.
    is_interface: bool = False
    type_parameters: int = 0
    base: JavaType | None = None
    interfaces: set[str] = field(default_factory=set)
    members: list[Declaration] = field(default_factory=list)

    @property
    def key(self) -> str:
        return ".".join(filter(None, [self.package, *self.names]))

    @property
    def path(self) -> str:
        return MAIN_FOLDER + "/".join(filter(None, [*self.package.split("."), f"{self.names[0]}.java"]))


@dataclass
class File:
    text: str
    functions: list[Declaration]  # In the order of its outline's.


def print_files(classes: Mapping[str, Class], stubs: str = "") -> dict[str, File]:
    """By path. A function without code throws. `stubs` is the class that the stub of a field's value would need."""
    files = {}
    for top in sorted((each for each in classes.values() if len(each.names) == 1), key=lambda each: each.key):
        functions: list[Declaration] = []
        code, used = _with_short_names("\n".join(_class(top, classes, functions)), top.package, classes)
        used |= {stubs} if stubs and any(each.parameters is None for each in functions) else set()
        header = [f"package {top.package};"] if top.package else []
        header += ["\n".join(f"import {name};" for name in sorted(used))]
        files[top.path] = File("\n\n".join(filter(None, [*header, code])) + "\n", functions)
    return files


def _class(own: Class, classes: Mapping[str, Class], functions: list[Declaration]) -> Iterator[str]:
    kind = "interface" if own.is_interface else "static class" if len(own.names) > 1 else "class"
    variables = f"<{', '.join(f'T{n}' for n in range(own.type_parameters))}>" if own.type_parameters else ""
    base = f" extends {own.base}" if own.base and not own.is_interface else ""
    interfaces = f" implements {', '.join(sorted(own.interfaces))}" if own.interfaces and not own.is_interface else ""
    yield f"public {kind} {own.names[-1]}{variables}{base}{interfaces} {{"
    members = sorted(own.members, key=lambda each: (each.parameters is not None, each.name != CONSTRUCTOR))
    functions += (member for member in members if member.is_function)
    blocks = [list(_member(own, member)) for member in members]
    inner = (each for each in classes.values() if (each.package, each.names[:-1]) == (own.package, own.names))
    blocks += [list(_class(each, classes, functions)) for each in sorted(inner, key=lambda each: each.key)]
    for index, block in enumerate(blocks):
        yield from [""] if index and (len(block) > 1 or len(blocks[index - 1]) > 1) else []
        yield from (_INDENT + line if line else line for line in block)
    yield "}"


def _member(own: Class, member: Declaration) -> Iterator[str]:
    modifiers = f"{member.access} static" if member.static else "default" if own.is_interface else member.access
    if member.parameters is None:
        yield f"{modifiers} {member.result} {member.name}{f' = {member.code[0]}' if member.code else ''};"
        return
    result = f"<{ANYTHING}> {ANYTHING}" if member.result == ANYTHING else member.result
    name = own.names[-1] if member.name == CONSTRUCTOR else f"{result} {member.name}"
    parameters = ", ".join(f"{kind} {parameter}" for parameter, kind in member.parameters.items())
    throws = f" throws {', '.join(sorted(member.throws))}" if member.throws else ""
    yield f"{modifiers} {name}({parameters}){throws} {{"
    yield from (_INDENT + line for line in (["throw null;"] if member.code is None else member.code))
    yield "}"


def _with_short_names(code: str, package: str, classes: Mapping[str, Class]) -> tuple[str, set[str]]:
    """Also returns the imports that this needs."""
    neighbours = "|".join(each.names[0] for each in classes.values() if each.package == package)
    code = re.sub(rf"(?<![\w.]){re.escape(package)}\.(?=(?:{neighbours})\b)", "", code) if package else code
    source, own = code.encode(), {each.names[-1] for each in classes.values()}
    meanings: dict[bytes, bytes] = {}
    for found in reversed(list(_LIBRARY_NAME.finditer(LEXICON.bare(source)))):
        if found[1].decode() not in own and meanings.setdefault(found[1], found[0]) == found[0]:
            source = source[: found.start()] + found[1] + source[found.end() :]
    return source.decode(), {name.decode() for short, name in meanings.items() if name != b"java.lang." + short}
