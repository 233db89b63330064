"""Answers in C#, to tasks from Java."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.agent.dialects.base import WRAPPER, Checker, Dialect, Piece
from skeletrans.agent.dialects.csharp_checker import CSharpChecker
from skeletrans.agent.dialects.demands import junit_demands, nunit_demands
from skeletrans.agent.reply import Fencing
from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import write_atomically
from skeletrans.languages.csharp import compiler as roslyn
from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.csharp.scoring.project import read_solution
from skeletrans.languages.csharp.scoring.subject import libraries_of
from skeletrans.languages.csharp.solution import element
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targeting.outline import Member, Outline

_USING = re.compile(r"^[ \t]*(?:global\s+)?(using\s+(?:static\s+[\w.]+|\w+\s*=\s*[\w.]+\.\w+|[\w.]+)\s*;)[ \t]*$", re.M)
_FILE_NAMESPACE = re.compile(r"^[ \t]*namespace\s+[\w.@]+\s*;", re.M)
_BLOCK_NAMESPACE = re.compile(r"^([ \t]*)namespace\s+[\w.@]+(?=\s*\{)", re.M)
_DIRECTIVE = re.compile(r"^[ \t]*#(?:region|endregion|nullable|line)\b.*", re.M)
_CODE_START = re.compile(
    r"^[ \t]*(?://|\[|(?:using|namespace|public|private|internal|protected|static|class)\s|[\w<>\[\]?]+ \w+\()", re.M
)


class CSharpDialect(Dialect):
    language, source, constructor, hidden_type = CSHARP, "Java", ".ctor", "internal"
    source_comment = re.compile(r"^[ \t]*(?:/\*.*?\*/|//[^\n]*)[ \t]*$", re.S | re.M)
    fencing = Fencing(("csharp", "cs", "c#", "c-sharp"), _CODE_START)
    source_demands = staticmethod(junit_demands)
    target_demands = staticmethod(nunit_demands)

    def is_function(self, unit: str, first_line: str) -> bool:
        return unit.endswith((")", ">"))

    def sources(self, root: Path) -> dict[str, str]:
        return read_solution(root).sources(root)

    def checker(self, root: Path, compiler: Compiler) -> Checker:
        assert isinstance(compiler, roslyn.Compiler)
        return CSharpChecker(root, compiler)

    def unwrapped(self, code: str) -> tuple[list[str], str]:
        rest = _DIRECTIVE.sub("", _FILE_NAMESPACE.sub("", _USING.sub("", code)))
        return _USING.findall(code), _BLOCK_NAMESPACE.sub(rf"\1class {WRAPPER}", rest)

    def donor(self, base: Outline, usings: Sequence[str], pieces: Mapping[Member | None, list[Piece]]) -> str:
        parts = [f"{using}\n" for using in usings]
        for holder, held in pieces.items():
            code, inner, scope = "".join(piece.text for piece in held), holder, base.members[0].scope
            while inner:
                variables = f"<{', '.join(names)}>" if (names := inner.type_parameters) else ""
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

    def add_packages(self, out: Path, packages: Mapping[str, str]) -> dict[str, str]:
        solution = read_solution(out)
        file = min((out / solution.main.folders[0]).glob("*.csproj"))
        path, text = file.relative_to(out).as_posix(), file.read_bytes().decode()
        lacking = {name: version for name, version in packages.items() if f'"{name.lower()}"' not in text.lower()}
        if not lacking:
            return {}
        items = [
            f'<PackageReference Include="{escape(name)}" Version="{escape(pin)}" />' for name, pin in lacking.items()
        ]
        group = "  " + element("ItemGroup", items).replace("\n", "\n  ")
        changed = re.sub(r"(?=</Project>\s*\Z)", f"{group}\n\n", text)
        with TemporaryDirectory(prefix="skeletrans-packages-") as scratch:
            for project in (
                each
                for folder in (*solution.main.folders, *solution.tests.folders)
                for each in (out / folder).glob("*.csproj")
            ):
                write_atomically(
                    scratch / project.relative_to(out), changed.encode() if project == file else project.read_bytes()
                )
            if failures := libraries_of(read_solution(Path(scratch)))[2]:
                raise SkeletransError(failures[0])
        return {path: changed}
