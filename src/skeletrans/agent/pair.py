"""What the pipeline needs from a pair of languages, and which pair a source calls for."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol

from skeletrans.core.dossier import Dossier
from skeletrans.core.draft import Draft
from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import project_files
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Translator
from skeletrans.core.workspace import TargetName
from skeletrans.languages.targeting.compiler import Compiler


@dataclass(frozen=True)
class Earlier:
    """The source as it was last translated."""

    dossier: Dossier
    trace: Trace


class Translated(Protocol):
    """The rules' version of a whole program."""

    def dossier(self) -> Dossier:
        """`update` compares the `fingerprint` and the `context` of its units."""

    def draft(self, compiler: Compiler) -> Draft:
        """The skeleton: declarations and tests that compile, with a stub for every other body."""

    def rules(self) -> Translator: ...

    def declined(self) -> set[str]:
        """The ids of the units that the rules cannot translate."""

    def unmapped(self) -> list[tuple[str, int]]:
        """Library members without a mapping and the number of their uses, most used first."""


class Program(Protocol):
    """A source that has been read. It lasts as long as its scratch folder."""

    @property
    def root(self) -> Path:
        """The folder that was named, or one around it if code was read from beside it."""

    def contents(self) -> list[Path | str]:
        """Its code and resources, to be fingerprinted."""

    def trace(self, earlier: Earlier | None = None, timeout: float | None = None) -> Trace:
        """Runs on another thread than `translate`. Tests that no change can affect may be taken from `earlier`."""

    def translate(self, mappings: Sequence[Path], trace: Callable[[], Trace]) -> Translated:
        """`trace` waits for the tests to finish. Call it only if the rules need what they show."""

    def vacuous_tests(self) -> list[str] | None:
        """Those that pass on the source's own skeleton, or None if that cannot be measured."""


class Pair(Protocol):
    @property
    def target(self) -> TargetName: ...

    def check_mappings(self, mappings: Sequence[Path]) -> None:
        """Raises `SkeletransError` for a bad file."""

    def read(self, root: Path, scratch: Path, sandbox: bool) -> Program: ...

    def inputs(self, root: Path) -> Iterable[Path]:
        """Every file that could change the translation, found without starting a process. Too many do no harm."""

    def untyped_dossier(self, root: Path) -> Dossier:
        """From syntax alone, for filling a supplied skeleton from a source that cannot be read in full."""

    def write_skeleton(self, root: Path, out: Path) -> None:
        """The source's own skeleton."""


class _Known(NamedTuple):
    language: str
    suffix: str
    build_files: tuple[str, ...]
    module: str


_PAIRS: dict[TargetName, _Known] = {
    "csharp": _Known("Java", ".java", ("pom.xml", "build.gradle", "build.gradle.kts"), "java_csharp"),
    "java": _Known("Python", ".py", ("pyproject.toml", "setup.py", "setup.cfg"), "python_java"),
}


def pair_for(target: str) -> Pair:
    known = next((known for name, known in _PAIRS.items() if name == target), None)
    if not known:
        raise SkeletransError(f"The target must be one of {', '.join(_PAIRS)}, not {target}.")
    pair: Pair = import_module(f"skeletrans.agent.{known.module}").PAIR
    return pair


def choose_pair(root: Path, to: str | None = None, mappings: Sequence[Path] = ()) -> Pair:
    """In a folder that holds both languages, `to` decides, then a build file, then the number of files."""
    counts = Counter(Path(name).suffix for name in project_files(root) if not name.startswith("."))
    evidence = {
        target: (any((root / name).is_file() for name in known.build_files), counts[known.suffix])
        for target, known in _PAIRS.items()
    }
    # A build file may point to code outside its folder.
    found = [target for target in _PAIRS if evidence[target][1]] or [each for each in _PAIRS if evidence[each][0]]
    if not found:
        raise SkeletransError(f"{root} holds no Java source files, and no Python ones.")
    likeliest = max(found, key=evidence.__getitem__)
    if to in _PAIRS and to not in found:
        raise SkeletransError(
            f"{root} is a {_PAIRS[likeliest].language} project, which can be translated with --to {likeliest}. "
            f"--to {to} needs a {_PAIRS[to].language} project."
        )
    pair = pair_for(to or likeliest)
    if mappings:
        pair.check_mappings(mappings)
    return pair
