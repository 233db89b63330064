"""Compares two versions of a source, unit by unit."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from skeletrans.core.dossier import Dossier
from skeletrans.merge.matching import unique_pairs

ChangeKind = Literal["added", "deleted", "changed", "dependent", "moved"]


class Change(Struct, frozen=True):
    id: str
    kind: ChangeKind
    reason: str


@dataclass
class Changes:
    successors: dict[str, str] = field(default_factory=dict)  # The new id of each old unit that is still there.
    listed: list[Change] = field(default_factory=list)

    def of_kind(self, *kinds: ChangeKind) -> set[str]:
        """By their new ids, or their old ones if they were deleted."""
        return {change.id for change in self.listed if change.kind in kinds}


def compare(before: Dossier, after: Dossier) -> Changes:
    changes = Changes(_successors(before, after))
    for old, new in changes.successors.items():
        was = "" if old == new else f" It was {old}."
        if _text(before, old) != _text(after, new):
            changes.listed.append(Change(new, "changed", f"Its code changed.{was}"))
        elif before.units[old].context != after.units[new].context:
            changes.listed.append(Change(new, "dependent", f"A signature, constant or type that it uses changed.{was}"))
        elif was or before.units[old].file != after.units[new].file:
            changes.listed.append(Change(new, "moved", was.strip() or f"It was in {before.units[old].file}."))
    followed = set(changes.successors.values())
    changes.listed += [Change(unit, "added", "It is new.") for unit in after.units if unit not in followed]
    gone = (unit for unit in before.units if unit not in changes.successors)
    changes.listed += [Change(unit, "deleted", "It is gone from the source.") for unit in gone]
    return changes


def _text(dossier: Dossier, unit: str) -> str:
    return dossier.units[unit].fingerprint or dossier.excerpt(unit)


def _successors(before: Dossier, after: Dossier) -> dict[str, str]:
    found = {unit: unit for unit in before.units if unit in after.units}

    def follow(trait: Callable[[Dossier, str], Hashable]) -> None:
        taken = set(found.values())
        old, new = (unit for unit in before.units if unit not in found), (u for u in after.units if u not in taken)
        found.update(unique_pairs(old, new, lambda unit: trait(before, unit), lambda unit: trait(after, unit)))

    def written(dossier: Dossier, unit: str) -> Hashable:
        return _text(dossier, unit) if dossier.units[unit].first_line else None

    def name(unit: str) -> str:
        owner, _, member = unit.partition("#")
        return f"{owner.rpartition('.')[2]}#{member.partition('(')[0]}"

    follow(lambda dossier, unit: (name(unit), _text(dossier, unit)))  # In another package.
    follow(lambda dossier, unit: (text := written(dossier, unit)) and (name(unit).partition("#")[2], text))
    follow(written)  # Renamed.
    follow(lambda dossier, unit: name(unit))  # With another signature.
    return found
