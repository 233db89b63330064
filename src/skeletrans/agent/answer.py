"""Places the members of a reply in the project. Their names decide where they go; a reply names no path."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from skeletrans.agent.reply import Block
from skeletrans.agent.snapshot import Snapshot
from skeletrans.languages.csharp.outline import outline
from skeletrans.languages.csharp.signatures import modifiers, type_parameters
from skeletrans.languages.csharp.stubs import is_stub
from skeletrans.languages.csharp.syntax import without_comments
from skeletrans.languages.targeting.edits import Edit, member_text
from skeletrans.languages.targeting.outline import Member, Outline
from skeletrans.languages.targeting.syntax import child, text_of

Home = tuple[str, Member]  # A file, and a type in it.

_USING = re.compile(r"^[ \t]*(?:global\s+)?(using\s+(?:static\s+[\w.]+|\w+\s*=\s*[\w.]+\.\w+|[\w.]+)\s*;)[ \t]*$", re.M)
_FILE_NAMESPACE = re.compile(r"^[ \t]*namespace\s+[\w.@]+\s*;", re.M)
_BLOCK_NAMESPACE = re.compile(r"^([ \t]*)namespace\s+[\w.@]+(?=\s*\{)", re.M)
_DIRECTIVE = re.compile(r"^[ \t]*#(?:region|endregion|nullable|line)\b.*", re.M)
_LINE_OR_LITERAL = re.compile(
    r"""//[^\n]*|"{3,}.*?"{3,}|(?:@\$?|\$@)"(?:[^"]|"")*"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\n([ \t]*)(?=\S)""",
    re.S,
)
_ELIDED = re.compile(rb"\s*(?:\{|=>|=)\s*(?:\.\.\.|TODO)\s*[;}]?\s*")
_WRAPPER = "__Reply"
_INDENT = 4
_ACCESS = (b"public", b"protected", b"internal", b"private")


@dataclass(frozen=True)
class Piece:
    """One member of a reply, under the key that it has in the project."""

    path: str
    holder: Member | None  # The type around it. None puts it beside the file's own types.
    key: str
    name: str
    text: str
    functions: dict[str, bytes]  # By key, the bodies that it implements, without their layout.
    malformed: bool
    amends: bool
    acts_unnamed: bool  # An override, an operator or a static constructor.


@dataclass
class Answer:
    """What a task's replies have offered so far. A later piece replaces an earlier one."""

    usings: dict[str, None] = field(default_factory=dict)
    pieces: dict[str, Piece] = field(default_factory=dict)
    supertypes: dict[str, tuple[Home, str]] = field(default_factory=dict)  # Amended base lists, by type key.

    def add(self, blocks: Iterable[Block], snapshot: Snapshot, homes: Sequence[Home], declaring: bool) -> int:
        """Returns the number of members found.

        `homes` are the task's own types, where a member goes that names none. With `declaring`, what is new
        counts as an amendment.
        """
        count = 0
        for block in blocks:
            self.usings |= dict.fromkeys(" ".join(using.split()) for using in _USING.findall(block.code))
            code = _DIRECTIVE.sub("", _FILE_NAMESPACE.sub("", _USING.sub("", block.code)))
            code = shifted("\n" + _BLOCK_NAMESPACE.sub(rf"\1class {_WRAPPER}", code), _INDENT)
            file = outline(f"class {_WRAPPER}\n{{{code}\n}}\n")
            reader = _Reader(self, snapshot, homes, file, block.amends, declaring)
            reader.read([member for member in file.members if not member.scope.type], None)
            count += reader.count
        return count

    def donor(self, path: str, snapshot: Snapshot, imported: Iterable[str] = ()) -> str:
        """The pieces for one file, inside the outline of its types."""
        parts = [f"{using}\n" for using in self.usings if using not in imported]
        grouped = defaultdict(list)
        for piece in self.pieces.values():
            if piece.path == path:
                grouped[piece.holder].append(piece.text)
        for holder, texts in grouped.items():
            code, inner = "".join(texts), holder
            scope = next(member.scope for member in snapshot.outline(path).members)
            while inner:
                variables = f"<{', '.join(names)}>" if (names := type_parameters(inner.node)) else ""
                margin = " " * inner.node.start_point.column
                code = f"\n{margin}partial class @{inner.name}{variables}\n{margin}{{{code}\n{margin}}}"
                scope, inner = inner.scope, inner.scope.type
            name = ".".join(f"@{part}" for part in scope.key.split("."))
            # Recovery from a syntax error goes by indentation, so types at the margin cannot stand inside braces.
            if scope.key and code.lstrip("\n").startswith(" "):
                code = f"namespace {name}\n{{{code}\n}}"
            elif scope.key and f"namespace {name};" not in parts:
                parts.append(f"namespace {name};")
            parts.append(f"{code}\n")
        return "".join(parts)


def shifted(code: str, columns: int) -> str:
    """Moves every line but the first sideways. The lines of a string are its value, so they stay."""

    def shift(found: re.Match[str]) -> str:
        return found[0] if found[1] is None else "\n" + " " * max(len(found[1].expandtabs(_INDENT)) + columns, 0)

    return _LINE_OR_LITERAL.sub(shift, code)


