"""A translation at one moment, and a change to it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from skeletrans.agent.dialects.base import Dialect
from skeletrans.agent.support import SupportCode
from skeletrans.core.units import PortedUnit
from skeletrans.languages.targeting.language import Language
from skeletrans.languages.targeting.outline import Function, Member, Outline


@dataclass(frozen=True)
class Problem:
    """Why some of an answer was not kept."""

    subject: str  # A function's key, or a test's id.
    message: str
    excerpt: str = ""


@dataclass(eq=False)
class Change:
    """New texts of some files, which were made from one snapshot."""

    task: str
    code: dict[str, str] = field(default_factory=dict)
    frozen: dict[str, str] = field(default_factory=dict)
    units: dict[str, PortedUnit] = field(default_factory=dict)
    keys: dict[str, set[str]] = field(default_factory=dict)  # By path, the functions that it wrote.
    amended: set[str] = field(default_factory=set)  # The paths whose declarations it changed.
    support: set[str] = field(default_factory=set)  # Those of its texts that need more support code.

    @property
    def written(self) -> set[str]:
        return {key for keys in self.keys.values() for key in keys}


@dataclass(frozen=True)
class Snapshot:
    dialect: Dialect
    code: Mapping[str, str]
    frozen: Mapping[str, str]  # The skeleton, whose declarations and tests are the ones that get scored.
    units: Mapping[str, PortedUnit]
    support: SupportCode = field(default_factory=SupportCode)

    @property
    def language(self) -> Language:
        return self.dialect.language

    def outline(self, path: str) -> Outline:
        return self.language.parsed(self.code[path])

    @cached_property
    def types(self) -> dict[str, list[tuple[str, Member]]]:
        """By simple name."""
        found = defaultdict(list)
        for path in sorted(self.code):
            for member in self.outline(path).members:
                if member.is_type:
                    found[member.name].append((path, member))
        return dict(found)

    @cached_property
    def owners(self) -> dict[str, list[PortedUnit]]:
        """By function key."""
        found = defaultdict(list)
        for unit in self.units.values():
            for key in unit.fragments:
                found[key].append(unit)
        return dict(found)

    def functions(self, path: str) -> dict[str, Function]:
        return {function.key: function for function in self.outline(path).functions} if path in self.code else {}

    def frozen_members(self, path: str) -> dict[str, Member]:
        return {member.key: member for member in self.language.parsed(self.frozen.get(path, "")).members}

    def with_changes(self, changes: list[Change]) -> tuple["Snapshot", list[Change]]:
        """Also returns those that were left out because an earlier one changed the same thing."""
        code, frozen, units = dict(self.code), dict(self.frozen), dict(self.units)
        written: set[str] = set()
        amended: set[str] = set()
        overtaken = []
        for change in changes:
            keys = change.written
            moved = {path for path in change.amended if code.get(path) != self.code.get(path)}
            if moved or not written.isdisjoint(keys) or not amended.isdisjoint(change.code):
                overtaken.append(change)
                continue
            written |= keys
            amended |= change.amended
            units |= change.units
            for texts, before, after in ((code, self.code, change.code), (frozen, self.frozen, change.frozen)):
                for path, text in after.items():
                    untouched = texts.get(path) == before.get(path)
                    texts[path] = (
                        text if untouched else self.language.graft(texts[path], text, change.keys.get(path, ()))
                    )
        users = {text for change in changes if change not in overtaken for text in change.support}
        grown = self.support.grown(code, frozen, users)
        return Snapshot(self.dialect, code | grown, frozen | grown, units, self.support), overtaken
