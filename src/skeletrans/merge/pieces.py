"""Cuts a file into the pieces that are merged one by one. Put together again, they are the file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from skeletrans.core.base import is_binary
from skeletrans.languages.targeting.language import Language
from skeletrans.languages.targeting.outline import Member, Outline


@dataclass(frozen=True)
class Part:
    text: str
    functions: frozenset[str] = frozenset()  # The keys of those whose bodies it holds.
    stub: bool = False


@dataclass(eq=False)
class Piece:
    """A file, a type or a member.

    The first part is the comments above it, and the second its header. Any children follow those two.
    After them come the end of a file or a type, or each of a member's bodies and what follows it.
    """

    key: str  # A file's is its path.
    local_key: str
    name: str
    parts: list[Part]
    parent: "Piece | None" = field(default=None, repr=False)
    children: list["Piece"] = field(default_factory=list, repr=False)
    member: Member | None = field(default=None, repr=False)

    @property
    def is_type(self) -> bool:
        return bool(self.member and self.member.inner)

    @property
    def path(self) -> str:
        return self.parent.path if self.parent else self.key

    @property
    def functions(self) -> frozenset[str]:
        return frozenset(key for part in self.parts for key in part.functions)

    @property
    def own_text(self) -> str:
        return "".join(part.text for part in self.parts)

    @property
    def text(self) -> str:
        return assembled([part.text for part in self.parts], [child.text for child in self.children])

    def walk(self) -> Iterator["Piece"]:
        yield self
        for child in self.children:
            yield from child.walk()


def assembled(parts: list[str], children: list[str]) -> str:
    return "".join([*parts[:2], *children, *parts[2:]])


def cut(path: str, texts: Sequence[str | None], language: Language) -> list[Piece | None]:
    """Some versions of one file. Each is one piece if it is not code, or if any is too broken to cut."""
    if path.endswith(language.suffix) and not any(text and is_binary(text) for text in texts):
        files = [None if text is None else _cut_code(path, text, language) for text in texts]
        if [file and file.text for file in files] == list(texts):
            return files
    return [None if text is None else Piece(path, path, "", [Part(""), Part(text), Part("")]) for text in texts]


def _cut_code(path: str, text: str, language: Language) -> Piece:
    piece, file = Piece(path, path, "", []), language.parsed(text)
    cutter = _Cutter(file, language)
    outermost = [member for member in file.members if not member.scope.type]
    start = outermost[0].extent[0] if outermost else len(file.source)
    end = cutter.add_children(piece, outermost, start)
    piece.parts = [Part(""), cutter.part(0, start), cutter.part(end, len(file.source))]
    return piece


@dataclass
class _Cutter:
    file: Outline
    language: Language

    def add_children(self, parent: Piece, members: list[Member], position: int) -> int:
        """Returns where the last one ends. The variables of `int a, b;` are one piece."""
        together: dict[int, list[Member]] = {}
        for member in members:
            together.setdefault(member.node.start_byte, []).append(member)
        for start, (member, *others) in together.items():
            piece = Piece(member.key, member.local_key, member.name, [self.part(position, start)], parent, [], member)
            if member.inner:
                piece.parts.append(self.part(start, member.inner.start))
                start = self.add_children(piece, member.inner.members, member.inner.start)
            for function in (function for each in (member, *others) for function in each.functions):
                body = self.file.slice(function.body).decode(errors="replace")
                piece.parts.append(self.part(start, function.body[0]))
                piece.parts.append(Part(body, frozenset([function.key]), self.language.is_stub(self.file, function)))
                start = function.body[1]
            position = max(start, member.extent[1])
            piece.parts.append(self.part(start, position))
            parent.children.append(piece)
        return position

    def part(self, start: int, end: int) -> Part:
        return Part(self.file.source[start:end].decode(errors="replace"))
