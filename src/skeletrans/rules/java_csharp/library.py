"""The mapping tables: how library types and members read in C#."""

import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.spelling import pascal
from skeletrans.rules.java_csharp.support_files import support_types

_BUILT_IN = Path(__file__).parent / "mappings"
THROWABLE = "java.lang.Throwable"


class MemberMapping(Struct, forbid_unknown_fields=True):
    value: str = ""
    statement: str = ""
    exact: str = ""
    literal: str = ""
    text: str = ""
    base: str = ""
    nullable: bool = False
    decline: str = ""


class TypeMapping(Struct, forbid_unknown_fields=True):
    to: str = ""
    new: str = ""
    extend: str | None = None
    test: str = ""
    class_literal: str = field(default="", name="class")
    view: str = ""
    cast: str = ""
    from_lambda: str = field(default="", name="lambda")
    from_subtype: dict[str, str] = field(default_factory=dict, name="from")
    delegate: bool = False
    structural: bool = False
    same_members: bool = False
    members: dict[str, str | MemberMapping] = {}
    overrides: dict[str, str] = {}

    @property
    def instantiated(self) -> str:
        return self.new or self.to

    @property
    def base(self) -> str:
        return "" if self.delegate else self.instantiated if self.extend is None else self.extend


UNMAPPED = TypeMapping()


class Found(Struct):
    """A member's templates, and the class whose type variables they may name."""

    mapping: MemberMapping
    owner: Symbol


@cache
def _read_built_in(path: Path) -> dict[str, Any]:
    return _read(path)


def _read(path: Path) -> dict[str, Any]:
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        for name, table in tables.items():
            msgspec.convert(table, dict[str, list[str]] if name == "namespaces" else TypeMapping)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise SkeletransError(f"Cannot read the mappings in {path}: {error}") from error
    return tables


def member_keys(member: Symbol) -> list[str]:
    if member.is_field:
        return [f".{member.name}"]
    simple = ",".join(name.rpartition(".")[2] for name in member.erased_parameters)
    return [f"{member.name}({simple})", f"{member.name}/{len(member.erased_parameters)}", member.name]


def describe(member: Symbol) -> str:
    return f"{member.owner.qualified}.{member_keys(member)[0].lstrip('.')}"


class Library:
    def __init__(self, extra: Iterable[Path] = ()) -> None:
        merged: dict[str, dict[str, Any]] = {}
        self.namespace_of: dict[str, str] = {}
        for tables in [*map(_read_built_in, sorted(_BUILT_IN.glob("*.toml"))), *map(_read, extra)]:
            for name, table in tables.items():
                if name == "namespaces":
                    self.namespace_of |= {type_: space for space, types in table.items() for type_ in types}
                    continue
                entry = merged.setdefault(name, {})
                for key, value in table.items():
                    entry[key] = {**entry.get(key, {}), **value} if isinstance(value, dict) else value
        self._types = msgspec.convert(merged, dict[str, TypeMapping])
        self._members: dict[tuple[Symbol, Symbol], Found | None] = {}

    def __getitem__(self, symbol: Symbol) -> TypeMapping:
        return UNMAPPED if symbol.declared else self._types.get(symbol.qualified, UNMAPPED)

    def member(self, member: Symbol, receiver: Type | None = None) -> Found | None:
        start = receiver.upper.symbol if receiver and member.owner in receiver.upper.symbol.ancestors else member.owner
        if (member, start) not in self._members:
            self._members[member, start] = self._find(member, start)
        return self._members[member, start]

    def _find(self, member: Symbol, start: Symbol) -> Found | None:
        keys = member_keys(member)
        if member.kind == "constructor" and member.owner.type.inherits(THROWABLE):
            # A cause of a narrower type is still a cause.
            causes = (
                "Throwable" if type_.inherits(THROWABLE) else type_.symbol.name for type_ in member.type.arguments
            )
            keys.insert(1, f"<init>({','.join(causes)})")
        for owner in self._searched(member, start):
            table = self[owner]
            entry = next((table.members[key] for key in keys if key in table.members), None)
            if entry is not None:
                return Found(MemberMapping(entry) if isinstance(entry, str) else entry, owner)
            if table.same_members and (template := self._same_member(member, owner)):
                return Found(MemberMapping(template), owner)
        return None

    def _searched(self, member: Symbol, start: Symbol) -> Iterator[Symbol]:
        if member.kind == "constructor":
            yield member.owner
            yield from (above for above in member.owner.ancestors if above.qualified == THROWABLE)
        elif member.static:
            yield member.owner
        else:
            # An unmapped class's own members must not fall through to an unrelated one of the same name.
            declaring = {member.owner, *(overridden.owner for overridden in member.overrides)}
            yield from (above for above in start.ancestors if not declaring.isdisjoint(above.ancestors))

    def _same_member(self, member: Symbol, owner: Symbol) -> str:
        table = self[owner]
        if member.kind == "constructor":
            return "new {new}({args})"
        name = pascal(member.name)
        classes = [self[above].instantiated.partition("<")[0] for above in owner.ancestors if self[above].same_members]
        classes.append(table.to.partition("<")[0])
        if not any(name in file.words for type_ in classes if (file := support_types().get(type_))):
            return ""
        holder = table.to.partition("<")[0] if member.static else "{this}"
        if member.is_field:
            return f"{holder}.{name}"
        return f"{holder}.{name}({{args}})"

    def override_name(self, method: Symbol) -> str | None:
        """The name of an override of this method. None if that has no mapping, and empty if C# never calls it."""
        for owner in dict.fromkeys([method.owner, *(overridden.owner for overridden in method.overrides)]):
            table = self[owner]
            name = next((table.overrides[key] for key in member_keys(method) if key in table.overrides), None)
            if name is not None:
                return name
        table = self[method.owner]
        if method.owner.is_interface:
            return pascal(method.name)
        return ("protected " * ("protected" in method.modifiers)) + pascal(method.name) if table.same_members else None
