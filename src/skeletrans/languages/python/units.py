"""The units of a module: the statements at its top level and in its classes that run or define code."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence

from skeletrans.core.units import SourceUnit, UnitKind
from skeletrans.languages.python.module import Module

Function = ast.FunctionDef | ast.AsyncFunctionDef

_DECLARATIONS = ("__all__", "__slots__")


def find_units(module: Module) -> dict[ast.stmt, SourceUnit]:
    units: dict[ast.stmt, SourceUnit] = {}
    uses: Counter[str] = Counter()
    for owner, statement in _members(module.name, module.body):
        member = _member_name(statement)
        if member is None:
            uses[owner] += 1
            member = f"<static-{uses[owner]}>"
        name = f"{owner}#{member}"
        uses[name] += 1
        kind: UnitKind = "initializer"
        is_static = True
        if isinstance(statement, Function):
            kind = "constructor" if member == "__init__" and owner != module.name else "method"
            is_static = owner == module.name or bool(decorator_names(statement) & {"staticmethod", "classmethod"})
        elif member == "<main>":
            kind = "method"
        unique = name if uses[name] == 1 else f"{name}~{uses[name]}"
        last_line = statement.end_lineno or statement.lineno
        units[statement] = SourceUnit(
            unique, kind, module.path, first_line(statement), last_line, is_static, module.in_tests
        )
    return units


def first_line(statement: ast.stmt) -> int:
    decorators: list[ast.expr] = getattr(statement, "decorator_list", [])
    return decorators[0].lineno if decorators else statement.lineno


def decorator_names(definition: Function | ast.ClassDef) -> set[str]:
    """The last part of each, without arguments: `setter` for `@size.setter`."""
    return {ast.unparse(each).partition("(")[0].rpartition(".")[2] for each in definition.decorator_list}


def bound_names(node: ast.AST) -> set[str]:
    """The names that it assigns in the scope where it stands."""
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return {name}
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Lambda() | ast.comprehension():
            return set()
    return {name for child in ast.iter_child_nodes(node) for name in bound_names(child)}


def is_main_guard(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.If):
        return False
    return ast.unparse(statement.test) in ("__name__ == '__main__'", "'__main__' == __name__")


def _members(owner: str, body: Sequence[ast.stmt]) -> Iterator[tuple[str, ast.stmt]]:
    for statement in body:
        if isinstance(statement, ast.ClassDef):
            yield from _members(f"{owner}.{statement.name}", statement.body)
        elif not _only_declares(statement):
            yield owner, statement


def _only_declares(statement: ast.stmt) -> bool:
    match statement:
        case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
            return True
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) | ast.AugAssign(ast.Name(name)):
            return name in _DECLARATIONS
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
            return name in _DECLARATIONS
    return isinstance(statement, Function) and "overload" in decorator_names(statement)


def _member_name(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
            return ".".join([name, *sorted(decorator_names(statement) & {"setter", "deleter"})])
        case ast.AnnAssign(ast.Name(name)):
            return name
        case ast.Assign(targets):
            nodes = [node for target in targets for node in ast.walk(target)]
            names = sorted(
                (node for node in nodes if isinstance(node, ast.Name)), key=lambda n: (n.lineno, n.col_offset)
            )
            if names and not any(isinstance(node, ast.Attribute | ast.Subscript) for node in nodes):
                return names[0].id
    return "<main>" if is_main_guard(statement) else None
