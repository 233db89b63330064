"""Which files are modules, what they are called, and which of them are tests.

The imports decide, since the packaging metadata may be a program that we will not run.
"""

import ast
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from skeletrans.languages.python.module import Module, parse_file

_TOOLING = re.compile(r"(setup|ez_setup|distribute_setup|versioneer|noxfile|fabfile|pavement|dodo)\.py|(.*/)?\..*")
_ASIDE = re.compile(r"(docs?|examples?|samples?|demos?|bench|benchmarks?)/.*", re.IGNORECASE)
_TEST_FOLDER = re.compile(r"(unit_?)?tests?|testsuite|.*_tests", re.IGNORECASE)
_TEST_DATA = re.compile(r"(test_?)?(data|files|fixtures|resources|samples|inputs)")
_TEST_FILE = re.compile(r"(tests?|tests?[_-].*|.*[_-]tests?|conftest|run_?tests|unit_?tests?)\.py", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    modules: list[Module]
    import_roots: list[str]  # Posix, relative to the root. ".." when the root is itself the package.


def lay_out(root: Path, files: Collection[str]) -> Layout:
    candidates = [path for path in files if path.endswith(".py") and not _TOOLING.fullmatch(path)]
    modules = [Module("", path, *parse_file(root, path)) for path in candidates if not _is_aside(path)]
    heads = {name.partition(".")[0] for module in modules for name in _absolute_imports(module)}
    import_roots = _import_roots(root.name, modules, heads)
    for module in modules:
        _name(module, root.name, import_roots)
    spare = [_name(_unread(path), root.name, import_roots) for path in candidates if _is_aside(path)]
    modules = _link(root, modules, spare)
    _mark_tests(modules)
    return Layout(sorted(modules, key=lambda module: module.path), import_roots)


def holds_tests(module: Module) -> bool:
    """Whether pytest should collect it, whatever its name."""
    name = PurePosixPath(module.path).name
    if not module.in_tests or name == "conftest.py":
        return False
    return bool(re.fullmatch(r"test_.*\.py|.*_test\.py", name)) or any(map(_is_test, module.body))


def _is_test(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.ClassDef):
        return _is_test_case(statement) or statement.name.startswith("Test") or any(map(_is_test, statement.body))
    return isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef) and statement.name.startswith("test")


def _is_test_case(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ClassDef) and any(ast.unparse(b).endswith("TestCase") for b in statement.bases)


def _is_aside(path: str) -> bool:
    """Documentation, examples and test data are modules only if something imports them."""
    *folders, name = path.split("/")
    is_data = _in_test_folder(path) and any(map(_TEST_DATA.fullmatch, folders)) and not _TEST_FILE.fullmatch(name)
    return is_data or bool(_ASIDE.fullmatch(path))


def _in_test_folder(path: str) -> bool:
    return any(map(_TEST_FOLDER.fullmatch, path.split("/")[:-1]))


def _unread(path: str) -> Module:
    return Module("", path, "", ast.Module([], []))


def _absolute_imports(module: Module) -> Iterable[str]:
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _import_roots(root_name: str, modules: list[Module], heads: set[str]) -> list[str]:
    """The root, and each plain folder under it whose contents are imported without its name."""
    paths = {module.path for module in modules}
    at_top = {path.partition("/")[0].removesuffix(".py") for path in paths}
    if "__init__.py" in paths and root_name.isidentifier() and root_name not in at_top:
        top_level = (node for module in modules if "/" not in module.path for node in ast.walk(module.tree))
        if root_name in heads or any(isinstance(node, ast.ImportFrom) and node.level for node in top_level):
            return [".."]
    roots = set()
    for path in paths:
        folder, _, rest = path.partition("/")
        if not rest or folder in heads or _TEST_FOLDER.fullmatch(folder):
            continue
        inner = rest.partition("/")[0].removesuffix(".py")
        is_plain = f"{folder}/__init__.py" not in paths
        if (folder == "src" and is_plain) or (inner in heads - at_top and (is_plain or folder == "src")):
            roots.add(folder)
    return [*sorted(roots), "."]


def _name(module: Module, root_name: str, import_roots: list[str]) -> Module:
    parts = module.path.removesuffix(".py").split("/")
    if import_roots == [".."]:
        parts.insert(0, root_name)
    elif len(parts) > 1 and parts[0] in import_roots and parts[1] != "__init__":
        del parts[0]
    module.is_package = len(parts) > 1 and parts[-1] == "__init__"
    module.name = ".".join(part.replace(".", "_") for part in parts[: -1 if module.is_package else None])
    return module


def _link(root: Path, modules: list[Module], spare: list[Module]) -> list[Module]:
    """Fills in `imports`. Returns the modules, with the spare ones that they need."""
    by_name: dict[str, Module] = {}
    for module in sorted([*modules, *spare], key=lambda module: (not module.is_package, -module.path.count("/"))):
        while by_name.setdefault(module.name, module) is not module:  # Shadowed, so nothing can import it.
            module.name += "_"
    packages = {module.name for module in by_name.values() if module.is_package}
    unread, needed = set(spare), list(modules)
    for module in needed:
        # A script's folder is on the path, and so is the first plain folder above a test.
        beside = module.name.rpartition(".")[0]
        while beside in packages:
            beside = beside.rpartition(".")[0]
        for name in sorted(module.imported_names()):
            if found := by_name.get(f"{beside}.{name}") or by_name.get(name):
                module.imports[name] = found
                if found in unread:
                    unread.remove(found)
                    found.text, found.tree = parse_file(root, found.path)
                    needed.append(found)
    return needed


def _mark_tests(modules: list[Module]) -> None:
    for module in modules:
        is_named_so = _TEST_FILE.fullmatch(PurePosixPath(module.path).name) or _in_test_folder(module.path)
        module.in_tests = bool(is_named_so) or any(map(_is_test_case, module.tree.body))
    # What the library itself imports is part of it, whatever its name.
    library = [module for module in modules if not module.in_tests]
    for module in library:
        for imported in module.imports.values():
            if imported.in_tests and not _in_test_folder(imported.path) and not any(map(_is_test, imported.tree.body)):
                imported.in_tests = False
                library.append(imported)
