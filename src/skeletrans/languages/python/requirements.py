"""The libraries that a project declares, read without running anything of it."""

import ast
import configparser
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.python.module import parse_file

_FOR_TESTS = re.compile(r"test|dev", re.IGNORECASE)
_LIST_FILE = re.compile(r"(tests?/)?([\w.-]*requirements[\w.-]*|requirements/[\w.-]+)\.txt")
_RUNTIME_LIST = re.compile(r"requirements(/(base|main|common|prod\w*|default))?\.txt")


@dataclass(frozen=True)
class Metadata:
    name: str | None
    version: str | None
    runtime: list[Requirement]
    development: list[Requirement]  # Test libraries, among linters and whatever else its authors use.


# A source of metadata yields ("name" | "version" | "runtime" | "development", text).
_Entries = Iterator[tuple[str, object]]


def read_metadata(root: Path, files: Iterable[str]) -> Metadata:
    entries = [*_pyproject(root), *_setup_cfg(root), *_setup_py(root), *_lists(root, files), *_tool_files(root)]
    first = {kind: text for kind, text in reversed(entries) if isinstance(text, str) and text}
    name = first.get("name")
    found: dict[str, dict[str, Requirement]] = {"runtime": {}, "development": {}}
    for kind, text in entries:
        if kind in found and isinstance(text, str):
            with suppress(InvalidRequirement):  # Options, paths and blank lines.
                wanted = Requirement(re.sub(r"(^|\s)(#|--hash|\\$).*", "", text).strip())
                key = canonicalize_name(wanted.name)
                applies = not wanted.marker or wanted.marker.evaluate({"extra": ""})
                if applies and not wanted.url and key != canonicalize_name(name or ""):
                    found[kind].setdefault(key, wanted)
    return Metadata(name, first.get("version"), list(found["runtime"].values()), list(found["development"].values()))


def import_names(requirement: Requirement) -> set[str]:
    """What it is probably imported as, in lower case."""
    name = canonicalize_name(requirement.name).replace("-", "_")
    return {name, name.partition("_")[0], re.sub(r"^(python_|py_?)|(_python|_py)$", "", name)} - {"python"}


def _identity(table: dict[str, Any]) -> _Entries:
    """A value may instead be a placeholder, or say where the real one is."""
    for key, form in (("name", r"\w[\w .-]*"), ("version", r"\d[\w.+!-]*")):
        if re.fullmatch(form, str(table.get(key, ""))):
            yield key, table[key]


def _tagged(kind: str, texts: object) -> _Entries:
    lines = texts.splitlines() if isinstance(texts, str) else texts
    return ((kind, text) for text in (lines if isinstance(lines, list | tuple) else ()))


def _extras(groups: object) -> _Entries:
    for group, texts in groups.items() if isinstance(groups, dict) else ():
        if _FOR_TESTS.search(str(group)):
            yield from _tagged("development", texts)


def _table(data: Any, *keys: str) -> dict[str, Any]:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def _text(file: Path) -> str:
    return file.read_text("utf-8-sig", errors="replace") if file.is_file() else ""


def _toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_text(file))
    except tomllib.TOMLDecodeError as error:
        raise SkeletransError(f"{file.name} is not valid TOML: {error}.") from error


def _ini(file: Path) -> dict[str, Any]:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(_text(file), file.name)
    except configparser.Error as error:
        raise SkeletransError(f"{file.name} cannot be read: {error.message.splitlines()[0]}") from error
    return {name: dict(section) for name, section in parser.items()}


def _pyproject(root: Path) -> _Entries:
    data = _toml(root / "pyproject.toml")
    project, poetry = _table(data, "project"), _table(data, "tool", "poetry")
    yield from _identity(poetry | project)
    yield from _tagged("runtime", project.get("dependencies"))
    yield from _extras(project.get("optional-dependencies"))
    yield from _extras(data.get("dependency-groups"))
    yield from _poetry("runtime", _table(poetry, "dependencies"))
    yield from _poetry("development", _table(poetry, "dev-dependencies"))
    for group in filter(_FOR_TESTS.search, _table(poetry, "group")):
        yield from _poetry("development", _table(poetry, "group", group, "dependencies"))


def _poetry(kind: str, dependencies: dict[str, Any]) -> _Entries:
    for name, value in dependencies.items():
        details = value if isinstance(value, dict) else {"version": value}
        if name != "python" and "version" in details and not details.get("optional"):
            yield kind, name + _poetry_range(details["version"])


def _poetry_range(version: object) -> str:
    if not isinstance(version, str) or version == "*" or "|" in version:
        return ""
    if caret := re.fullmatch(r"\^((?:0\.)*\d+)[\w.]*", version):
        return f">={version[1:]},=={caret[1]}.*"
    if tilde := re.fullmatch(r"~(\d+(?:\.\d+)?)[\w.]*", version):
        return f">={version[1:]},=={tilde[1]}.*"
    return f"=={version}" if version[:1].isdigit() else version


def _setup_cfg(root: Path) -> _Entries:
    sections = _ini(root / "setup.cfg")
    yield from _identity(_table(sections, "metadata"))
    yield from _setuptools(_table(sections, "options") | {"extras_require": sections.get("options.extras_require")})


def _setup_py(root: Path) -> _Entries:
    """Only literal arguments count, given directly or through a variable."""
    try:
        tree = parse_file(root, "setup.py")[1]
    except SkeletransError:  # Missing, or for Python 2. The library may be sound all the same.
        return
    variables = {ast.unparse(node.targets[0]): node.value for node in ast.walk(tree) if isinstance(node, ast.Assign)}
    arguments = {}
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        for keyword in call.keywords if ast.unparse(call.func).endswith("setup") else ():
            with suppress(ValueError, TypeError):
                arguments[keyword.arg or ""] = ast.literal_eval(
                    variables.get(ast.unparse(keyword.value), keyword.value)
                )
    yield from _identity(arguments)
    yield from _setuptools(arguments)


def _setuptools(arguments: dict[str, Any]) -> _Entries:
    yield from _tagged("runtime", arguments.get("install_requires"))
    yield from _tagged("development", arguments.get("tests_require"))
    yield from _extras(arguments.get("extras_require"))


def _tool_files(root: Path) -> _Entries:
    """A fault in these does not stop the project from being installed, so it does not stop us."""
    with suppress(SkeletransError):
        yield from _tagged("development", _table(_ini(root / "tox.ini"), "testenv").get("deps"))
    with suppress(SkeletransError):
        pipfile = _toml(root / "Pipfile")
        yield from _poetry("runtime", _table(pipfile, "packages"))
        yield from _poetry("development", _table(pipfile, "dev-packages"))


def _lists(root: Path, files: Iterable[str]) -> _Entries:
    for path in filter(_LIST_FILE.fullmatch, files):
        if _RUNTIME_LIST.fullmatch(path):
            yield from _tagged("runtime", _text(root / path))
        elif _FOR_TESTS.search(path):
            yield from _tagged("development", _text(root / path))
