"""Opens a skeleton and its translation in the scorer of their language."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from skeletrans.core.errors import SkeletransError
from skeletrans.eval.settings import Settings
from skeletrans.languages.scoring import Sources, Subject
from skeletrans.languages.targeting.compiler import Compiler

_Kind = TypeVar("_Kind", bound=Compiler)

FRAMEWORKS = {"csharp": "NUnit", "java": "JUnit"}  # By target.


def target_of(project: Path) -> str:
    """The language that a folder's build files are for."""
    return "java" if (project / "pom.xml").is_file() and not any(project.rglob("*.csproj")) else "csharp"


@contextmanager
def open_subject(target: str, sources: Sources, settings: Settings, compiler: Compiler | None) -> Iterator[Subject]:
    """`compiler` is used if it is one for `target`."""
    if target not in FRAMEWORKS:
        raise SkeletransError(f"{sources.translated} is a translation into {target}, which cannot be scored.")
    with ExitStack() as stack:

        def warm(kind: type[_Kind]) -> _Kind:
            if isinstance(compiler, kind):
                return compiler
            stack.enter_context(started := kind())
            return started

        if target == "java":
            from skeletrans.languages.java.scoring import subject as java
            from skeletrans.languages.java.targeting.compiler import JavaCompiler

            yield stack.enter_context(java.open_subject(sources, warm(JavaCompiler), settings.pool))
        else:
            from skeletrans.languages.csharp.compiler import Compiler as Roslyn
            from skeletrans.languages.csharp.scoring import subject as csharp

            yield stack.enter_context(csharp.open_subject(sources, warm(Roslyn), settings.pool))
