"""Matches derived declarations to the rules' by their names, across naming conventions."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher

from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR
from skeletrans.skeleton.suite.declarations import Class, Declaration
from skeletrans.skeleton.suite.java_types import BYTES, UNKNOWN, JavaType, list_of
from skeletrans.skeleton.suite.ported import Ported, PortedClass, PortedMember

_SIMILAR = 0.7
# What Java's authors call Python's operators and protocols.
_SYNONYMS = {
    other: names[0]
    for names in (
        ("add", "plus"),
        ("sub", "subtract", "minus"),
        ("mul", "multiply", "times"),
        ("div", "divide", "dividedby", "truediv"),
        ("neg", "negate", "negated"),
        ("len", "size", "length"),
        ("get", "item", "itemat"),
    )
    for other in names
}


class Matcher:
    def __init__(self, ported: Ported, classes: Mapping[str, Class]) -> None:
        self.ported = ported
        self._classes = classes
        self.wrapped: dict[str, str] = {}  # By derived class, the rules' class whose instances its own stand for.
        scored = (
            (self._fit(own, other), own.key, other.key)
            for own in classes.values()
            for other in ported.classes.values()
            if other.has_instances and (own.base or not own.members or any(not each.static for each in own.members))
        )
        for fit, own, other in sorted(scored, reverse=True):
            if fit >= _SIMILAR and own not in self.wrapped and other not in self.wrapped.values():
                self.wrapped[own] = other
        self.wrappers = {other: own for own, other in self.wrapped.items()}

    def candidates(self, member: Declaration) -> list[PortedMember]:
        """The likeliest first."""
        wrapped, simple = self.wrapped.get(member.owner), self._classes[member.owner].names[-1]
        own = self.ported.members(wrapped) if wrapped else []
        if member.name == CONSTRUCTOR:
            return [each for each in own if each.name == CONSTRUCTOR]
        others = (each for holder in self.ported.classes.values() for each in holder.members if each.static)
        pool = dict.fromkeys([*(each for each in own if each.static or not member.static), *others])
        # A name that only resembles another is no match for one that the tests use too.
        taken = {_folded(each.name) for each in self._classes[member.owner].members} - {_folded(member.name)}
        ranked = [
            (score, each in own, _similarity(simple, each.owner.rpartition(".")[2]), each)
            for each in pool
            if each.name != CONSTRUCTOR and _folded(each.name) not in taken
            if (score := _similarity(member.name, each.name)) >= (_SIMILAR if member.static or each in own else 1)
        ]
        return [each for *_, each in sorted(ranked, key=lambda entry: entry[:3], reverse=True)]

    def outward(self, found: JavaType) -> JavaType:
        """The type by which the tests would know one of the rules'. UNKNOWN if they cannot."""

        def known(part: JavaType) -> JavaType:
            if part.name in self.wrappers:
                return JavaType(self.wrappers[part.name])
            if self.ported.is_support(part) and part.simple_name in ("Bytes", "ByteArray"):
                return BYTES
            if self.ported.is_support(part) and part.simple_name in ("Tuple", "Pair", "Triple"):
                return list_of(part.args[0] if len(set(part.args)) == 1 else UNKNOWN)
            return UNKNOWN if part.name.partition(".")[0] in self.ported.roots else part

        return found.mapped(known)

    def _fit(self, own: Class, other: PortedClass) -> float:
        """By name, or failing that by having most of the same members."""
        names = {_folded(each.name) for each in own.members if not each.static and each.name != CONSTRUCTOR}
        shared = len(names & {_folded(each.name) for each in self.ported.members(other.key)}) / max(len(names), 1)
        by_name = _similarity(own.names[-1], other.key.rpartition(".")[2])
        return max(by_name + shared, _SIMILAR) if by_name >= _SIMILAR or shared > 0.5 else 0


def _folded(name: str) -> str:
    plain = re.sub(r"^(?:get|is)(?=[A-Z])|(?<=.)(?:Exception|Error)$", "", name).replace("_", "").casefold()
    return _SYNONYMS.get(plain, plain)


def _similarity(one: str, other: str) -> float:
    one, other = _folded(one), _folded(other)
    if one.startswith("set") != other.startswith("set"):
        return 0
    return SequenceMatcher(None, one, other).ratio()
