"""Spliced files that remember where each of their pieces and lines came from."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from skeletrans.core.verdicts import Location
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.edits import Edit, pieces
from skeletrans.languages.targeting.outline import Outline

# A line directive puts this before every path, so that both engines report the same locations.
VIRTUAL_ROOT = "/skeletrans-source/"

_DIRECTIVE = re.compile(rf'(?://)?#line (\d+) "{VIRTUAL_ROOT}(.*)"')


class Text:
    def __init__(self, parts: Iterable[tuple[bytes, object]]) -> None:
        self._pieces = list(parts)
        self.text = b"".join(piece for piece, _ in self._pieces).decode(errors="replace")

    def origin(self, offset: int) -> object:
        index = bisect_right(list(accumulate(len(piece) for piece, _ in self._pieces)), offset)
        return self._pieces[index][1] if index < len(self._pieces) else None

    def locate(self, line: int) -> Location:
        """Follows the line directives, for a compiler that does not."""
        index = max(bisect_right(self._directives, line, key=lambda each: each[0]) - 1, 0)
        first, meant = self._directives[index]
        return Location(meant.file, max(meant.line + line - first, 1))

    @cached_property
    def _directives(self) -> list[tuple[int, Location]]:
        matches = ((number, _DIRECTIVE.match(line)) for number, line in enumerate(re.split(r"\r\n?|\n", self.text), 1))
        return [(number + 1, Location(found[2], int(found[1]))) for number, found in matches if found]


Texts = Mapping[str, Text]  # By path.


@dataclass(frozen=True)
class Lines:
    """Writes line directives: C#'s own, or the same as comments."""

    prefix: str = ""

    def text(self, path: str, source: bytes, edits: Iterable[Edit] = ()) -> Text:
        return Text([(self._directive(path, 1), None), *pieces(source, edits)])

    def position(self, path: str, file: Outline, offset: int) -> bytes:
        """Says that what follows is at `offset`."""
        before = file.source[file.source.rfind(b"\n", 0, offset) + 1 : offset]
        return self._directive(path, file.line(offset)) + b" " * len(before.decode(errors="replace"))

    def _directive(self, path: str, line: int) -> bytes:
        name = "".join(each if each.isprintable() and each not in '"\\' else "?" for each in path)
        return f'\n{self.prefix}#line {line} "{VIRTUAL_ROOT}{name}"\n'.encode()


def origin(texts: Texts, error: CompileError) -> object:
    return texts[error.path].origin(error.offset) if error.path in texts else None


def plain(texts: Texts) -> dict[str, str]:
    return {path: text.text for path, text in texts.items()}
