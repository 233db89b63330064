"""Finds which of many changes to a program stop it from compiling."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.edits import Edit, pieces

Change = TypeVar("Change")
Blamed = list[tuple[CompileError, Collection[Change]]]

# `#line` puts this before every path, so that both engines report the same locations.
VIRTUAL_ROOT = "/skeletrans-source/"


class Text:
    """An edited file that remembers where each of its pieces came from."""

    def __init__(self, path: str, source: bytes, edits: Iterable[Edit] = ()) -> None:
        self._pieces = [(line_directive(path, 1), None), *pieces(source, edits)]
        self.text = b"".join(piece for piece, _ in self._pieces).decode(errors="replace")

    def origin(self, offset: int) -> object:
        index = bisect_right(list(accumulate(len(piece) for piece, _ in self._pieces)), offset)
        return self._pieces[index][1] if index < len(self._pieces) else None


def line_directive(path: str, line: int) -> bytes:
    name = "".join(character if character.isprintable() and character != '"' else "?" for character in path)
    return f'\n#line {line} "{VIRTUAL_ROOT}{name}"\n'.encode()


def find_faults(
    changes: Sequence[Change], build: Callable[[Sequence[Change]], Blamed[Change]]
) -> dict[Change, list[CompileError]]:
    """Drops changes until the rest compile. The last call of `build` is the one that succeeded."""
    faults: defaultdict[Change, list[CompileError]] = defaultdict(list)
    while errors := build(changes):
        known = len(faults)
        for error, culprits in errors:
            for culprit in culprits:
                faults[culprit].append(error)
        if len(faults) == known:
            culprit, caused = _first_fault(changes, build)
            faults[culprit] = caused
        changes = [change for change in changes if change not in faults]
    return dict(faults)


def _first_fault(
    changes: Sequence[Change], build: Callable[[Sequence[Change]], Blamed[Change]]
) -> tuple[Change, list[CompileError]]:
    """For errors that lie outside every change, such as a name that has become ambiguous."""
    if errors := build([]):
        error = errors[0][0]
        where = f"{error.file.removeprefix(VIRTUAL_ROOT)}:{error.line}"
        raise SkeletransError(f"The skeleton does not compile: {where}: {error.code} {error.message}")
    count = bisect_left(range(len(changes)), True, lo=1, key=lambda count: bool(build(changes[:count])))
    return changes[count - 1], [error for error, _ in build(changes[:count])]
