"""Places the members of a reply in the project. Their names decide where they go; a reply names no path."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from skeletrans.agent.dialects.base import PACKAGE, WRAPPER, Piece
from skeletrans.agent.reply import Block
from skeletrans.agent.snapshot import Snapshot
from skeletrans.languages.targeting.edits import Edit, member_text
from skeletrans.languages.targeting.outline import Function, Member, Outline
from skeletrans.languages.targeting.syntax import INDENT

Home = tuple[str, Member]  # A file, and a type in it.

_ELIDED = re.compile(rb"\s*(?:[{(]|=>|=)\s*(?:\.\.\.|TODO)\s*[;})]?\s*")
_ACCESS = (b"public", b"protected", b"internal", b"private")


@dataclass
class Answer:
    """What a task's replies have offered so far. A later piece replaces an earlier one."""

    usings: dict[str, None] = field(default_factory=dict)
    pieces: dict[str, Piece] = field(default_factory=dict)
    supertypes: dict[str, tuple[Home, str]] = field(default_factory=dict)  # Amended base lists, by type key.

    def add(
        self,
        blocks: Iterable[Block],
        snapshot: Snapshot,
        homes: Sequence[Home],
        declaring: bool,
        asked: Sequence[str] = (),
    ) -> int:
        """Returns the number of members found.

        `homes` are the task's own types, where a member goes that names none. With `declaring`, what is new
        counts as an amendment. `asked` are the keys of the functions that the prompt asked for.
        """
        count = 0
        for block in blocks:
            usings, code = snapshot.dialect.unwrapped(block.code)
            self.usings |= dict.fromkeys(" ".join(using.split()) for using in usings)
            code = snapshot.language.lexicon.shifted(f"\n{code}", INDENT)
            file = snapshot.language.outline(f"class {WRAPPER}\n{{{code}\n}}\n")
            reader = _Reader(self, snapshot, homes, file, block, declaring, asked)
            reader.read([member for member in file.members if not member.scope.type], None)
            count += reader.count
        return count

    def donor(self, path: str, snapshot: Snapshot, imported: Iterable[str] = ()) -> str:
        """The pieces for one file, inside the outline of its types."""
        grouped = defaultdict(list)
        for piece in self.pieces.values():
            if piece.path == path:
                grouped[piece.holder].append(piece)
        usings = [using for using in self.usings if using not in imported]
        return snapshot.dialect.donor(snapshot.outline(path), usings, grouped)


