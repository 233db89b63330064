"""A Maven project of one module, as scoring sees it."""

import codecs
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import project_files
from skeletrans.languages.java.junit_classpath import with_junit_platform
from skeletrans.languages.java.modules import Folders, Module
from skeletrans.languages.java.single_pom import read_pom
from skeletrans.languages.java.targeting.pom import POM, RELEASE

CLASS_FOLDERS = ("target/test-classes", "target/classes")  # In the order of the classpath.
_HIDDEN_FOLDER = re.compile(r"\.[^/]*/")  # Our state, or an editor's.


@dataclass(frozen=True)
class MavenProject:
    root: Path
    pom: bytes
    module: Module
    runtime: list[Path]  # The tests' libraries, with the JUnit Platform.

    @cached_property
    def files(self) -> dict[str, Path]:
        """By path, all that a test might read: everything but the code and the pom."""
        return {name: path for name, path in _files(self.root) if name != POM and not name.endswith(".java")}

    @cached_property
    def built_files(self) -> dict[str, Path]:
        """The same after a build, which copies the resources."""
        copies = {
            f"{output}/{name.removeprefix(folder + '/')}": path
            for output, part in zip(CLASS_FOLDERS, (self.module.tests, self.module.main), strict=True)
            for folder in reversed(part.resources)
            for name, path in self.files.items()
            if name.startswith(folder + "/")
        }
        return self.files | copies

    def sources(self, root: Path) -> dict[str, str]:
        """The Java files under `root`, which is this project or a translation of it."""
        return {
            name: path.read_bytes().decode(self.module.encoding, errors="replace").removeprefix("\ufeff")
            for name, path in _files(root)
            if name.endswith(".java") and path.name != "module-info.java"
        }

    def main_of(self, files: Mapping[str, str]) -> dict[str, str]:
        return {path: text for path, text in files.items() if self.in_main(path)}

    def tests_of(self, files: Mapping[str, str]) -> dict[str, str]:
        return {path: text for path, text in files.items() if _is_under(path, self.module.tests)}

    def translation_of(self, files: Mapping[str, str]) -> dict[str, str]:
        """A translation may be laid out differently from its skeleton. If it is not, it has no code elsewhere."""
        others = files.keys() - self.tests_of(files).keys()
        return self.main_of(files) or {path: files[path] for path in sorted(others) if "org.junit" not in files[path]}

    def in_main(self, path: str) -> bool:
        return _is_under(path, self.module.main) and not _is_under(path, self.module.tests)


def read_project(root: Path) -> MavenProject:
    if not (root / POM).is_file():
        raise SkeletransError(f"{root} is not a Maven project: it has no {POM}.")
    pom = (root / POM).read_bytes()
    module = read_pom(pom, str(root / POM))
    if module.release > RELEASE:
        raise SkeletransError(f"{root / POM} asks for Java {module.release}. Scoring compiles Java {RELEASE} at most.")
    try:
        codecs.lookup(module.encoding)
    except LookupError:
        raise SkeletransError(f"{root / POM} declares the unknown encoding {module.encoding}.") from None
    if (runtime := with_junit_platform(list(map(Path, module.tests.classpath)))) is None:
        raise SkeletransError(f"{root / POM} does not depend on JUnit.")
    return MavenProject(root, pom, module, runtime)


def _files(root: Path) -> Iterator[tuple[str, Path]]:
    for name in sorted(project_files(root)):
        path = root / name
        # A link must not carry the user's other files into the sandbox.
        is_inside = not path.is_symlink() or path.resolve().is_relative_to(root)
        if not _HIDDEN_FOLDER.match(name) and is_inside and path.is_file():
            yield name, path


def _is_under(path: str, part: Folders) -> bool:
    return any(PurePosixPath(path).is_relative_to(folder) for folder in part.folders)
