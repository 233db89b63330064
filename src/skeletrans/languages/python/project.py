"""Reads a Python project. None of its code is run."""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path

from packaging.requirements import Requirement

from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import existing_folder
from skeletrans.core.units import SourceUnit
from skeletrans.languages.python.dependencies import needed_libraries
from skeletrans.languages.python.files import own_files
from skeletrans.languages.python.interpreter import forget_reassigned, static_truth
from skeletrans.languages.python.layout import lay_out
from skeletrans.languages.python.liveness import live_statements
from skeletrans.languages.python.module import Module
from skeletrans.languages.python.requirements import import_names, read_metadata
from skeletrans.languages.python.units import find_units

__all__ = ["Module", "PythonProject", "imported_first", "live_statements", "read_python_project", "static_truth"]

_NEVER_DATA = re.compile(r"(.*/)?(py\.typed|.*\.(pyi|so|pyd))")


@dataclass
class PythonProject:
    root: Path
    name: str
    modules: list[Module]
    resources: list[str]  # Data files, posix under the root.
    import_roots: list[str] = field(default_factory=lambda: ["."])  # What goes on `sys.path`, relative to the root.
    libraries: list[Requirement] = field(default_factory=list)  # What its tests need to run.
    version: str = "0"

    def units(self) -> list[SourceUnit]:
        return [unit for module in self.modules for unit in module.unit_of.values()]


def read_python_project(root: Path) -> PythonProject:
    root = existing_folder(root)
    files = own_files(root)
    layout = lay_out(root, files)
    if not layout.modules:
        raise SkeletransError(f"{root} holds no Python modules.")
    metadata = read_metadata(root, files)
    libraries = needed_libraries(metadata, layout.modules)
    installed = frozenset({"pytest"}.union(*map(import_names, libraries)))
    for module in imported_first(layout.modules):
        module.installed = installed
        module.body = live_statements(module.tree.body, module, top_level=True)
        forget_reassigned(module)
        module.unit_of = find_units(module)
    resources = _resources(files, layout.modules)
    name, version = metadata.name or root.name, metadata.version or "0"
    return PythonProject(root, name, layout.modules, resources, layout.import_roots, libraries, version)


def imported_first(modules: list[Module]) -> list[Module]:
    """Each after those that it imports, except in a cycle."""
    import networkx

    imports = networkx.DiGraph({module: list(module.imports.values()) for module in modules})
    return list(networkx.dfs_postorder_nodes(imports))


def _resources(files: list[str], modules: list[Module]) -> list[str]:
    """The data in the folders that hold code, and whatever else a string in the code names."""
    nodes = (node for module in modules for node in ast.walk(module.tree))
    strings = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    named = {part for text in strings if "\n" not in text for part in text.split("/")}
    sources = {module.path for module in modules}
    with_code = {path.partition("/")[0] for path in sources}

    def is_data(path: str) -> bool:
        parts = path.split("/")
        is_hidden = any(part.startswith(".") and part not in named for part in parts)
        return not is_hidden and (parts[0] in with_code or parts[0] in named) and not _NEVER_DATA.fullmatch(path)

    return [path for path in files if path not in sources and is_data(path)]
