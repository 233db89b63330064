"""Plans the scoring of a translation that we wrote, and that people may since have edited."""

from collections import defaultdict
from collections.abc import Mapping, Set
from contextlib import suppress
from pathlib import Path

import msgspec

from skeletrans.core.base import load_base
from skeletrans.core.journal import digest, read_if_present
from skeletrans.core.output import is_as_written
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import STATE_FOLDER, State, write_atomically
from skeletrans.eval.plan import Plan, coverage
from skeletrans.languages.scoring import Part, Sources
from skeletrans.languages.targeting.pairing import Pairing
from skeletrans.languages.targets import TARGETS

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


def edited_files(out: Path, state: State) -> set[str]:
    return {name for name, written in state.written.items() if not is_as_written(read_if_present(out / name), written)}


def plan(out: Path, state: State, parts: Mapping[str, Part]) -> Plan:
    edited = edited_files(out, state)
    untouched = _untouched_functions(out, state, parts, edited)
    units = [
        _after_edits(unit, parts, untouched) if unit.file in edited and not unit.in_tests else unit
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


def _after_edits(unit: PortedUnit, parts: Mapping[str, Part], untouched: Set[str]) -> PortedUnit:
    owned = [parts[key] for key in unit.fragments if key in parts]
    if all(part.key in untouched for part in owned):
        return unit
    if any(part.state == "missing" for part in owned):
        return msgspec.structs.replace(unit, status="untranslated", reason="It is no longer in the project.")
    if any(part.state == "stub" for part in owned):
        reason = unit.reason or "It was edited into a stub."
        return msgspec.structs.replace(unit, status="untranslated", reason=reason)
    return msgspec.structs.replace(unit, status="edited", reason="")


def _untouched_functions(out: Path, state: State, parts: Mapping[str, Part], edited: set[str]) -> set[str]:
    """The keys of those in edited files that are still as we wrote them."""
    if not (base := load_base(out, state.skeleton)):
        digests = {key: each for file in _baseline(out, state, parts, edited).values() for key, each in file.items()}
        return {key for key, part in parts.items() if part.digest == digests.get(key)}
    keys = {key for unit in state.units if unit.file in edited for key in unit.fragments} & parts.keys()
    paths = edited & state.skeleton.keys() & base.written.keys()
    homes = {parts[key].file for key in keys if parts[key].state != "missing"}
    now = {path: (out / path).read_text("utf-8-sig", "replace") for path in homes if (out / path).is_file()}
    before = function_digests(state, paths, {path: base.written[path] for path in paths})
    return {key for key, each in function_digests(state, paths, now).items() if before.get(key) == each}


def function_digests(state: State, paths: Set[str], texts: Mapping[str, str]) -> dict[str, str]:
    """Of each function that the skeleton has in `paths`, with the helpers that it uses and without its layout."""
    language = TARGETS[state.target]
    skeleton = {path: language.parsed(state.skeleton[path]) for path in paths}
    pairing = Pairing(skeleton, {path: language.parsed(text) for path, text in texts.items()})
    digests = {}
    for key, offer in pairing.offers.items():
        own = pairing.donor[offer.path].slice((offer.function.start, offer.function.end))
        code = b"\n".join([own, *(pairing.donor[each.path].slice(each.member.extent) for each in pairing.needs(key))])
        digests[key] = digest(b"".join([*code.split(), *language.lexicon.tokens(code)]))
    return digests


def _baseline(out: Path, state: State, parts: Mapping[str, Part], edited: set[str]) -> Baseline:
    """Remembers the functions of untouched files, so that an edit can be pinned on one where there is no base."""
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
