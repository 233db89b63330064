"""Python to Java, as a pair. The reader and the rules are imported late, since an idle update needs neither."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from skeletrans.agent.pair import Pair, Program
from skeletrans.core.dossier import Dossier
from skeletrans.core.workspace import TargetName
from skeletrans.languages.python.files import own_files


class PythonToJava:
    target: TargetName = "java"

    def check_mappings(self, mappings: Sequence[Path]) -> None:
        from skeletrans.rules.python_java.library import Library

        Library(mappings)

    def read(self, root: Path, scratch: Path, sandbox: bool) -> Program:
        from skeletrans.agent.python_program import PythonProgram

        return PythonProgram(root, scratch, sandbox)

    def inputs(self, root: Path) -> Iterable[Path]:
        return (root / name for name in own_files(root))

    def untyped_dossier(self, root: Path) -> Dossier:
        from skeletrans.agent.python_program import source_dossier
        from skeletrans.languages.python.project import read_python_project

        return source_dossier(read_python_project(root))

    def write_skeleton(self, root: Path, out: Path) -> None:
        from skeletrans.skeleton.python import write_python_skeleton

        write_python_skeleton(root, out)


PAIR: Pair = PythonToJava()
