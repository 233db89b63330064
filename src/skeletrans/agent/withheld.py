"""A given test that does not compile against the derived classes stands as a stub, until an amendment lets it.

Nobody but its author ever writes it: the dossier keeps its file, and the gate puts it back.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from skeletrans.agent.dialects.base import Checker
from skeletrans.agent.snapshot import Change, Problem, Snapshot
from skeletrans.agent.views import marked_line
from skeletrans.core.dossier import Dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import PortedUnit
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.targeting.compiler import CompileError, located

WITHHELD = "The given test does not compile yet: "
_SHOWN_LINES = 10


def is_withheld(unit: PortedUnit) -> bool:
    return unit.status == "untranslated" and unit.reason.startswith(WITHHELD)


def withhold(
    tests: Mapping[str, str],
    main: Mapping[str, str],
    derived: Sequence[str],
    check: Callable[[Mapping[str, str]], Sequence[CompileError]],
    dossier: Dossier,
) -> tuple[dict[str, str], list[PortedUnit]]:
    """The test files that had to change, and a unit for each of their stubs. `derived` are paths of `main`."""
    reasons: defaultdict[str, dict[str, str]] = defaultdict(dict)
    stubbed: dict[str, str] = {}
    while errors := located(check(texts := {**main, **tests, **stubbed}), texts, JAVA.parsed):
        fresh = [e for e in errors if e.file in tests and e.function and e.function not in reasons.get(e.file, ())]
        if not fresh:
            raise SkeletransError(
                f"No skeleton could be derived for these tests: {errors[0].file}:{errors[0].line}: {errors[0].message}"
            )
        for error in fresh:
            reasons[error.file].setdefault(error.function or "", WITHHELD + error.message)
        qualified = f"{dossier.support_namespace}.NotTranslated."
        stubbed = {
            path: JAVA.stub(tests[path], own).replace("NotTranslated.", qualified) for path, own in reasons.items()
        }
    dossier.files |= {path: tests[path] for path in stubbed}
    units = [
        PortedUnit(f"{each.member.scope.key}#{each.member.local_key}", path, [each.key], True, reason=own[each.key])
        for path, own in reasons.items()
        for each in JAVA.parsed(tests[path]).functions
        if each.key in own
    ]
    for path in stubbed:
        named = JAVA.lexicon.words(tests[path].encode())
        used = (name for name in derived if PurePosixPath(name).stem in named)
        dossier.needs[path] = list(used) or list(derived)[:1]
    return stubbed, units


def restore(change: Change, base: Snapshot, dossier: Dossier, checker: Checker) -> list[Problem]:
    """Adds to an amendment each withheld test that now compiles. Returns the first error of each of the others."""
    waiting = {unit.fragments[0]: unit for unit in base.units.values() if is_withheld(unit)}
    code, problems = {**base.code, **change.code}, dict[str, Problem]()
    for path in sorted({unit.file for unit in waiting.values()}):
        while keys := {key for key, unit in waiting.items() if unit.file == path and key not in problems}:
            text = JAVA.graft(code[path], dossier.files[path], keys)
            errors = located(checker.errors({**code, path: text}, [path]), {path: text}, JAVA.parsed)
            for error in reversed(errors):
                problem = (f"{error.code}: {error.message}", marked_line(JAVA.parsed(text), error.line, _SHOWN_LINES))
                problems |= {key: Problem(key, *problem) for key in {error.function or ""} & keys or keys}
            if not errors:
                change.code[path] = change.frozen[path] = text
                change.keys[path] = keys
                change.units |= {waiting[key].id: replace(waiting[key], status="rules", reason="") for key in keys}
                break
    return list(problems.values())
