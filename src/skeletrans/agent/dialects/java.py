"""Answers in Java, to tasks from Python."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from skeletrans.agent.dialects.base import PACKAGE, Checker, Dialect, Piece
from skeletrans.agent.dialects.demands import python_demands, written_junit_demands
from skeletrans.agent.dialects.java_checker import JavaChecker
from skeletrans.agent.reply import Fencing
from skeletrans.languages.java.scoring.project import read_project
from skeletrans.languages.java.single_pom import read_pom
from skeletrans.languages.java.targeting.compiler import JavaCompiler
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.java.targeting.pom import POM, with_dependencies
from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targeting.outline import Member, Outline

_IMPORT = re.compile(r"^[ \t]*(import\s+(?:static\s+)?[\w.$]+(?:\.\*)?\s*;)[ \t]*(?://.*)?$", re.M)
_CODE_START = re.compile(
    r"^[ \t]*(?:/[/*]|@\w|(?:import|package|public|private|protected|static|final|class)\s|[\w<>\[\]]+ \w+\()", re.M
)
_BLOCK = re.compile(r"<(static|instance)-(\d+)>$")


class JavaDialect(Dialect):
    language, source, constructor, hidden_type = JAVA, "Python", CONSTRUCTOR, ""
    source_comment = re.compile(r"^[ \t]*#.*$", re.M)
    fencing = Fencing(("java",), _CODE_START)
    source_demands = staticmethod(python_demands)
    target_demands = staticmethod(written_junit_demands)

    def is_function(self, unit: str, first_line: str) -> bool:
        return first_line.lstrip().startswith(("@", "def ", "async def "))

    def sources(self, root: Path) -> dict[str, str]:
        project = read_project(root)
        files = project.sources(root)
        return project.main_of(files) | project.tests_of(files)

    def checker(self, root: Path, compiler: Compiler) -> Checker:
        assert isinstance(compiler, JavaCompiler)
        return JavaChecker(root, compiler)

    def unwrapped(self, code: str) -> tuple[list[str], str]:
        return _IMPORT.findall(code), PACKAGE.sub("", _IMPORT.sub("", code))

    def donor(self, base: Outline, usings: Sequence[str], pieces: Mapping[Member | None, list[Piece]]) -> str:
        """Java has no partial classes, so each type is written once, with the header that it has in `base`."""
        held: defaultdict[str | None, list[Piece]] = defaultdict(list)
        for holder, own in pieces.items():
            held[holder.key if holder else None] += own

        def types(members: Sequence[Member]) -> str:
            return "".join(
                f"\n{margin}{base.slice((member.node.start_byte, member.inner.start)).decode()}"
                f"{_body(member, held[member.key])}{types(member.inner.members)}\n{margin}}}"
                for member in members
                if member.inner and any(held[inner.key] for inner in member.walk())
                for margin in [" " * member.node.start_point.column]
            )

        top = base.scopes[0]
        lines = [f"package {top.key};"] if top.key else []
        return "\n".join([*lines, *usings, types(top.members) + "".join(piece.text for piece in held[None]), ""])

    def add_packages(self, out: Path, packages: Mapping[str, str]) -> dict[str, str]:
        pom = (out / POM).read_bytes().decode()
        changed = with_dependencies(pom, packages)
        read_pom(changed.encode(), str(out / POM))
        return {} if changed == pom else {POM: changed}


def _body(holder: Member, pieces: Sequence[Piece]) -> str:
    """An enum's constants come first. Empty blocks keep the numbers of the initializer blocks that follow them."""
    constants = {member.key for member in holder.walk() if member.node.type == "enum_constant"}
    parts = [re.sub(r"[,;]?\s*(//[^\n\"]*)?$", ",", piece.text, count=1) for piece in pieces if piece.key in constants]
    parts += [";"] if holder.node.type == "enum_declaration" else []
    parts += [piece.text for piece in pieces if piece.key not in constants and not _BLOCK.search(piece.key)]
    blocks = sorted((found[1], int(found[2]), piece.text) for piece in pieces if (found := _BLOCK.search(piece.key)))
    written = Counter[str]()
    for kind, number, text in blocks:
        empty = f"\n{' ' * (holder.node.start_point.column + 4)}{'static ' * (kind == 'static')}{{}}"
        parts += [empty * (number - written[kind] - 1), text]
        written[kind] = number
    return "".join(parts)
