"""A file that pairs functions of a crate with their originals."""

import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.kind import parsed
from skeletrans.experiment.tracks.functions.problem import FunctionsEntry, FunctionTask
from skeletrans.experiment.tracks.reading import read_text
from skeletrans.languages.grammars import SUFFIXES, SourceFunction, functions
from skeletrans.languages.rust.outline import Item, outline

_Function = TypeVar("_Function", Item, SourceFunction)


class Pair(Struct, forbid_unknown_fields=True, omit_defaults=True):
    file: str  # Under the crate.
    function: str
    source: str  # Relative to the file of pairs.
    source_function: str
    line: int | None = None  # Where the name is not enough.
    source_line: int | None = None
    needless_check: bool = False


class Pairs(Struct, forbid_unknown_fields=True):
    pairs: list[Pair]


def read_pairs(entry: FunctionsEntry, crate: Path, file: Path) -> Iterator[tuple[str, Path, FunctionTask]]:
    """Each task, with its name and its crate."""
    check_crate(crate)
    try:
        listed = parsed(tomllib.loads(read_text(file)), Pairs, str(file)).pairs
    except tomllib.TOMLDecodeError as error:
        raise SkeletransError(f"Cannot read {file}: {error}") from error
    for pair in listed:
        target, source = (crate / pair.file).resolve(), file.parent / pair.source
        if not target.is_relative_to(crate.resolve()):
            raise SkeletransError(f"{pair.file}, in {file}, is outside the crate {crate}.")
        if (language := SUFFIXES.get(source.suffix, "rust")) == "rust":
            raise SkeletransError(f"{pair.source}, in {file}, is not a C, Java or Python file.")
        items = [item for item in outline(read_text(target)).items if item.is_function and not item.in_tests]
        item = _only(items, pair.function, pair.line, target, "line")
        original = _only(
            functions(language, read_text(source)), pair.source_function, pair.source_line, source, "source_line"
        )
        path, cargo = target.relative_to(crate.resolve()), ["--workspace"] if entry.cargo is None else entry.cargo
        task = FunctionTask(
            language,
            original.text,
            path.as_posix(),
            item.qualified,
            item.line,
            cargo,
            entry.timeout,
            {},
            pair.needless_check,
        )
        name = f"{path.with_suffix('').as_posix().removeprefix('src/')}/{item.qualified}"
        yield name + (f"-{pair.line}" if pair.line else ""), crate, task


def check_crate(crate: Path) -> None:
    if not (crate / "Cargo.toml").is_file():
        raise SkeletransError(f"{crate} has no Cargo.toml.")


def namesakes(found: Sequence[_Function], name: str) -> list[_Function]:
    """A name that is written in full, such as a free function's, is not taken for a method's short one."""
    return [each for each in found if each.qualified == name] or [each for each in found if each.name == name]


def _only(found: Sequence[_Function], name: str, line: int | None, file: Path, key: str) -> _Function:
    matching = [each for each in namesakes(found, name) if line in (None, each.line)]
    if not matching:
        raise SkeletransError(f"{file} has no function {name}{f' at line {line}' if line else ''}.")
    if len(matching) > 1:
        lines = ", ".join(str(each.line) for each in matching)
        raise SkeletransError(f"{file} has a function {name} at each of the lines {lines}. Choose one with `{key}`.")
    return matching[0]
