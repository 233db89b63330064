"""Java to C#, as a pair. The reader and the rules are imported late, since an idle update needs neither."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from skeletrans.agent.pair import Pair, Program
from skeletrans.core.dossier import Dossier
from skeletrans.core.source import project_files
from skeletrans.core.workspace import TargetName
from skeletrans.languages.java import gradle_build, maven_build


class JavaToCSharp:
    target: TargetName = "csharp"

    def check_mappings(self, mappings: Sequence[Path]) -> None:
        from skeletrans.rules.java_csharp.library import Library

        Library(mappings)

    def read(self, root: Path, scratch: Path, sandbox: bool) -> Program:
        from skeletrans.agent.java_program import JavaProgram
        from skeletrans.languages.java.reader import read_project

        return JavaProgram(read_project(root), scratch, sandbox)

    def inputs(self, root: Path) -> Iterable[Path]:
        yield from (root / name for name in project_files(root))
        if (root / "pom.xml").is_file():
            yield from maven_build.build_files(root)
        elif any((root / name).is_file() for name in gradle_build.SCRIPTS):
            yield from gradle_build.build_files(root)

    def untyped_dossier(self, root: Path) -> Dossier:
        from skeletrans.agent.dossiers import untyped_dossier

        return untyped_dossier(root)

    def write_skeleton(self, root: Path, out: Path) -> None:
        from skeletrans.skeleton.java import write_java_skeleton

        write_java_skeleton(root, out)


PAIR: Pair = JavaToCSharp()
