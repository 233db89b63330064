"""Reads C programs with their cases: a CodeNet selection as published, or a folder of one's own."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.core.source import existing_folder
from skeletrans.experiment.tracks.exercise import Target
from skeletrans.experiment.tracks.programs.problem import DEFAULT_SECONDS, Case, InputMode, Program, Seconds
from skeletrans.experiment.tracks.reading import read_text

_MODES: dict[str, InputMode] = {"argv": "argv", "scanf": "stdin"}
_ROOTS = (".", "Project_CodeNet", "CodeNet")
_SOURCES = ("selected_data", "raw_data")


class CodeNetEntry(Struct, forbid_unknown_fields=True):
    path: str
    name: str = ""
    to: Target = "rust"
    input: InputMode | None = None
    timeout: Seconds = DEFAULT_SECONDS


def read_programs(entry: CodeNetEntry, folder: Path) -> Iterator[tuple[str, Program]]:
    path = existing_folder(folder / entry.path)
    root = next((path / name for name in _ROOTS if (path / name / "generated_tests").is_dir()), None)
    for name, source, mode, cases in _published(root) if root else _own(path, entry.input):
        if entry.input in (None, mode):
            yield name, Program(read_text(source), mode, cases, entry.to, entry.timeout, trimmed_lines=bool(root))


def _published(root: Path) -> Iterator[tuple[str, Path, InputMode, list[Case]]]:
    """`test_tasks` is the selection. The commands in it are never run."""
    selection = root / "test_tasks" if (root / "test_tasks").is_dir() else root / "generated_tests"
    for group, mode in _MODES.items():
        for listed in sorted((selection / group).glob("*.c.json")):
            tests = root / "generated_tests" / group / listed.name
            source = next((path for each in _SOURCES if (path := root / each / group / listed.stem).is_file()), None)
            if source and tests.is_file() and (cases := _cases(tests)):
                yield f"{group}/{source.stem}", source, mode, cases
            else:
                progress.info("Leaving out %s/%s, which has no %s", group, listed.stem, "cases" if source else "source")


def _own(root: Path, mode: InputMode | None) -> Iterator[tuple[str, Path, InputMode, list[Case]]]:
    for source in sorted(root.rglob("*.c")):
        tests = source.with_name(f"{source.name}.json")
        cases = _cases(tests) if tests.is_file() else []
        if mode in (None, "none") and any(case.input for case in cases):
            raise SkeletransError(f'{tests} gives input. Say how it arrives: input = "argv" or input = "stdin".')
        if mode in ("argv", "stdin") and not cases:
            raise SkeletransError(f'{source} has no cases. List them in {tests.name}, as [{{"input": "1 2"}}].')
        yield source.relative_to(root).with_suffix("").as_posix(), source, mode or "none", cases or [Case()]


def _cases(file: Path) -> list[Case]:
    try:
        return msgspec.json.decode(read_text(file), type=list[Case])
    except msgspec.DecodeError as error:
        raise SkeletransError(f'{file} is not a list of {{"input": ..., "output": ...}}: {error}') from error
