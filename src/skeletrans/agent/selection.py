"""Which units a partial translation leaves as skeleton."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from fnmatch import fnmatchcase

from skeletrans.core.dossier import Dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import PortedUnit


def deferred_units(
    dossier: Dossier, units: Collection[PortedUnit], only: Sequence[str] | None, named: Sequence[str]
) -> list[str]:
    """All but those in the files that `only` matches, in the files that they need, and in the tests of just these."""
    if only is None:
        return []
    names: dict[str, set[str]] = defaultdict(set, {path: {source} for path, source in dossier.counterparts.items()})
    for unit in units:
        names[unit.file].add(unit.id.partition("#")[0])
    tests = {unit.file for unit in units if unit.in_tests}
    chosen: set[str] = set()
    for pattern in only:
        matched = {path for path in names if _matches(pattern, names[path])}
        if not matched and pattern in named:
            raise SkeletransError(f"--only {pattern} matches no package, class or file of the source.")
        # A package's tests may use far more than the package does.
        chosen |= matched - tests or matched
    pending = list(chosen)
    while pending:
        needed = set(dossier.needs.get(pending.pop(), ())) - chosen
        chosen |= needed
        pending += needed
    if chosen:
        chosen |= {path for path in tests if set(dossier.needs.get(path, ())) - tests <= chosen}
    return [unit.id for unit in units if unit.file not in chosen]


def _matches(pattern: str, names: Iterable[str]) -> bool:
    """Whether it is a glob for whole, consecutive parts of a path or a qualified name."""
    parts = pattern.replace("/", ".").strip(".")
    return any(fnmatchcase(f".{name.replace('/', '.')}.", f"*.{parts}.*") for name in names)
