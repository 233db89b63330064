"""Plans the scoring of a translation that we wrote, and that people may since have edited."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import STATE_FOLDER, State, write_atomically
from skeletrans.eval.plan import Plan, coverage
from skeletrans.languages.scoring import Part, Sources

# By the hash of a file as we wrote it, the digest of each of its functions.
Baseline = dict[str, dict[str, str]]
BASELINE_FILE = f"{STATE_FOLDER}/digests.json"


def sources(out: Path, state: State) -> Sources:
    scored = {key for unit in state.units if not unit.in_tests for key in unit.fragments}
    return Sources(out, out, state.skeleton, scored, stubs_in_tests(state))


def stubs_in_tests(state: State) -> dict[str, set[str]]:
    stubs = defaultdict(set)
    for unit in state.units:
        if unit.in_tests and unit.status == "untranslated":
            stubs[unit.file].update(unit.fragments)
    return dict(stubs)


def _edited_files(out: Path, state: State) -> set[str]:
    def digest(path: Path) -> str | None:
        return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None

    return {name for name, written in state.written.items() if digest(out / name) != written}


def plan(out: Path, state: State, parts: Mapping[str, Part]) -> Plan:
    edited = _edited_files(out, state)
    baseline = _baseline(out, state, parts, edited)
    units = [
        _after_edits(unit, parts, baseline.get(state.written[unit.file], {}))
        if unit.file in edited and not unit.in_tests
        else unit
        for unit in state.units
    ]
    edited_code = [unit for unit in state.units if unit.in_tests and unit.file in edited]
    owners, ids = {unit.id.partition("#")[0] for unit in edited_code}, {unit.id for unit in edited_code}
    return Plan(
        units,
        state.trace.tests,
        state.tests,
        coverage(state.trace.tests, state.trace.units),
        {test.id for test in state.trace.tests if test.owner in owners or not ids.isdisjoint(test.units)},
        [
            f"{file} was edited. Its tests were scored as the skeleton has them."
            for file in sorted({unit.file for unit in edited_code})
        ],
    )


def _after_edits(unit: PortedUnit, parts: Mapping[str, Part], digests: Mapping[str, str]) -> PortedUnit:
    owned = [parts[key] for key in unit.fragments if key in parts]
    if all(part.digest == digests.get(part.key) for part in owned):
        return unit
    if any(part.state == "missing" for part in owned):
        return msgspec.structs.replace(unit, status="untranslated", reason="It is no longer in the project.")
    if any(part.state == "stub" for part in owned):
        reason = unit.reason or "It was edited into a stub."
        return msgspec.structs.replace(unit, status="untranslated", reason=reason)
    return msgspec.structs.replace(unit, status="edited", reason="")


def _baseline(out: Path, state: State, parts: Mapping[str, Part], edited: set[str]) -> Baseline:
    """Remembers the functions of untouched files, so that a later edit can be pinned on one of them."""
    file = out / BASELINE_FILE
    try:
        stored = msgspec.json.decode(file.read_bytes(), type=Baseline)
    except (OSError, ValueError, msgspec.DecodeError):
        stored = {}
    baseline = {state.written[name]: stored.get(state.written[name], {}) for name in edited}
    for part in parts.values():
        if part.file in state.written and part.file not in edited:
            baseline.setdefault(state.written[part.file], {})[part.key] = part.digest
    baseline = {written: digests for written, digests in baseline.items() if digests}
    if baseline != stored:
        with suppress(OSError):  # A read-only project can still be scored.
            write_atomically(file, msgspec.json.encode(baseline, order="sorted"))
    return baseline
