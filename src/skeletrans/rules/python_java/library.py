"""The mapping tables: how Python's built-ins and libraries read in Java."""

import ast
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import msgspec

from skeletrans.core.errors import SkeletransError
from skeletrans.rules.python_java.type_syntax import read_type
from skeletrans.rules.python_java.types import NEVER, NONE, Type, substitute

_BUILT_IN = Path(__file__).parent / "mappings"
_KEY = re.compile(r"(?:(store|static|set) )?(\w+)([(:].*)", re.DOTALL)


@dataclass(frozen=True)
class Formal:
    name: str
    type: Type
    default: ast.expr | None = None
    kind: str = "positional"  # Or `keyword`, `rest` for *values, or `named` for **values.


@dataclass(eq=False)
class Entry:
    """One overload of a function, or an attribute."""

    owner: str
    name: str
    modifier: str
    declaration: str
    template: str
    plain_template: str = ""  # For a dict or set whose keys Java compares as Python does.

    @property
    def is_attribute(self) -> bool:
        return self.declaration.startswith(":")

    @cached_property
    def signature(self) -> tuple[list[Formal], Type]:
        if self.is_attribute:
            found = pattern(ast.parse(self.declaration[1:].strip(), mode="eval").body)
            return ([Formal("value", found)], NONE) if self.modifier == "set" else ([], found)
        function = ast.parse(f"def f{self.declaration}: pass").body[0]
        assert isinstance(function, ast.FunctionDef)
        formals = [
            Formal(node.arg, pattern(node.annotation) if node.annotation else Type("object"), default, kind)
            for node, default, kind in parameters_of(function.args)
        ]
        return formals, pattern(function.returns) if function.returns else NONE


@dataclass
class Table:
    settings: dict[str, str] = field(default_factory=dict)
    members: dict[str, list[Entry]] = field(default_factory=lambda: defaultdict(list))

    @cached_property
    def parameters(self) -> list[str]:
        return re.findall(r"\w+", self.settings.get("@parameters", ""))

    @cached_property
    def base(self) -> Type | None:
        text = self.settings.get("@base")
        return pattern(ast.parse(text, mode="eval").body) if text and text != "object" else None


class Library:
    """The user's tables come first, so their overloads win."""

    def __init__(self, extra: Iterable[Path] = ()) -> None:
        self.tables: dict[str, Table] = {}
        self.imports: dict[str, str] = {}
        self._aliases: dict[str, str] = {}
        for path in extra:
            self._add(_read(path))
        for path in sorted(_BUILT_IN.glob("*.toml")):
            self._add(_read_built_in(path))

    def _add(self, tables: dict[str, dict[str, str]]) -> None:
        self.imports = tables.get("imports", {}) | self.imports
        self._aliases = tables.get("aliases", {}) | self._aliases
        for name in tables.keys() - {"imports", "aliases"}:
            table = self.tables.setdefault(name, Table())
            for key, value in tables[name].items():
                if found := _KEY.fullmatch(key):
                    plain, _, general = value.rpartition(" ;; ")
                    table.members[found[2]].append(Entry(name, found[2], found[1] or "", found[3], general, plain))
                else:
                    table.settings.setdefault(key, value)

    def canonical(self, name: str) -> str:
        name = name.removeprefix("builtins.")
        return self._aliases.get(name, name).removeprefix("builtins.")

    def setting(self, name: str, key: str) -> str:
        return self.tables[name].settings.get(key, "") if name in self.tables else ""

    def class_named(self, name: str) -> Type | None:
        """With a hole for each type argument."""
        if name == "type":
            return Type(name, (NEVER,))
        if name in ("int", "float", "bool", "str", "object") or self.setting(name, "@java"):
            return Type(name, (NEVER,) * len(self.tables.get(name, Table()).parameters))
        return None

    def entries(self, table: str, name: str) -> list[Entry]:
        return self.tables[table].members.get(name, []) if table in self.tables else []

    def variables_of(self, found: Type) -> dict[str, Type]:
        return dict(zip(self.tables.get(found.name, Table()).parameters, found.args, strict=False))

    def ancestors(self, found: Type) -> Iterator[Type]:
        """From itself upwards, without `object`."""
        yield found
        if (table := self.tables.get(found.name)) and table.base:
            yield from self.ancestors(substitute(table.base, self.variables_of(found)))

    def descendants(self, name: str) -> list[str]:
        return sorted(each for each in self.tables if any(up.name == name for up in self.ancestors(Type(each))))


def parameters_of(node: ast.arguments) -> Iterator[tuple[ast.arg, ast.expr | None, str]]:
    """Each with its default and its kind."""
    positional = [*node.posonlyargs, *node.args]
    defaults = [*[None] * (len(positional) - len(node.defaults)), *node.defaults]
    yield from ((each, default, "positional") for each, default in zip(positional, defaults, strict=True))
    if node.vararg:
        yield node.vararg, None, "rest"
    yield from ((each, default, "keyword") for each, default in zip(node.kwonlyargs, node.kw_defaults, strict=True))
    if node.kwarg:
        yield node.kwarg, None, "named"


def pattern(node: ast.expr) -> Type:
    def named(node: ast.expr) -> Type:
        name = ast.unparse(node)
        return Type("variable", (), name) if len(name) == 1 else Type(name)

    return read_type(node, named)


@cache
def _read_built_in(path: Path) -> dict[str, dict[str, str]]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _read(path: Path) -> dict[str, dict[str, str]]:
    try:
        tables = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), dict[str, dict[str, str]])
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise SkeletransError(f"Cannot read the mappings in {path}: {error}") from error
    for name in sorted(tables.keys() - {"imports", "aliases"}):
        for key in tables[name]:
            if not key.startswith("@") and not _is_signature(key):
                raise SkeletransError(f"Cannot read the mappings in {path}: in [{name}], {key!r} is no signature.")
    return tables


def _is_signature(key: str) -> bool:
    found = _KEY.fullmatch(key)
    try:
        return bool(found and Entry("", found[2], "", found[3], "").signature)
    except SyntaxError:
        return False
