"""Changes declarations, in the skeleton and in the translation at once."""

from collections.abc import Iterable

import msgspec

from skeletrans.agent.answer import Answer
from skeletrans.agent.dialects.base import Piece
from skeletrans.agent.snapshot import Change, Snapshot
from skeletrans.core.units import NOT_TRANSLATED_YET, PortedUnit
from skeletrans.languages.targeting.edits import Edit, apply, outermost, using_edits
from skeletrans.languages.targeting.language import Language
from skeletrans.languages.targeting.outline import Member, Outline

LEFT_OUT = "// Left out:"


class Refused(Exception):
    """The amendment cannot be made. The message says why."""


def amend(snapshot: Snapshot, answer: Answer, task: str) -> Change:
    """The amended functions become stubs, for the rest of the answer to fill."""
    change, language = Change(task), snapshot.language
    pieces = [piece for piece in answer.pieces.values() if piece.amends]
    change.amended = {piece.path for piece in pieces} | {home[0] for home, _ in answer.supertypes.values()}
    for path in change.amended:
        own = [piece for piece in pieces if piece.path == path]
        if path not in snapshot.frozen:
            raise Refused(f"{path} is not part of the skeleton.")
        for texts, before in ((change.code, snapshot.code), (change.frozen, snapshot.frozen)):
            texts[path] = _declared(language, language.parsed(before[path]), own, answer)
        for piece in own:
            change.units |= {
                unit.id: unit for unit in _moved_units(snapshot, piece, language.parsed(change.frozen[path]))
            }
        keys = {key for unit in change.units.values() if unit.file == path for key in unit.fragments}
        reasons = dict.fromkeys(filter(has_own_stub, keys), NOT_TRANSLATED_YET)
        change.code[path], change.frozen[path] = (
            language.stub(change.code[path], reasons),
            language.stub(change.frozen[path], reasons),
        )
    return change


def has_own_stub(key: str) -> bool:
    """An initializer's stub calls `NotTranslated`, which a supplied skeleton may lack. Withheld, it never runs."""
    return not key.endswith(("=", ">"))


def _predecessor(language: Language, file: Outline, piece: Piece) -> Member | None:
    """The declaration that a piece replaces: the same one, or else the only one of its name or of its shape."""
    scope = piece.holder.key if piece.holder else None
    alike = [m for m in file.members if m.name == piece.name and (m.scope.key if m.scope.type else None) == scope]
    if exact := next((member for member in alike if member.key == piece.key), None):
        return exact
    if len(alike) > 1:
        new = language.parsed(f"class C {{{piece.text}\n}}").members[1:]
        alike = [member for member in alike if new and len(member.parameter_names) == len(new[0].parameter_names)]
    if len(alike) > 1:
        raise Refused(f"It is not clear which overload {piece.key} replaces.")
    # What was left out may be an overload of something that is there.
    return alike[0] if alike and not _left_out(file, piece.name) else None


def _left_out(file: Outline, name: str) -> list[Edit]:
    """Removes the first note that a declaration of this name was left out."""
    notes: list[list[tuple[int, bytes]]] = [[]]
    position = 0
    for line in file.source.splitlines(keepends=True):
        if line.lstrip().startswith(LEFT_OUT.encode()):
            notes[-1].append((position, line))
        elif notes[-1]:
            notes.append([])
        position += len(line)
    for note in filter(None, notes):
        if name.encode() in note[0][1].replace(b"(", b" ").replace(b"<", b" ").replace(b".", b" ").split():
            return [Edit(note[0][0], note[-1][0] + len(note[-1][1]), b"")]
    return []


def _declared(language: Language, file: Outline, pieces: list[Piece], answer: Answer) -> str:
    members = {member.key: member for member in file.members}
    edits = []
    for piece in pieces:
        text = piece.text.encode()
        if old := _predecessor(language, file, piece):
            if old.inner or (old.declarator and sum(each.node == old.node for each in file.members) > 1):
                raise Refused(f"{old.local_key} cannot be replaced whole. Amend one member at a time.")
            new = language.parsed(f"class C {{{piece.text}\n}}")
            code = new.slice((new.members[1].node.start_byte, new.members[1].node.end_byte))
            edits.append(Edit(old.node.start_byte, old.node.end_byte, code))  # Its comments stay.
            continue
        holder = members[piece.holder.key] if piece.holder else None
        last = [m for m in file.members if m.scope.type is holder]
        end = last[-1].extent[1] if last else holder.inner.start if holder and holder.inner else len(file.source)
        is_first = not last and not any(edit.start == end for edit in edits)
        edits += [Edit(end, end, text[is_first:]), *_left_out(file, piece.name)]
    for key, (_, supertypes) in answer.supertypes.items():
        if (member := members.get(key)) and member.inner:
            edits.append(Edit(*member.supertypes, b" " + supertypes.encode()))
            edits += [e for name in supertypes.replace("<", " ").split() for e in _left_out(file, name.strip(","))]
    usings = language.parsed("".join(f"{using}\n" for using in answer.usings)).usings
    return apply(file.source, [*using_edits(file, usings), *outermost(dict.fromkeys(edits))]).decode()


def _moved_units(snapshot: Snapshot, piece: Piece, after: Outline) -> Iterable[PortedUnit]:
    new = [each.key for member in after.members if member.key == piece.key for each in member.functions]
    old = _predecessor(snapshot.language, snapshot.language.parsed(snapshot.frozen[piece.path]), piece)
    old_keys = {function.key for function in old.functions} if old else set()
    owners = {unit.id: unit for key in sorted(old_keys) for unit in snapshot.owners.get(key, ())}
    if any(unit.status == "edited" or (unit.in_tests and unit.status != "untranslated") for unit in owners.values()):
        raise Refused(f"{piece.key} is a test or was edited by a person, so it cannot be amended.")
    units = list(owners.values()) or _waiting_for(snapshot, piece)[:1]
    if owners and not new:
        raise Refused(f"The amendment of {piece.key} has no body.")
    for unit in units:
        kept = [key for key in unit.fragments if key not in old_keys]
        yield msgspec.structs.replace(unit, fragments=[*kept, *new], status="untranslated", reason=NOT_TRANSLATED_YET)


def _waiting_for(snapshot: Snapshot, piece: Piece) -> list[PortedUnit]:
    """The units that have no declaration and that a new one may be for."""

    def fold(name: str) -> str:
        return name.replace("_", "").casefold()

    name = "<init>" if f"{snapshot.dialect.constructor}(" in piece.key else fold(piece.name)
    waiting = [
        unit
        for unit in snapshot.units.values()
        if unit.file == piece.path and unit.status == "untranslated" and not unit.fragments
        if fold(unit.id.partition("#")[2].partition("(")[0]) in (name, f"get{name}")
    ]
    return sorted(waiting, key=lambda unit: abs(unit.id.count(",") - piece.key.count(",")))
