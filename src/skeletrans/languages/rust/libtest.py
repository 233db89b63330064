"""Reads what `cargo test` prints."""

import re
from collections import Counter
from pathlib import PurePosixPath
from posixpath import normpath

from msgspec import Struct

_SUITE = re.compile(r"^ +(?:Running (.+?) \((.+)-\w+\)|(Doc-tests .+))$", re.M)
_RESULT = re.compile(r"^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED)$", re.M)
_REPORT = re.compile(r"^---- (.+?) stdout ----\n(.*?)(?=^---- |^failures:$|\Z)", re.M | re.S)
_PANIC = re.compile(r"panicked at (.+?):(\d+):\d+:\n(.*)")
_DOC_LINE = re.compile(r" ?\(line \d+\).*")
_NOISE = re.compile(
    r"^note: run with `RUST_BACKTRACE.*\n?|(?<=') \(\d+\)(?= panicked)", re.M
)  # The latter is a thread id.
_REPORT_LENGTH = 1500


class Panic(Struct):
    file: str
    line: int
    message: str


class Failure(Struct):
    report: str
    panics: list[Panic]


def read_results(output: str) -> dict[str, Failure | None]:
    """By suite and name, each test that came to an end. None stands for a pass."""
    results: dict[str, Failure | None] = {}
    parts = _SUITE.split(output)[1:]
    for source, program, docs, text in zip(parts[::4], parts[1::4], parts[2::4], parts[3::4], strict=True):
        suite = docs or f"{PurePosixPath(program).name} {source.removeprefix('unittests ')}"
        reports = dict(_REPORT.findall(text))
        seen: Counter[str] = Counter()
        # An example in a comment is named by its line, which an answer moves, so it is numbered instead.
        for printed, verdict in sorted(_RESULT.findall(text), key=lambda result: (len(result[0]), result[0])):
            name = _DOC_LINE.sub("", printed)
            seen[name] += 1
            key = f"{suite}: {name}" + (f" #{seen[name]}" if docs else "")
            results[key] = None if verdict == "ok" else _failure(reports.get(printed, ""))
    return results


def _failure(report: str) -> Failure:
    panics = [Panic(normpath(file), int(line), message) for file, line, message in _PANIC.findall(report)]
    return Failure(_NOISE.sub("", report).strip()[-_REPORT_LENGTH:], panics)
