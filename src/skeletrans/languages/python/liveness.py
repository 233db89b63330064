"""Removes the code that exists only for other interpreters and for libraries that are missing."""

import ast
import builtins
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from importlib import import_module

from skeletrans.languages.python.interpreter import learn, static_truth
from skeletrans.languages.python.module import Module

_OLD_BUILTINS = re.compile(
    "unicode|basestring|long|xrange|unichr|raw_input|reduce|cmp|file|buffer|intern|reload|execfile|apply"
    "|StandardError|WindowsError"
)
_ACT_ON_IMPORT = ("antigravity", "this", "idlelib", "turtledemo")
_FALLBACK_ERRORS = {"ImportError", "ModuleNotFoundError", "NameError"}
_PATH_EDIT = re.compile(r"sys\.path(\.(insert|append|extend)\(|(\[.*\])? \+?= )")


def live_statements(statements: Sequence[ast.stmt], module: Module, top_level: bool = False) -> list[ast.stmt]:
    """One block, with each decided `if` and `try` replaced by the part that runs. A function's block will do too."""
    live: list[ast.stmt] = []
    for statement in statements:
        if (chosen := _chosen_part(statement, module)) is not None:
            live += live_statements(chosen, module, top_level)
        elif not _edits_path(statement):
            if isinstance(statement, ast.ClassDef):
                empty = ast.copy_location(ast.Pass(), statement.body[0])
                statement.body = live_statements(statement.body, module) or [empty]
            if top_level:
                learn(statement, module)
            live.append(statement)
    return live


def _edits_path(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return not statement.orelse and all(map(_edits_path, statement.body))
    is_simple = isinstance(statement, ast.Expr | ast.Assign | ast.AugAssign)
    mentions_path = is_simple and any(getattr(node, "attr", "") == "path" for node in ast.walk(statement))
    return mentions_path and bool(_PATH_EDIT.match(ast.unparse(statement)))


def _chosen_part(statement: ast.stmt, module: Module) -> list[ast.stmt] | None:
    match statement:
        case ast.If(ast.Name("TYPE_CHECKING") | ast.Attribute(_, "TYPE_CHECKING"), body, orelse):
            # The annotations need its imports.
            return [each for each in body if not orelse or isinstance(each, ast.Import | ast.ImportFrom)] + orelse
        case ast.If(test, body, orelse) if (truth := static_truth(test, module)) is not None:
            return body if truth else orelse
        case ast.Try():
            return _after_fallback(statement, module)
    return None


def _after_fallback(attempt: ast.Try, module: Module) -> list[ast.stmt] | None:
    for index, statement in enumerate(attempt.body):
        if error := _certain_error(statement, module):
            handler = next((each for each in attempt.handlers if _catches(each, error)), None)
            if handler is None or _needs_the_error(handler):
                return None
            return [*attempt.body[:index], *handler.body, *attempt.finalbody]
    caught = {name for handler in attempt.handlers for name in _caught(handler)}
    cannot_fail = all(_only_binds(statement, caught) for statement in attempt.body)
    has_import = any(isinstance(statement, ast.Import | ast.ImportFrom) for statement in attempt.body)
    guards_an_import = has_import and caught <= _FALLBACK_ERRORS
    return [*attempt.body, *attempt.orelse, *attempt.finalbody] if cannot_fail or guards_an_import else None


def _caught(handler: ast.ExceptHandler) -> list[str]:
    kinds = handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
    return [ast.unparse(kind) if kind else "BaseException" for kind in kinds]


def _catches(handler: ast.ExceptHandler, error: type[Exception]) -> bool:
    return any(base.__name__ in _caught(handler) for base in error.__mro__)


def _needs_the_error(handler: ast.ExceptHandler) -> bool:
    inner = (each for each in ast.walk(handler) if isinstance(each, ast.ExceptHandler) and each is not handler)
    theirs = {node for each in inner for node in ast.walk(each)}
    return any(
        (isinstance(node, ast.Name) and node.id == handler.name)
        or (isinstance(node, ast.Raise) and not node.exc and node not in theirs)
        for node in ast.walk(handler)
    )


def _only_binds(statement: ast.stmt, caught: set[str]) -> bool:
    match statement:
        case ast.Assign([ast.Name()], ast.Name(name)) | ast.Expr(ast.Name(name)):
            return hasattr(builtins, name) or caught <= {"ImportError"}
        case ast.Assign([ast.Name()], ast.Constant()) | ast.Import() | ast.ImportFrom() | ast.Pass():
            return True
        case ast.Expr(ast.Attribute(ast.Name(library), name)) if caught == {"AttributeError"}:
            return hasattr(_standard(library), name)
    return False


def _certain_error(statement: ast.stmt, module: Module) -> type[Exception] | None:
    match statement:
        case ast.Import(names):
            return None if all(_exists(alias.name, module) for alias in names) else ModuleNotFoundError
        case ast.ImportFrom(_, names, level):
            source = module.absolute(statement)
            is_submodule = any(f"{source}.{alias.name}".lstrip(".") in module.imports for alias in names)
            if not is_submodule and not (source in module.imports if level else _exists(source, module)):
                return ModuleNotFoundError
            if source not in module.imports and (library := _standard(source)):
                wanted = (alias.name for alias in names if alias.name != "*")
                if not all(hasattr(library, name) or _standard(f"{source}.{name}") for name in wanted):
                    return ImportError
        case ast.Assign(_, value) | ast.Expr(value) | ast.Return(ast.expr() as value):
            if any(_OLD_BUILTINS.fullmatch(name) and not _is_bound(name, statement, module) for name in _read(value)):
                return NameError
    return None


def _read(value: ast.expr) -> Iterator[str]:
    """Names that are certain to be looked up."""
    match value:
        case ast.Name(name):
            yield name
        case ast.Tuple(parts):
            yield from (name for part in parts for name in _read(part))
        case ast.Call(function, arguments):
            yield from (name for part in (function, *arguments) for name in _read(part))


def _is_bound(name: str, statement: ast.stmt, module: Module) -> bool:
    for node in ast.walk(module.tree):
        match node:
            case ast.Name(bound, ast.Store()) | ast.arg(bound) | ast.FunctionDef(bound) | ast.alias(bound, None):
                if bound == name and node.lineno < statement.lineno:
                    return True
    return False


def _exists(name: str, module: Module) -> bool:
    if name in module.imports or any(known.startswith(f"{name}.") for known in module.imports):
        return True
    return name.partition(".")[0].lower() in module.installed or _standard(name) is not None


def _standard(name: str) -> object:
    """The standard library's module of that name, if there is one."""
    head = name.partition(".")[0]
    if head not in sys.stdlib_module_names or head in _ACT_ON_IMPORT or name.endswith("__main__"):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return import_module(name)
    except ImportError:
        return None
