"""Pairs the members of a base with those of a donor, and finds what the donor's functions need."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from skeletrans.languages.targeting.outline import Function, Member, Outline, Scope
from skeletrans.languages.targeting.syntax import child, text_of


@dataclass(frozen=True)
class Offer:
    """A function as the donor has it."""

    path: str
    function: Function


@dataclass(frozen=True)
class Addition:
    """A member or type that only the donor has, or a second definition of a function."""

    path: str
    member: Member
    home: tuple[str, Scope] | None  # Its place in the base, which a type from a new file lacks.


class Pairing:
    """Both sides map paths to outlines. A member is found in whichever file declares it."""

    def __init__(self, base: Mapping[str, Outline], donor: Mapping[str, Outline]) -> None:
        self.base = base
        self.donor = donor
        self._words = next((file.lexicon.words for file in donor.values()), lambda code: set[str]())
        self.base_members = {member.key: (path, member) for path in base for member in base[path].members}
        self.donor_members: dict[str, tuple[str, Member]] = {}
        self.offers: dict[str, Offer] = {}
        self.additions: list[Addition] = []
        self._homes = {scope.key: (path, scope) for path in base for scope in base[path].scopes if scope.type}
        self._by_name: defaultdict[str, list[Addition]] = defaultdict(list)
        self._duplicates: defaultdict[str, list[Addition]] = defaultdict(list)
        self._direct_needs: dict[Addition, list[Addition]] = {}
        for path in sorted(donor, key=lambda path: (path not in base, path)):
            for scope in donor[path].scopes:
                if not scope.type:
                    self._pair(path, scope)
        for using in (using for file in donor.values() for using in file.usings):
            for addition in self.added_types_in(using.text or b""):
                alias = child(using, "=") and text_of(using.child_by_field_name("name"))
                for name in {alias} if alias else {member.name for member in addition.member.walk()}:
                    self._by_name[name].append(addition)

    def added_types_in(self, using: bytes) -> list[Addition]:
        """The additions that an alias or a static import cannot do without."""
        names = self._words(using.rpartition(b"=")[2]) if b"=" in using or "static" in self._words(using) else set()
        return [each for each in self.additions if each.member.is_type and each.member.name in names]

    def needs(self, key: str) -> list[Addition]:
        """The additions that an offered function uses, directly or through one another."""
        if not self.additions:
            return []
        offer = self.offers[key]
        code = self.donor[offer.path].slice(offer.function.body)
        return self.closure([*self._duplicates[key], *self._named_in(code, offer.function.member)])

    def closure(self, additions: Iterable[Addition]) -> list[Addition]:
        found = dict.fromkeys(additions)
        pending = list(found)
        while pending:
            addition = pending.pop()
            if addition not in self._direct_needs:
                code = self.donor[addition.path].slice(addition.member.extent)
                self._direct_needs[addition] = self._named_in(code, addition.member)
            fresh = [needed for needed in self._direct_needs[addition] if needed not in found]
            found.update(dict.fromkeys(fresh))
            pending += fresh
        return list(found)

    def _pair(self, path: str, scope: Scope) -> None:
        for member in scope.members:
            if member.key not in self.base_members:
                addition = self._add(path, member)
                for name in member.names:
                    self._by_name[name].append(addition)
                continue
            self.donor_members.setdefault(member.key, (path, member))
            if repeated := [function.key for function in member.functions if function.key in self.offers]:
                addition = self._add(path, member)
                for key in repeated:
                    self._duplicates[key].append(addition)
            else:
                self.offers.update((function.key, Offer(path, function)) for function in member.functions)
            if member.inner:
                self._pair(path, member.inner)

    def _add(self, path: str, member: Member) -> Addition:
        scopes = self.base[path].scopes if path in self.base else []
        home = next(((path, scope) for scope in scopes if scope.key == member.scope.key), None)
        self.additions.append(Addition(path, member, home or self._homes.get(member.scope.key)))
        return self.additions[-1]

    def _named_in(self, code: bytes, user: Member) -> list[Addition]:
        names = self._words(code)
        if user.scope.type and user.node.type == "constructor_declaration":
            names.add(user.scope.type.name)  # `this(...)` calls a constructor without naming it.
        named = (addition for name in sorted(names & self._by_name.keys()) for addition in self._by_name[name])
        return list(dict.fromkeys(addition for addition in named if _can_see(user, addition.member)))


def _can_see(user: Member, member: Member) -> bool:
    return not member.is_private or f"{user.scope.key}.".startswith(f"{member.scope.key}.")
