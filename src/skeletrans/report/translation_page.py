"""The report of one translation. This gathers its data, which the page's script draws."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Any

import msgspec

from skeletrans.agent.trajectory import TRAJECTORY, Event, Replied, read_events
from skeletrans.core.base import load_link
from skeletrans.core.dossier import Dossier, load_dossier
from skeletrans.core.verdicts import ENFORCED_CAUSE, ENFORCED_REASON, FunctionVerdict, Result, TestVerdict
from skeletrans.core.workspace import State, Workspace
from skeletrans.languages.targets import TARGETS
from skeletrans.report.attempts import attempts_in
from skeletrans.report.numbers import percent
from skeletrans.report.pages import render_page
from skeletrans.report.sections import FOR_TRANSLATIONS

_ASSETS = ("translation.css", "elements.js", "details.js", "browser.js")
_Json = dict[str, Any]


def translation_page(out: Path, result: Result) -> str:
    state, dossier = Workspace(out).load(), load_dossier(out)
    events = list(read_events(out / TRAJECTORY)) if (out / TRAJECTORY).is_file() else []
    functions = [each for each in result.functions if not each.reason.startswith(ENFORCED_REASON)]
    places = {function.id: index for index, function in enumerate(functions)}
    attempts, code, test_units = attempts_in(events), _Code(out, state, dossier), _test_units(state)
    concerning = defaultdict(list)
    for index, attempt in enumerate(attempts):
        for name in {*attempt.units, *attempt.keys}:
            concerning[name].append(index)
    data = {
        "source_language": "Python" if any(path.endswith(".py") for path in dossier.files) else "Java",
        "target_language": TARGETS[state.target].title,
        "notes": _notes(out, result),
        "functions": [_function(each, code.of(each.id), concerning) for each in functions],
        "tests": [_test(test, places) | {"unit": test_units.get(test.id)} for test in result.tests],
        "test_code": {unit: code.of(unit) for unit in sorted(set(test_units.values()))},
        "attempts": attempts,
    }
    summary = result.summary
    return render_page(
        "translation.html",
        _ASSETS,
        name=result.name,
        headline=f"{summary.passed:,} of {summary.tests:,} tests pass ({summary.vacuous:,} vacuous)",
        tiles=_tiles(result, events),
        data=msgspec.to_builtins(data),
        sections=[section for sections in FOR_TRANSLATIONS for section in sections(out, result)],
    )


def _notes(out: Path, result: Result) -> list[str]:
    conflicts = link.conflicts if (link := load_link(out)) else []
    return [
        *result.notes,
        *(f"It does not build whole: {e.file}:{e.line}: {e.code} {e.message}" for e in result.whole_errors[:3]),
        *(f"An update left a conflict in {each.file}: {each.name}. {each.reason}" for each in conflicts),
    ]


def _tiles(result: Result, events: Sequence[Event]) -> dict[str, str]:
    summary = result.summary
    done = summary.functions - summary.untranslated
    tiles = {
        "Pass rate": percent(summary.pass_rate),
        "Build rate": percent(summary.build_rate),
        "Functions translated": f"{done:,} of {done + len(result.left_to_translate):,}",
    }
    if summary.source_coverage is not None:
        tiles["Source coverage"] = percent(summary.source_coverage)
    if replies := [event for event in events if isinstance(event, Replied) and not event.too_long]:
        tiles[f"Tokens in {len(replies):,} replies"] = f"{sum(e.input_tokens + e.output_tokens for e in replies):,}"
    return tiles


class _Code:
    """Each unit's text, in the source and in the translation as it is on disk."""

    def __init__(self, out: Path, state: State, dossier: Dossier) -> None:
        self._out, self._dossier, self._language = out, dossier, TARGETS[state.target]
        self._units = {unit.id: unit for unit in state.units}
        self._pieces = cache(self._read)

    def of(self, name: str) -> _Json:
        unit, origin, excerpt = self._units[name], self._dossier.units.get(name), self._dossier.excerpt(name)
        present = self._pieces(unit.file)
        return {
            "file": unit.file,
            "keys": unit.fragments,
            "source": _piece(origin.file, origin.first_line, excerpt) if origin and excerpt else None,
            "target": [present[key] for key in unit.fragments if key in present],
        }

    def _read(self, path: str) -> dict[str, _Json]:
        if not (self._out / path).is_file() or not (self._out / path).resolve().is_relative_to(self._out.resolve()):
            return {}
        text = (self._out / path).read_text("utf-8-sig", "replace")
        file, lines = self._language.outline(text), text.split("\n")
        spans = {each.key: (file.line(each.start), file.line(each.end)) for each in file.functions}
        return {key: _piece(path, first, "\n".join(lines[first - 1 : last])) for key, (first, last) in spans.items()}


def _function(verdict: FunctionVerdict, code: _Json, attempts: Mapping[str, list[int]]) -> _Json:
    return {
        **code,
        "id": verdict.id,
        "status": verdict.status,
        "state": _state(verdict),
        "reason": verdict.reason,
        "errors": verdict.errors,
        "suspicion": round(verdict.suspicion, 3),
        "attempts": sorted({index for name in (verdict.id, *code["keys"]) for index in attempts.get(name, ())}),
    }


def _test_units(state: State) -> dict[str, str]:
    """By test id, the unit that is the test's own method."""
    in_tests = {unit.id for unit in state.units if unit.in_tests}
    return {
        test.id: unit
        for test in state.trace.tests
        for unit in test.units
        if unit in in_tests and unit.partition("#")[2].partition("(")[0] == test.method
    }


def _piece(path: str, line: int, text: str) -> _Json:
    return {"file": path, "line": line, "text": dedent(text.replace("\r", ""))}


def _state(function: FunctionVerdict) -> str:
    if function.status == "untranslated":
        return "untranslated"
    if function.errors:
        return "broken"
    return "verified" if function.passing_tests else "unproven"


def _test(test: TestVerdict, places: Mapping[str, int]) -> _Json:
    return {
        "id": test.id,
        "state": "vacuous" if test.vacuous else "enforced" if test.cause == ENFORCED_CAUSE else test.status,
        "labels": [label for label in ("flaky", "edited") if getattr(test, label)],
        "author": test.written_by,
        "cause": test.cause,
        "message": test.message,
        "location": test.location,
        "functions": [places[unit] for unit in test.functions if unit in places],
    }
