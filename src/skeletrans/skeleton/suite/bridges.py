"""Gives each derived function a body that calls its match in the rules' translation."""

from collections.abc import Iterator

from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR
from skeletrans.skeleton.suite.conversions import Converter
from skeletrans.skeleton.suite.declarations import DELEGATE, EXCEPTION, WRAP, Class, Declaration
from skeletrans.skeleton.suite.java_types import ARRAY, BOOLEAN, INT, OBJECT, STRING, VOID, JavaType
from skeletrans.skeleton.suite.matching import Matcher
from skeletrans.skeleton.suite.mixed_values import MIXED, mixed_values
from skeletrans.skeleton.suite.ported import Ported, PortedMember

_REFRESH = "refreshFields"


def bridge(classes: dict[str, Class], ported: Ported) -> dict[Declaration, PortedMember]:
    """Fills in `code` where it can. Returns the match of each declaration that has one, bridged or not."""
    return _Bridges(classes, Matcher(ported, classes)).build()


class _Bridges:
    def __init__(self, classes: dict[str, Class], matcher: Matcher) -> None:
        self._classes, self._matcher = classes, matcher
        self._inward, self._outward = Converter(matcher, "inward").convert, Converter(matcher, "outward").convert
        by_depth = sorted(matcher.wrapped.items(), key=lambda pair: (-len(matcher.ported.lineage(pair[1])), pair))
        self._wrapped = dict(by_depth)  # A subclass comes before its base.
        self._matches: dict[Declaration, PortedMember] = {}

    def build(self) -> dict[Declaration, PortedMember]:
        plumbing = {}
        for own in self._classes.values():
            fields = [each for each in own.members if each.parameters is None and not each.static]
            copies = [f"{each.name} = {value};" for each in fields if (value := self._value(each))]
            after = [f"{_REFRESH}();"] if copies else []
            for member in (each for each in own.members if each not in fields and each.code is None):
                if member.parameters is None:
                    member.code = [value] if (value := self._value(member)) else None
                else:
                    member.code = self._body(member, [] if member.static else after)
            plumbing[own] = list(self._plumbing(own, copies)) if own.key in self._matcher.wrapped else []
        for own, members in plumbing.items():
            own.members += members
        for package in {own.package for own in plumbing for each in own.members if MIXED in "".join(each.code or ())}:
            seen = {own: other for own, other in self._wrapped.items() if self._classes[own].package or not package}
            mixed = mixed_values(package, seen)
            self._classes[mixed.key] = mixed
        return self._matches

    def _calls(self, member: Declaration) -> Iterator[tuple[str, PortedMember]]:
        """The matches that can take its arguments. Whichever is taken last is recorded."""
        candidates = self._matcher.candidates(member)
        given = list((member.parameters or {}).items())
        order = {each.name: index for index, each in reversed(list(enumerate(candidates)))}
        calls = [(call, each) for each in candidates if (call := self._call(each, given))]
        for call, match in sorted(calls, key=lambda found: (order[found[1].name], found[1].spreads)):
            self._matches[member] = match
            yield call, match
        if candidates:
            self._matches[member] = candidates[0]

    def _call(self, match: PortedMember, given: list[tuple[str, JavaType]]) -> str | None:
        wanted = list((match.parameters or {}).values())
        fixed, rest = len(wanted) - 1, wanted[-1] if match.spreads and wanted else None
        if rest and len(given) >= fixed:
            wanted[-1:] = (rest.args or [OBJECT]) * (len(given) - fixed)
        if len(wanted) != len(given):
            return None
        converted = (self._inward(name, old, new) for (name, old), new in zip(given, wanted, strict=True))
        if len(arguments := list(filter(None, converted))) < len(given):
            return None
        if rest and rest.name != ARRAY:
            arguments[fixed:] = [f"{rest.name}.of({', '.join(arguments[fixed:])})"]
        listed = "" if match.parameters is None else f"({', '.join(arguments)})"
        if match.name == CONSTRUCTOR:
            return f"new {match.owner}{listed}"
        return f"{match.owner if match.static else DELEGATE}.{match.name}{listed}"

    def _value(self, member: Declaration) -> str | None:
        values = (self._outward(call, match.result, member.result) for call, match in self._calls(member))
        return next(filter(None, values), None)

    def _body(self, member: Declaration, after: list[str]) -> list[str] | None:
        for call, match in self._calls(member):
            if member.name == CONSTRUCTOR:
                return self._translating_exceptions([f"{DELEGATE} = {call};", *after])
            if member.result == VOID:
                return self._translating_exceptions([f"{call};", *after])
            name = "result" if "result" not in (member.parameters or ()) else "returned"
            if match.result != VOID and (value := self._outward(name, match.result, member.result)):
                is_direct = value == name and not after
                lines = [f"return {call};"] if is_direct else [f"var {name} = {call};", *after, f"return {value};"]
                return self._translating_exceptions(lines)
        return None

    def _translating_exceptions(self, lines: list[str]) -> list[str]:
        """The tests expect their own exception classes."""
        handlers = [
            line
            for key, other in self._wrapped.items()
            if self._classes[key].base == EXCEPTION
            for line in (f"}} catch ({other} thrown) {{", f"    throw {key}.{WRAP}(thrown);")
        ]
        return ["try {", *(f"    {line}" for line in lines), *handlers, "}"] if handlers else lines

    def _plumbing(self, own: Class, copies: list[str]) -> Iterator[Declaration]:
        """An instance holds the rules' object, and is printed and compared as that is."""
        key, inner = own.key, {DELEGATE: JavaType(self._matcher.wrapped[own.key])}
        first = [f"super({DELEGATE}.getMessage(), {DELEGATE});"] if own.base == EXCEPTION else []
        refresh = [f"{_REFRESH}();"] if copies else []
        yield Declaration(key, DELEGATE, False, None, inner[DELEGATE])
        yield Declaration(
            key, CONSTRUCTOR, False, inner, code=[*first, f"this.{DELEGATE} = {DELEGATE};", *refresh], access="private"
        )
        yield Declaration(
            key, WRAP, True, inner, JavaType(key), code=[f"return {DELEGATE} == null ? null : new {key}({DELEGATE});"]
        )
        if copies:
            yield Declaration(key, _REFRESH, False, {}, code=copies, access="private")
        if own.base != EXCEPTION:
            same = f"return other instanceof {key} that && {DELEGATE}.equals(that.{DELEGATE});"
            yield Declaration(key, "equals", False, {"other": OBJECT}, BOOLEAN, code=[same])
            yield Declaration(key, "hashCode", False, {}, INT, code=[f"return {DELEGATE}.hashCode();"])
            yield Declaration(key, "toString", False, {}, STRING, code=[f"return {DELEGATE}.toString();"])
