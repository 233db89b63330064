"""Compiles a Java project with javac, and reads back its typed trees."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import tree_sitter_java
from tree_sitter import Language, Parser

from skeletrans.core.errors import SkeletransError
from skeletrans.core.limits import JAVA_FRAMES, JAVA_NESTING, check_nesting, check_source_size, on_deep_stack
from skeletrans.core.units import SourceUnit
from skeletrans.languages.java.modules import relative
from skeletrans.languages.java.project import JavaProject
from skeletrans.languages.java.source_file import SourceFile
from skeletrans.languages.java.symbols import Type, load_tables
from skeletrans.languages.java.tree import Class, Node, load_trees
from skeletrans.languages.java.units import declare_record_accessors, find_units
from skeletrans.toolchain.cache import cached, fingerprint
from skeletrans.toolchain.jdk import Jdk, jdk
from skeletrans.toolchain.sandbox import Sandbox

TIME_LIMIT = 900
_OLDEST_RELEASE = 8
_HELPER = sorted((Path(__file__).parent / "helpers/frontend").glob("*.java"))
# Our helper uses the first four, and Lombok all of them.
_JAVAC_PACKAGES = ["api", "code", "tree", "util", "comp", "file", "jvm", "main", "model", "parser", "processing"]
_SHORT_RUN = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss512m", "-Xmx3g"]


@dataclass(frozen=True)
class Analysis:
    project: JavaProject
    main_classes: Path
    test_classes: Path
    files: list[SourceFile]
    types: list[Type]
    unit_of: dict[Node, SourceUnit]

    @property
    def units(self) -> list[SourceUnit]:
        return list(self.unit_of.values())


def analyze(project: JavaProject, scratch: Path, sandbox: bool = True, texts: Mapping[Path, str] = {}) -> Analysis:
    """`texts` stand in for the files of some sources."""
    folder = scratch / "javac"
    mirror = folder / "sources"
    for name in ("main-classes", "test-classes"):
        (folder / name).mkdir(parents=True)
    files = [
        SourceFile(relative(path, project.root), texts[path] if path in texts else _read(path, project), [], in_tests)
        for in_tests, sources in ((False, project.main.sources), (True, project.tests.sources))
        for path in sources
        if path.name not in ("module-info.java", "package-info.java")
    ]
    if not files:
        raise SkeletransError(f"{project.root} holds no Java classes.")
    for file in files:
        _check_depth(file)
    copies = _copy_sources(project, files, mirror)
    for name, in_tests in (("main", False), ("tests", True)):
        _write_lines(folder / f"{name}.txt", [str(copies[file]) for file in files if file.in_tests == in_tests])
    _compile(project, folder, sandbox, strip=f"{_inside(mirror, project.root)}{os.sep}")

    types, symbols = load_tables((folder / "tables.json").read_bytes())
    trees = on_deep_stack(lambda: load_trees((folder / "trees.json").read_bytes(), types, symbols), JAVA_FRAMES)
    for file, classes in zip(files, trees, strict=True):
        file.classes = classes
        for node in [node for top in classes for node in top.walk()]:
            if isinstance(node, Class) and node.symbol.kind == "record":
                declare_record_accessors(node)
    units = {node: unit for file in files for node, unit in find_units(file)}
    return Analysis(project, folder / "main-classes", folder / "test-classes", files, types, units)


def _read(path: Path, project: JavaProject) -> str:
    check_source_size(path)
    try:
        return path.read_text(encoding=project.encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError) as error:
        raise SkeletransError(
            f"{path} is not {project.encoding} text ({error}). Declare its encoding in the build file."
        ) from error


def _check_depth(file: SourceFile) -> None:
    """Before javac, which takes minutes over an expression far past the limit."""
    if len(file.text) > JAVA_NESTING:
        root = Parser(Language(tree_sitter_java.language())).parse(file.text.encode()).root_node
        if root.descendant_count > JAVA_NESTING:
            check_nesting(file.path, [root], lambda node: node.named_children, JAVA_NESTING)


def _inside(mirror: Path, path: Path) -> Path:
    return mirror.joinpath(*Path(os.path.normpath(path)).parts[1:])


def _copy_sources(project: JavaProject, files: list[SourceFile], mirror: Path) -> dict[SourceFile, Path]:
    """javac reads the very text that we do, so that its offsets fit, under the same Lombok settings."""
    copies = {file: _inside(mirror, project.root / file.path) for file in files}
    for file, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.text.encode())
    for folder in {folder for path in (*project.main.sources, *project.tests.sources) for folder in path.parents}:
        if (folder / "lombok.config").is_file() and _inside(mirror, folder).is_dir():
            shutil.copyfile(folder / "lombok.config", _inside(mirror, folder) / "lombok.config")
    return copies


def _write_lines(path: Path, lines: list[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def _compile(project: JavaProject, folder: Path, sandbox: bool, strip: str) -> None:
    kit = jdk(project.release)
    helper = _helper(kit)
    classpath = list(dict.fromkeys((*project.tests.classpath, *project.main.classpath)))
    lombok = [str(jar) for jar in classpath if jar.name.startswith("lombok")]
    release = str(max(project.release, _OLDEST_RELEASE))
    options = ["-g", "-parameters", "-nowarn", "-Xlint:none", "-source", release, "-target", release]
    options += ["-d", str(folder / "main-classes"), "-classpath", os.pathsep.join(map(str, classpath)) or str(helper)]
    options += ["-processorpath", os.pathsep.join(lombok)] if lombok else ["-proc:none"]
    _write_lines(folder / "options.txt", options)
    opens = [f"--add-opens=jdk.compiler/com.sun.tools.javac.{name}=ALL-UNNAMED" for name in _JAVAC_PACKAGES]
    finished = Sandbox(folder, [kit.prefix, helper, *classpath], enabled=sandbox).run(
        [kit.java, *_SHORT_RUN, *opens, "-cp", helper, "Frontend", folder], TIME_LIMIT
    )
    if finished.timed_out:
        raise SkeletransError(f"javac did not finish {project.root} in {TIME_LIMIT} seconds.")
    if finished.status:
        lines = finished.output.replace(strip, "").splitlines()
        errors = [line.removeprefix("error: ") for line in lines if line.startswith("error: ")] or lines[:8]
        more = [f"and {len(errors) - 8} more"] if len(errors) > 8 else []
        raise SkeletransError("\n  ".join([f"The source in {project.root} does not compile:", *errors[:8], *more]))


def _helper(kit: Jdk) -> Path:
    def build(folder: Path) -> None:
        exports = [f"--add-exports=jdk.compiler/com.sun.tools.javac.{name}=ALL-UNNAMED" for name in _JAVAC_PACKAGES]
        command: list[str | Path] = [kit.javac, *exports, "-d", folder, *_HELPER]
        built = subprocess.run(command, env=kit.environment, capture_output=True, text=True)
        if built.returncode:
            raise SkeletransError(f"The javac helper does not build with {kit.home}:\n{built.stderr}")

    return cached(f"helpers/frontend-{kit.version}-{fingerprint(_HELPER)}", build)
