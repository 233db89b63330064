"""A pytest plugin that collects once, then runs the sequences of tests that it is asked for and reports on each."""

import signal
import unittest
from collections import Counter
from collections.abc import Callable, Generator
from json import dumps
from time import perf_counter
from typing import Any

import pytest

from . import recorder
from .forks import run_forked
from .shapes import MODULE_OF_FILE, project_class_name

_Wrapper = Generator[None, Any, Any]


def encode(record: dict[str, Any]) -> bytes:
    return dumps(record, default=list).encode()


class Plugin:
    def __init__(self, sequences: list[list[str]] | None, timeout: float, emit: Callable[[bytes], None]) -> None:
        """Without `sequences`, everything runs in pytest's order."""
        self._sequences, self._timeout, self._emit = sequences, timeout, emit
        self._names: dict[pytest.Item, dict[str, Any]] = {}
        self._collectors: dict[tuple[str, str], object] = {}
        self._cases: Counter[tuple[str, str]] = Counter()
        self._reports: list[pytest.TestReport] = []
        self._fixture_seconds: dict[str, float] = {}
        self._shared: set[recorder.Sighting] = set()
        self._told: set[recorder.Sighting] = set()

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self) -> _Wrapper:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(unittest, "main", lambda *_, **__: None)  # Some files call it without a guard.
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> _Wrapper:
        report = yield
        if not report.passed and (module := MODULE_OF_FILE.get(str(collector.path))):
            outcome = "disabled" if report.skipped else "failed"
            self._emit(encode({"type": "Uncollected", "module": module, "outcome": outcome, "reason": _reason(report)}))
        return report

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        module = MODULE_OF_FILE.get(str(item.path))
        if module and isinstance(item, pytest.Function):
            owner = (project_class_name(item.cls) or f"{module}.{item.cls.__name__}") if item.cls else module
            method = owner, item.originalname
            # A class is collected again in each module that imports it.
            if self._collectors.setdefault(method, item.parent) is item.parent:
                case = self._cases[method] if hasattr(item, "callspec") else None
                self._cases[method] += 1
                name = "#".join(method) + ("" if case is None else f"[{case}]")
                self._names[item] = {"id": name, "owner": owner, "method": item.originalname, "case": case}

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[Any]) -> _Wrapper:
        if fixturedef.scope == "function":
            return (yield)
        key, start = _fixture_key(fixturedef), perf_counter()
        try:
            with recorder.hits_into(recorder.needs[key]), recorder.sightings_into(self._shared):
                return (yield)
        finally:
            self._fixture_seconds[key] = perf_counter() - start

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._reports.append(report)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        signal.alarm(0)
        items = {self._names[item]["id"]: item for item in session.items if item in self._names}
        self._emit(encode({"type": "Imported", "needs": recorder.needs, "types": recorder.sightings}))
        recorder.needs.clear()
        recorder.sightings.clear()
        for index, sequence in enumerate([list(items)] if self._sequences is None else self._sequences):
            self._emit(encode({"type": "Started", "sequence": index}))
            for item, answer in run_forked(
                [items[name] for name in sequence if name in items], self._run, self._timeout
            ):
                broken = {"type": "Ran", **self._names[item], "outcome": "failed", "reason": answer, "broke_off": True}
                self._emit(answer if isinstance(answer, bytes) else encode(broken))
        return True

    def _run(self, item: pytest.Item, following: pytest.Item | None) -> bytes:
        hits: set[str] = set()
        seen: set[recorder.Sighting] = set()
        fixtures = item._request._fixture_defs  # type: ignore[attr-defined]  # pytest fills it as the test runs.
        self._reports.clear()
        start = perf_counter()
        with recorder.hits_into(hits), recorder.sightings_into(seen):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        seconds = perf_counter() - start
        shared = [key for key in map(_fixture_key, fixtures.values()) if key in self._fixture_seconds]
        failed = next((report for report in self._reports if report.failed), None)
        skipped = next((report for report in self._reports if report.skipped and not hasattr(report, "context")), None)
        seen = (seen | self._shared) - self._told
        if not failed and not skipped:
            self._told |= seen
        record = {
            "type": "Ran",
            **self._names[item],
            "outcome": "failed" if failed else "disabled" if skipped else "passed",
            "reason": _reason(cause) if (cause := failed or skipped) else "",
            "seconds": seconds,
            "shared_seconds": sum(self._fixture_seconds[key] for key in shared),
            "hits": hits.union(*(recorder.needs[key] for key in shared)),
            "needs": {key: found for key, found in recorder.needs.items() if key not in self._fixture_seconds},
            "types": seen,
        }
        return encode(record)


def _fixture_key(fixture: pytest.FixtureDef[Any]) -> str:
    return f"fixture {id(fixture)}"


def _reason(report: pytest.TestReport | pytest.CollectReport) -> str:
    if hasattr(report, "wasxfail"):
        text = f"It is expected to fail. {report.wasxfail}"
    elif isinstance(report.longrepr, tuple):
        text = report.longrepr[2].removeprefix("Skipped: ")
    elif crash := getattr(report.longrepr, "reprcrash", None):
        text = crash.message
    else:
        lines = report.longreprtext.splitlines()
        text = "\n".join([line[1:].strip() for line in lines if line.startswith("E ")] or lines)
    return text.strip()[:2000].encode(errors="replace").decode()
