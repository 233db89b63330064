"""Which of the declared libraries the tests need."""

import ast
import re
import sys

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from skeletrans.languages.python.module import Module
from skeletrans.languages.python.requirements import Metadata, import_names

# Plugins that supply fixtures or marks, and the word that shows their use. The rest only report or reorder.
_PLUGINS = {
    "pytest-mock": "mocker",
    "pytest-asyncio": "async def",
    "pytest-benchmark": "benchmark",
    "pytest-freezegun": "freeze",
    "pytest-datadir": "datadir",
    "pyfakefs": "fs",
    "requests-mock": "requests_mock",
}
_TOOLS = re.compile(
    r"pytest.*|nose2?|tox|nox|coverage|coveralls|codecov|flake8.*|pylint|pep8|pycodestyle|pyflakes|mypy|black|isort|ruff"
    r"|sphinx.*|mkdocs.*|twine|wheel|build|pip|setuptools|pre-commit|bump.*|types-.*|ipython|ipdb"
)


def needed_libraries(metadata: Metadata, modules: list[Module]) -> list[Requirement]:
    """Only what the project declares: a package is never installed because an import resembles its name.

    Development lists pin linters that no longer install, so they count only as far as the code uses them.
    """
    imported = {name for module in modules for name in module.imported_names() - module.imports.keys()}
    # Java will have the fallback of an optional library, so that is the code to trace.
    required = {name for requirement in metadata.runtime for name in import_names(requirement)}
    optional = _optional(modules) - required
    imported = {name for name in imported if name.partition(".")[0].lower() not in optional}
    own = {module.name.partition(".")[0] for module in modules}
    known = sys.stdlib_module_names | own | {"pytest"}
    # The later parts of a name count too: `hypothesis.extra.pytz` needs pytz.
    foreign = {part.lower() for name in imported if name.partition(".")[0] not in known for part in name.split(".")}
    tests = "\n".join(module.text for module in modules if module.in_tests)
    needed: dict[str, Requirement] = {}
    for requirement in (*metadata.runtime, *metadata.development):
        name = canonicalize_name(requirement.name)
        if name in _PLUGINS and re.search(rf"\b{_PLUGINS[name]}", tests):
            needed.setdefault(name, Requirement(name))  # A pinned one may not fit our pytest.
        elif name in foreign or (
            not _TOOLS.fullmatch(name)
            and (import_names(requirement) & foreign or (foreign and requirement in metadata.runtime))
        ):
            needed.setdefault(name, requirement)
    return [needed[name] for name in sorted(needed)]


def _optional(modules: list[Module]) -> set[str]:
    """The libraries that the main code uses, and that no code imports without being ready for an ImportError."""
    guarded: set[str] = set()
    certain: set[str] = set()
    for module in modules:
        nodes = list(ast.walk(module.tree))
        attempts = (node for node in nodes if isinstance(node, ast.Try))
        ready = (
            each for each in attempts if any(h.type and "ImportError" in ast.unparse(h.type) for h in each.handlers)
        )
        tried = {node for each in ready for node in each.body}
        for node in (each for each in nodes if isinstance(each, ast.Import | ast.ImportFrom)):
            heads = {(getattr(node, "module", None) or alias.name).partition(".")[0].lower() for alias in node.names}
            if node not in tried:
                certain |= heads
            elif not module.in_tests:
                guarded |= heads
    return guarded - certain
