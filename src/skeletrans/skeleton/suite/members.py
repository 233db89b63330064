"""Declares the members that the tests use: their overloads, their parameters and their results."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR
from skeletrans.skeleton.suite.classes import Classes
from skeletrans.skeleton.suite.declarations import ANYTHING, Declaration
from skeletrans.skeleton.suite.java_types import ARRAY, DOUBLE, OBJECT, UNKNOWN, VOID, WIDTHS, JavaType, common
from skeletrans.skeleton.suite.matching import Matcher
from skeletrans.skeleton.suite.ported import Ported
from skeletrans.skeleton.suite.uses import Place, TestFile, Use, member_use

AUTO_CLOSEABLE = "java.lang.AutoCloseable"


@dataclass
class Lessons:
    """What javac's errors have shown about one use."""

    result: JavaType | None = None
    throws: set[str] = field(default_factory=set)
    cannot_throw: set[str] = field(default_factory=set)
    unlike_source: bool = False  # The result that the source suggests does not fit.


@dataclass
class Members:
    classes: Classes
    ported: Ported
    files: Mapping[str, TestFile]
    uses: Sequence[Use]
    lessons: Mapping[Place, Lessons]
    nameable: Callable[[JavaType, str], JavaType]  # A type as the main code of a package can name it.

    def declare(self) -> dict[Place, Declaration]:
        """Replaces the members of every class. Returns the one behind each use."""
        for use in self.uses:
            package = self.classes[use.owner].package
            use.arguments = use.arguments and [self.nameable(each, package) for each in use.arguments]
        overloads, declared = _overloads(self.uses), dict[Place, Declaration]()
        for own in self.classes.values():
            own.members = []
        for _, uses in overloads:
            first, own = uses[0], self.classes[uses[0].owner]
            is_static, is_field = any(use.static for use in uses), first.arguments is None
            member = Declaration(own.key, first.name, is_static, None if is_field else {})
            member.access = "protected" if any(use.is_protected for use in uses) else member.access
            declared |= dict.fromkeys((use.place for use in uses), member)
            own.members += [] if own.is_interface and first.name == CONSTRUCTOR else [member]
        matcher = Matcher(self.ported, self.classes)
        for types, uses in overloads:
            self._complete(declared[uses[0].place], types, uses, matcher)
        for own in self.classes.values():
            if own.base and own.base.name in self.classes:
                _require(
                    self.classes[own.base.name].members, Declaration(own.base.name, CONSTRUCTOR, False, {}, code=[])
                )
            if AUTO_CLOSEABLE in own.interfaces:
                _require(own.members, Declaration(own.key, "close", False, {}))
        return declared

    def _complete(self, member: Declaration, types: list[JavaType], uses: list[Use], matcher: Matcher) -> None:
        lessons = [self.lessons[use.place] for use in uses if use.place in self.lessons]
        model = next((each for each in matcher.candidates(member) if len(each.parameters or ()) == len(types)), None)
        suggested = list(model.parameters.items()) if model and model.parameters else [("", UNKNOWN)] * len(types)
        for index, (found, (name, like)) in enumerate(zip(types, suggested, strict=True)):
            assert member.parameters is not None
            name = name or next((use.labels[index] for use in uses if use.labels[index]), "value")
            while name in member.parameters or name in self.ported.roots:
                name += str(index + 1)
            member.parameters[name] = _filled(found, matcher.outward(like))
        member.throws = {name for each in lessons for name in each.throws}
        member.throws -= {name for each in lessons for name in each.cannot_throw}
        if member.name != CONSTRUCTOR:
            trusted = model and not any(each.unlike_source for each in lessons)
            like = matcher.outward(model.result) if model and trusted else UNKNOWN
            result = self._result(member, uses, [each.result for each in lessons if each.result], like)
            member.result = result if result == ANYTHING else self.nameable(result, self.classes[member.owner].package)

    def _result(self, member: Declaration, uses: list[Use], required: list[JavaType], like: JavaType) -> JavaType:
        if declared := next((use.declared for use in uses if use.declared), None):
            return declared
        if required:
            if all(each.unboxed.name in WIDTHS for each in required):
                return min(required, key=lambda each: WIDTHS.index(each.unboxed.name))
            is_one = len(set(required)) == 1 or member.parameters is None
            return required[0] if is_one else ANYTHING
        used = [use for use in uses if not use.is_discarded]
        expected = [found for use in used if (found := self.files[use.path].expected(use.node))]
        if expected and all(each.unboxed.name in WIDTHS for each in expected):
            numbers = [*expected, *([like] if like == DOUBLE else [])]
            return max(numbers, key=lambda each: (WIDTHS.index(each.unboxed.name), not each.is_primitive))
        if expected:
            return _filled(max(expected, key=_detail), like)
        if not used and member.parameters is not None:
            return VOID
        guesses = [found for use in used if (found := self.files[use.path].guessed(use.node))]
        if like.simple_name == "List" and like.args and any(each.name == ARRAY for each in guesses):
            return JavaType(ARRAY, (like.args[0].unboxed,))
        if like not in (UNKNOWN, OBJECT, VOID):
            return like
        if UNKNOWN in guesses:
            return self._class_for(member, used)
        return max(guesses, key=lambda each: (each.simple_name == "Map", _detail(each)), default=OBJECT)

    def _class_for(self, member: Declaration, used: list[Use]) -> JavaType:
        """For a result whose members are used: a class that has one of them, or else a new one."""
        chained = {use.node.parent for use in used if use.node.parent}
        names = {member_use(node)[1] for node in chained}
        owners = (use.owner for use in self.uses if use.name in names and not use.static and use.node not in chained)
        own, name = self.classes[member.owner], member.name.removeprefix("get") or "Value"
        made = (own.names[0], f"{name[0].upper()}{name[1:]}Result")
        return JavaType(next(owners, "") or self.classes.declare(own.package, made).key)


def _require(members: list[Declaration], needed: Declaration) -> None:
    if not any((each.name, each.parameters) == (needed.name, needed.parameters) for each in members):
        members.append(needed)


def _detail(found: JavaType) -> int:
    return sum(part not in (OBJECT, UNKNOWN) for part in found.walk())


def _overloads(uses: Iterable[Use]) -> list[tuple[list[JavaType], list[Use]]]:
    """Uses that one declaration can serve, with the types of its parameters."""
    groups: defaultdict[tuple[str, str, int], list[tuple[list[JavaType], list[Use]]]] = defaultdict(list)
    for use in sorted(uses, key=lambda use: (use.arguments or []).count(UNKNOWN)):
        given = use.arguments or []
        alike = groups[use.owner, use.name, -1 if use.arguments is None else len(given)]
        for types, served in alike:
            if len(shared := list(filter(None, map(common, types, given)))) == len(given):
                types[:] = shared
                served.append(use)
                break
        else:
            alike.append((list(given), [use]))
    return [group for key in sorted(groups) for group in groups[key]]


def _filled(found: JavaType, like: JavaType) -> JavaType:
    """What the tests leave open is taken from the source."""
    if found == UNKNOWN:
        return OBJECT if like == UNKNOWN else like.boxed
    models = like.args if len(like.args) == len(found.args) else [UNKNOWN] * len(found.args)
    return JavaType(found.name, tuple(map(_filled, found.args, models)))
