"""Amends the skeleton with what a translation needs in every test.

Some things act without being named, so no function's text can bring them along: a using, a constant's
value, an override, a static constructor, an initializer on a field that had none. Each is put into the
skeleton with hollow bodies, if the skeleton and its tests still compile. Its functions are then scored
like any other.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from skeletrans.languages.csharp.scoring.blame import Text
from skeletrans.languages.csharp.scoring.bodies import hollow
from skeletrans.languages.csharp.signatures import modifiers
from skeletrans.languages.csharp.stubs import is_stub
from skeletrans.languages.csharp.syntax import without_comments
from skeletrans.languages.targeting.edits import Edit, apply, insertions, member_text, outermost, using_edits
from skeletrans.languages.targeting.outline import Member, Outline
from skeletrans.languages.targeting.pairing import Addition, Pairing
from skeletrans.languages.targeting.syntax import child

GENERATED = "Generated.cs/"  # No real file has this name. It holds the global usings.


@dataclass(frozen=True, eq=False)
class Amendment:
    description: str
    path: str
    edit: Edit


def amendments(pairing: Pairing) -> list[Amendment]:
    usings = [each for each in added_usings(pairing) if not pairing.added_types_in(each.edit.text)]
    return [*_namespaces(pairing), *usings, *_reshaped_members(pairing), *_unnamed_additions(pairing)]


def edits_by_path(chosen: Iterable[Amendment]) -> defaultdict[str, list[Edit]]:
    edits = defaultdict(list)
    for amendment in chosen:
        edits[amendment.path].append(amendment.edit._replace(origin=amendment))
    return edits


def hollow_program(skeleton: Mapping[str, Outline], chosen: Iterable[Amendment]) -> dict[str, Text]:
    edits = edits_by_path(chosen)
    for path, file in skeleton.items():
        edits[path] += [hollow(file, function) for function in file.functions if is_stub(file, function)]
    return {path: Text(path, file.source, outermost(edits[path])) for path, file in skeleton.items()}


def _namespaces(pairing: Pairing) -> Iterator[Amendment]:
    """A using may name a namespace that only added types live in."""

    def declared(files: Mapping[str, Outline]) -> set[str]:
        return {scope.key for file in files.values() for scope in file.scopes if scope.key and not scope.type}

    end = len(pairing.base[GENERATED].source)
    for name in sorted(declared(pairing.donor) - declared(pairing.base)):
        escaped = ".".join(f"@{part}" for part in name.split("."))
        yield Amendment(f"the namespace {name}", GENERATED, Edit(end, end, f"\nnamespace {escaped} {{ }}".encode()))


def added_usings(pairing: Pairing) -> Iterator[Amendment]:
    routes = {(path, pairing.base_members[key][0]) for key, (path, _) in pairing.donor_members.items()}
    routes |= {(path, path if path in pairing.base else GENERATED) for path in pairing.donor}
    seen = set()
    for source, target in sorted(routes):
        usings = pairing.donor[source].usings
        if source != target:
            usings = [using for using in usings if bool(child(using, "global")) == (target == GENERATED)]
        for edit in using_edits(pairing.base[target], usings):
            if (target, edit.origin) not in seen:
                seen.add((target, edit.origin))
                yield Amendment(f"`{edit.origin}` in {source}", target, edit)


def _reshaped_members(pairing: Pairing) -> Iterator[Amendment]:
    for key, (source, theirs) in pairing.donor_members.items():
        path, ours = pairing.base_members[key]
        donor = pairing.donor[source]
        if donor is pairing.base[path] or ours.node.type != theirs.node.type:
            continue
        old, new = ours.implementation, theirs.implementation
        if not old or not new:
            continue
        if ours.functions or theirs.functions:
            differs = {each.key for each in ours.functions} != {each.key for each in theirs.functions}
        else:
            differs = _code(pairing.base[path].slice(old)) != _code(donor.slice(new))
        if differs:
            text = apply(donor.source, _hollowed(donor, theirs), new)
            yield Amendment(f"the declaration of {key}", path, Edit(*old, text))


def _unnamed_additions(pairing: Pairing) -> Iterator[Amendment]:
    def render(addition: Addition) -> bytes:
        donor = pairing.donor[addition.path]
        return member_text(donor, addition.member, _hollowed(donor, addition.member)) + b"\n"

    fresh = {each.member.key: each for each in pairing.additions if each.member.key not in pairing.base_members}
    for path, edits in insertions(pairing, filter(_acts_unnamed, fresh.values()), render).items():
        for edit in edits:
            if isinstance(edit.origin, Addition):
                yield Amendment(f"the added {edit.origin.member.key}", path, edit)


def _acts_unnamed(addition: Addition) -> bool:
    member = addition.member
    return not member.is_type and (
        not member.name  # An operator or an indexer.
        or member.key.endswith((".ctor()", ".cctor()", "~()"))
        or "override" in modifiers(member.node)
        or child(member.node, "explicit_interface_specifier") is not None
    )


def _hollowed(file: Outline, member: Member) -> list[Edit]:
    return [hollow(file, function) for function in member.functions]


def _code(text: bytes) -> list[bytes]:
    return without_comments(text).split()
