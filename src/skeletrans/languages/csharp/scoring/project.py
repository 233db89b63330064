"""Reads a solution's project files, without MSBuild."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.csharp.compiler import Options

_IMPLICIT_USINGS = ["", ".Collections.Generic", ".IO", ".Linq", ".Net.Http", ".Threading", ".Threading.Tasks"]
_TEST_TOOLS = re.compile(r"nunit3testadapter|nunit\.analyzers|coverlet\..*")
_IN_ASP_NET = re.compile(r"microsoft\.extensions\.(logging|options|dependencyinjection|configuration|primitives).*")


@dataclass
class Project:
    """All of a solution's main projects as one, or all of its test projects."""

    options: Options
    folders: list[str] = field(default_factory=list)  # Under the root, each ending in a slash unless it is the root.
    usings: list[str] = field(default_factory=list)
    friends: list[str] = field(default_factory=list)


@dataclass
class Solution:
    root: Path
    main: Project
    tests: Project
    asp_net: bool = False
    packages: dict[str, str] = field(default_factory=dict)
    nunit_version: str | None = None
    test_sdk: bool = False
    data: dict[str, Path] = field(default_factory=dict)  # By path under the tests' current directory.
    excluded: set[str] = field(default_factory=set)  # Files that a project does not compile.

    def project_of(self, path: str) -> Project | None:
        nearest = [
            (len(f), project) for project in (self.tests, self.main) for f in project.folders if path.startswith(f)
        ]
        return max(nearest, key=lambda found: found[0])[1] if nearest else None

    def sources(self, root: Path) -> dict[str, str]:
        """The C# files under `root`, which is this solution or a translation of it."""
        paths = {path.relative_to(root).as_posix(): path for path in _files(root, ".cs")}
        return {
            name: path.read_bytes().decode("utf-8-sig", errors="replace")
            for name, path in paths.items()
            if name not in self.excluded
        }


def read_solution(root: Path) -> Solution:
    solution = Solution(root, Project(Options("Main")), Project(Options("Tests")))
    for file in _files(root, ".csproj"):
        around = [folder / "Directory.Build.props" for folder in file.parents if folder.is_relative_to(root)]
        documents = [*[path for path in around if path.is_file()][:1], file]
        _read_project(solution, file, [element for path in documents for element in _elements(path)])
    if not solution.main.folders or not solution.tests.folders:
        missing = (
            "a test project that references NUnit" if solution.main.folders else "a C# project apart from its tests"
        )
        raise SkeletransError(f"{root} has no .csproj for {missing}.")
    return solution


def _read_project(solution: Solution, file: Path, elements: list[ElementTree.Element]) -> None:
    properties = {element.tag: (element.text or "").strip() for element in elements}
    packages = {
        element.get("Include", "").lower(): element.get("Version") or element.findtext("{*}Version") or "*"
        for element in elements
        if element.tag == "PackageReference"
    }
    project = solution.tests if "nunit" in packages or _is_on(properties, "IsTestProject") else solution.main
    project.folders.append("".join(f"{part}/" for part in file.parent.relative_to(solution.root).parts))
    project.options = Options(
        _literal(properties.get("AssemblyName", "")) or file.stem,
        symbols=tuple(re.findall(r"(?:^|;)\s*(\w+)", properties.get("DefineConstants", ""))),
        language=_literal(properties.get("LangVersion", "")) or "default",
        unsafe=_is_on(properties, "AllowUnsafeBlocks"),
        checked=_is_on(properties, "CheckForOverflowUnderflow"),
    )
    if _is_on(properties, "ImplicitUsings"):
        project.usings += [f"System{name}" for name in _IMPLICIT_USINGS]
    for name, version in packages.items():
        if name == "nunit":
            solution.nunit_version = version
        elif name == "microsoft.net.test.sdk":
            solution.test_sdk = True
        elif _IN_ASP_NET.fullmatch(name):
            solution.asp_net = True
        elif name and not _TEST_TOOLS.fullmatch(name):
            solution.packages[name] = version
    for element in elements:
        _read_item(solution, project, file.parent, element)


def _read_item(solution: Solution, project: Project, folder: Path, item: ElementTree.Element) -> None:
    def setting(name: str) -> str:
        return item.get(name) or item.findtext(f"{{*}}{name}") or ""

    include = setting("Include")
    if item.tag == "FrameworkReference":
        solution.asp_net = True
    elif item.tag == "InternalsVisibleTo":
        project.friends.append(include)
    elif item.tag == "Using" and include:
        prefix = f"{setting('Alias')} = " if setting("Alias") else "static " * (setting("Static").lower() == "true")
        project.usings.append(prefix + include)
    elif item.tag == "Compile":
        solution.excluded.update(_under(solution.root, path) for path, _ in _glob(solution, folder, setting("Remove")))
    elif setting("CopyToOutputDirectory") not in ("", "Never"):
        for path, matched in _glob(solution, folder, include or setting("Update")):
            link = (
                setting("Link")
                .replace("\\", "/")
                .replace("%(RecursiveDir)", "".join(f"{p}/" for p in matched.parts[:-1]))
            )
            name = link.replace("%(Filename)", path.stem).replace("%(Extension)", path.suffix)
            name = os.path.normpath(name or (_under(folder, path) if path.is_relative_to(folder) else path.name))
            if not name.startswith(("..", "/")):
                solution.data[name] = path
                solution.excluded.add(_under(solution.root, path))


def _glob(solution: Solution, folder: Path, patterns: str) -> Iterator[tuple[Path, Path]]:
    """Each file inside the solution that MSBuild patterns match, with its path from the first wildcard on."""
    for pattern in filter(_literal, patterns.replace("\\", "/").split(";")):
        fixed, _, _ = pattern.partition("*")
        prefix, _, _ = fixed.rpartition("/")
        start = Path(os.path.normpath(folder / prefix))
        rest = re.sub(r"\*\*([^/]*)$", r"**/*\1", pattern.removeprefix(prefix).lstrip("/"))
        for path in sorted(start.glob(rest)) if rest and start.is_relative_to(solution.root) else ():
            if path.is_file() and path.resolve().is_relative_to(solution.root.resolve()):
                yield path, path.relative_to(start)


def _under(folder: Path, path: Path) -> str:
    return path.relative_to(folder).as_posix()


def _literal(value: str) -> str:
    return "" if "$(" in value else value


def _is_on(properties: dict[str, str], name: str) -> bool:
    return properties.get(name, "").lower() in ("true", "enable")


def _elements(file: Path) -> list[ElementTree.Element]:
    try:
        elements = list(ElementTree.parse(file).iterfind("*/*"))
    except (ElementTree.ParseError, OSError) as error:
        raise SkeletransError(f"Could not read {file}: {error}") from error
    for element in elements:
        element.tag = element.tag.rpartition("}")[2]
    return elements


def _files(root: Path, suffix: str) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        built = ("bin", "obj") if any(name.endswith(".csproj") for name in names) else ()
        folders[:] = sorted(name for name in folders if name not in built and not name.startswith("."))
        yield from (path for name in sorted(names) if name.endswith(suffix) and (path := Path(folder, name)).is_file())