def local_key(member: Member) -> str:
    return member.key.removeprefix(f"{member.scope.key}.")


class _Reader:
    def __init__(
        self, answer: Answer, snapshot: Snapshot, homes: Sequence[Home], file: Outline, amends: bool, declaring: bool
    ) -> None:
        self._answer, self._snapshot, self._homes, self._file, self._amends = answer, snapshot, homes, file, amends
        self._declaring = declaring
        self.count = 0

    def read(self, members: Iterable[Member], home: Home | None) -> None:
        for member in members:
            inner = member.inner.members if member.inner else []
            if member.name == _WRAPPER:
                self.read(inner, None)
            elif member.inner and (known := self._known_type(member, home)):
                self._read_supertypes(member, known)
                self.read(inner, known)
            elif member.is_type and not home and any(map(self._declared_home, inner)) and self._is_stand_in(member):
                self.read(inner, None)  # The reply gave the task's class another name.
            elif member.is_type and not home and (known := self._known_type(member, None)):
                self._place(member, known[0], known[1].scope.type)
            elif member.is_type and not home:
                self._place(member, self._homes[0][0], None)
            else:
                self._place(member, *(home or self._declared_home(member) or self._homes[0]))

    def _is_stand_in(self, member: Member) -> bool:
        """A helper class may share a method with the task's class, but then the reply holds that class too."""
        names = {home.name for _, home in self._homes}
        return not child(member.node, "base_list") and names.isdisjoint(each.name for each in self._file.members)

    def _known_type(self, member: Member, home: Home | None) -> Home | None:
        arity = len(type_parameters(member.node))
        found = self._snapshot.types.get(member.name, [])
        found = [each for each in found if len(type_parameters(each[1].node)) == arity] or found
        # A class that an earlier answer added is replaced whole.
        found = [each for each in found if each[1].key in self._snapshot.frozen_members(each[0])]
        if home:
            return next((each for each in found if each[1].scope.type is home[1]), None)
        own = {path for path, _ in self._homes}
        return min(found, key=lambda each: (each[0] not in own, each[1].scope.type is not None), default=None)

    def _declared_home(self, member: Member) -> Home | None:
        for path, home in self._homes:
            if home.inner and any(
                local_key(each) == local_key(member) and each.name == member.name for each in home.inner.members
            ):
                return path, home
        return None

    def _read_supertypes(self, member: Member, home: Home) -> None:
        theirs, ours = (text_of(child(each.node, "base_list")) for each in (member, home[1]))
        if (self._amends or self._declaring) and theirs and "".join(theirs.split()) != "".join(ours.split()):
            self._answer.supertypes[home[1].key] = (home, theirs)
            self.count += 1

    def _place(self, member: Member, path: str, holder: Member | None) -> None:
        outermost = next(iter(self._snapshot.outline(path).members))
        scope = holder.key if holder else outermost.scope.key
        key = f"{scope}.{local_key(member)}".removeprefix(".")
        functions = [each for inner in member.walk() for each in inner.functions]
        written = [each for each in functions if not self._is_placeholder(each.body) and not is_stub(self._file, each)]
        is_new = key not in self._snapshot.frozen_members(path)
        amends = self._amends or (self._declaring and is_new)
        if functions and not written and not amends:
            return
        acts_unnamed = not member.is_type and bool(
            not member.name
            or key.endswith(".cctor()")
            or "override" in modifiers(member.node)
            or child(member.node, "explicit_interface_specifier")
        )
        is_helper = is_new and not amends and not acts_unnamed
        text = member_text(self._file, member, _concealing(member, holder) if is_helper else []).decode()
        margin = holder.node.start_point.column + _INDENT if holder else outermost.node.start_point.column
        gap = "\n" if holder and not amends and member is member.scope.members[0] else "\n\n"
        text = gap + " " * margin + shifted(text.lstrip(), margin - _margin(self._file, member))
        bodies = {
            key + each.key.removeprefix(member.key): b"".join(self._file.slice(each.body).split()) for each in written
        }
        malformed = member.node.has_error or any(each.malformed for each in functions)
        self._answer.pieces[key] = Piece(path, holder, key, member.name, text, bodies, malformed, amends, acts_unnamed)
        self.count += 1

    def _is_placeholder(self, body: tuple[int, int]) -> bool:
        code = self._file.slice(body)
        return bool(_ELIDED.fullmatch(without_comments(code)) or re.fullmatch(rb"\s*\{\s*/[/*] ?\.\.\.[^}]*\}", code))


def _margin(file: Outline, member: Member) -> int:
    line = file.source[member.node.start_byte - member.node.start_point.column : member.node.start_byte + 1]
    return len(line) - len(line.lstrip())


def _concealing(helper: Member, holder: Member | None) -> list[Edit]:
    """A public helper would change the frozen interface."""
    visible = [node for node in helper.node.children if node.type == "modifier" and node.text in _ACCESS]
    if not visible or [node.text for node in visible] in ([b"private"], [b"internal"]):
        return []
    return [Edit(visible[0].start_byte, visible[-1].end_byte, b"private" if holder else b"internal")]