class _Reader:
    def __init__(
        self,
        answer: Answer,
        snapshot: Snapshot,
        homes: Sequence[Home],
        file: Outline,
        block: Block,
        declaring: bool,
        asked: Sequence[str],
    ) -> None:
        self._answer, self._snapshot, self._homes, self._file, self._amends = (
            answer,
            snapshot,
            homes,
            file,
            block.amends,
        )
        self._package = next(iter(PACKAGE.findall(block.code)), None)
        self._declaring, self._asked, self._language = declaring, asked, snapshot.language
        self.count = 0

    def read(self, members: Iterable[Member], home: Home | None) -> None:
        for member in members:
            inner = member.inner.members if member.inner else []
            if member.name == WRAPPER:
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
        return not _supertypes(self._file, member) and names.isdisjoint(each.name for each in self._file.members)

    def _known_type(self, member: Member, home: Home | None) -> Home | None:
        arity = len(member.type_parameters)
        found = self._snapshot.types.get(member.name, [])
        found = [each for each in found if len(each[1].type_parameters) == arity] or found
        # A class that an earlier answer added is replaced whole.
        found = [each for each in found if each[1].key in self._snapshot.frozen_members(each[0])]
        if home:
            return next((each for each in found if each[1].scope.type is home[1]), None)
        own = {path for path, _ in self._homes}
        written = {each.local_key for each in member.walk()}

        def distance(candidate: Home) -> tuple[bool, bool, bool, int]:
            """A derived class often has the name of the translated one that it calls."""
            path, known = candidate
            shared = sum(each.local_key in written for each in known.walk())
            is_named = known.key == f"{self._package}.{known.name}"
            return not is_named, path not in own, known.scope.type is not None, -shared

        return min(found, key=distance, default=None)

    def _declared_home(self, member: Member) -> Home | None:
        for path, home in self._homes:
            if home.inner and any(
                each.local_key == member.local_key and each.name == member.name for each in home.inner.members
            ):
                return path, home
        return None

    def _read_supertypes(self, member: Member, home: Home) -> None:
        theirs, ours = _supertypes(self._file, member), _supertypes(self._snapshot.outline(home[0]), home[1])
        if (self._amends or self._declaring) and theirs and "".join(theirs.split()) != "".join(ours.split()):
            self._answer.supertypes[home[1].key] = (home, theirs)
            self.count += 1

    def _place(self, member: Member, path: str, holder: Member | None) -> None:
        outermost = next(iter(self._snapshot.outline(path).members))
        scope = holder.key if holder else outermost.scope.key
        key = self._block_key(member, holder) or f"{scope}.{member.local_key}".removeprefix(".")
        functions = [each for inner in member.walk() for each in inner.functions]
        written = [each for each in functions if not self._is_placeholder(each)]
        is_new = key not in self._snapshot.frozen_members(path)
        amends = self._amends or (self._declaring and is_new)
        if functions and not written and not amends:
            return
        acts_unnamed = member.acts_unnamed
        is_helper = is_new and not amends and not acts_unnamed
        access = "private" if holder else self._snapshot.dialect.hidden_type
        text = member_text(
            self._file, member, _concealing(member, access) if is_helper or (is_new and not access) else []
        ).decode()
        margin = holder.node.start_point.column + INDENT if holder else outermost.node.start_point.column
        gap = "\n" if holder and not amends and member is member.scope.members[0] else "\n\n"
        text = (
            gap
            + " " * margin
            + self._language.lexicon.shifted(text.lstrip(), margin - len(self._file.margin(member.node.start_byte)))
        )
        bodies = {
            key + each.key.removeprefix(member.key): b"".join(self._file.slice(each.body).split()) for each in written
        }
        malformed = member.node.has_error or any(each.malformed for each in functions)
        self._answer.pieces[key] = Piece(path, holder, key, member.name, text, bodies, malformed, amends, acts_unnamed)
        self.count += 1

    def _block_key(self, member: Member, holder: Member | None) -> str | None:
        """Initializer blocks have no names. Unless a reply has them all, its own stand for those asked for."""

        def blocks(members: Iterable[Member]) -> list[Member]:
            alike = (each for each in members if each.modifiers == member.modifiers)
            return [each for each in alike if any(function.kind == "block" for function in each.functions)]

        theirs = blocks(member.scope.members) if not member.name else []
        ours = blocks(holder.inner.members) if theirs and holder and holder.inner else []
        if len(theirs) < len(ours):
            ours = [each for each in ours if each.key in self._asked] or ours
        return next((old.key for old, new in zip(ours, theirs, strict=False) if new is member), None)

    def _is_placeholder(self, function: Function) -> bool:
        code = self._file.slice(function.body)
        return bool(
            _ELIDED.fullmatch(self._file.lexicon.without_comments(code))
            or re.fullmatch(rb"\s*\{\s*/[/*] ?\.\.\.[^}]*\}", code)
            or self._language.is_stub(self._file, function)
        )


def _supertypes(file: Outline, member: Member) -> str:
    return file.slice(member.supertypes).decode().strip()


def _concealing(helper: Member, access: str) -> list[Edit]:
    """A public helper would change the frozen interface, and in Java a public class needs a file of its own."""
    visible = [node for node in helper.keywords if node.text in _ACCESS]
    if not visible or [node.text for node in visible] in ([b"private"], [b"internal"]):
        return []
    return [Edit(visible[0].start_byte, visible[-1].end_byte + (not access), access.encode())]
