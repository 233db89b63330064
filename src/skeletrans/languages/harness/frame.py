"""Amends the skeleton with what a translation needs in every test.

Some things act without being named, so no function's text can bring them along: a using, a constant's
value, an override, a static constructor, an initializer on a field that had none. Each is put into the
skeleton with hollow bodies, if the skeleton and its tests still compile. Its functions are then scored
like any other.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from tree_sitter import Node

from skeletrans.languages.harness.dialect import Amendment, Dialect
from skeletrans.languages.harness.text import Text
from skeletrans.languages.targeting.edits import Edit, apply, insertions, member_text, outermost, using_edits
from skeletrans.languages.targeting.outline import Member, Outline
from skeletrans.languages.targeting.pairing import Addition, Pairing
from skeletrans.languages.targeting.syntax import Span

Route = tuple[str, str]  # A file of the translation, and one of the skeleton that gets code from it.


def amendments(dialect: Dialect, pairing: Pairing) -> list[Amendment]:
    usings = [each for each in dialect.added_usings(pairing) if not dialect.imported(pairing, each.edit.text)]
    members = [*_reshaped_members(dialect, pairing), *_unnamed_additions(dialect, pairing)]
    return [*dialect.declarations(pairing), *usings, *members]


def edits_by_path(chosen: Iterable[Amendment]) -> defaultdict[str, list[Edit]]:
    edits = defaultdict(list)
    for amendment in chosen:
        edits[amendment.path].append(amendment.edit._replace(origin=amendment))
    return edits


def hollow_program(dialect: Dialect, skeleton: Mapping[str, Outline], chosen: Iterable[Amendment]) -> dict[str, Text]:
    edits = edits_by_path(chosen)
    return {
        path: dialect.lines.text(path, file.source, outermost([*edits[path], *dialect.hollow_file(file)]))
        for path, file in skeleton.items()
    }


def using_routes(pairing: Pairing) -> set[Route]:
    routes = {(path, pairing.base_members[key][0]) for key, (path, _) in pairing.donor_members.items()}
    return routes | {(path, path) for path in pairing.donor.keys() & pairing.base.keys()}


def using_amendments(
    pairing: Pairing, routes: Iterable[Route], travels: Callable[[Node, str, str], bool] = lambda *_: True
) -> Iterator[Amendment]:
    seen = set()
    for source, target in sorted(routes):
        usings = [using for using in pairing.donor[source].usings if travels(using, source, target)]
        for edit in using_edits(pairing.base[target], usings):
            if (target, edit.origin) not in seen:
                seen.add((target, edit.origin))
                yield Amendment(f"`{edit.origin}` in {source}", target, edit)


def _reshaped_members(dialect: Dialect, pairing: Pairing) -> Iterator[Amendment]:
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
            differs = _code(pairing.base[path], old) != _code(donor, new)
        if differs:
            text = apply(donor.source, _hollowed(dialect, donor, theirs), new)
            yield Amendment(f"the declaration of {key}", path, Edit(*old, text))


def _unnamed_additions(dialect: Dialect, pairing: Pairing) -> Iterator[Amendment]:
    def render(addition: Addition) -> bytes:
        donor = pairing.donor[addition.path]
        return member_text(donor, addition.member, _hollowed(dialect, donor, addition.member)) + b"\n"

    fresh = {each.member.key: each for each in pairing.additions if each.member.key not in pairing.base_members}
    unnamed = (each for each in fresh.values() if dialect.acts_unnamed(each.member))
    for path, edits in insertions(pairing, unnamed, render).items():
        for edit in edits:
            if isinstance(edit.origin, Addition):
                yield Amendment(f"the added {edit.origin.member.key}", path, edit)


def _hollowed(dialect: Dialect, file: Outline, member: Member) -> list[Edit]:
    return [dialect.hollow(file, function) for function in member.functions]


def _code(file: Outline, span: Span) -> list[bytes]:
    return file.lexicon.without_comments(file.slice(span)).split()
