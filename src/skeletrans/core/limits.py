"""How large and how deep a job may be, and the stack that such depth needs. docs/limits.md states them."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import stack_size
from typing import TypeVar

from skeletrans.core.errors import SkeletransError

SOURCE_FILE_BYTES = 16 << 20
JAVA_NESTING = 10_000  # Levels of the syntax tree. Each term of `a + b + ...` is one.
PYTHON_NESTING = 1_000
SCRATCH_BYTES = 4 << 30

JAVA_FRAMES = 20 * JAVA_NESTING
PYTHON_FRAMES = 8 * PYTHON_NESTING  # Few enough for the ordinary stacks on which most of that pair runs.

_T = TypeVar("_T")


def check_source_size(file: Path) -> None:
    if file.stat().st_size > SOURCE_FILE_BYTES:
        raise SkeletransError(f"{file} is over the limit of {SOURCE_FILE_BYTES >> 20} MB for a source file. Split it.")


def check_nesting(path: str, roots: Iterable[_T], children: Callable[[_T], Iterable[_T]], limit: int) -> None:
    level = list(roots)
    for _ in range(limit):
        if not (level := [child for node in level for child in children(node)]):
            return
    raise too_deep(path, limit)


def too_deep(path: str, limit: int) -> SkeletransError:
    return SkeletransError(f"{path} nests deeper than the limit of {limit:,} levels. Split its longest expression.")


def on_deep_stack(job: Callable[[], _T], frames: int) -> _T:
    """For work that recurses as deeply as the source nests."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), frames))  # It stays, since other threads may rely on it.
    previous = stack_size(512 << 20)
    try:
        with ThreadPoolExecutor(1) as worker:
            return worker.submit(job).result()
    finally:
        stack_size(previous)
