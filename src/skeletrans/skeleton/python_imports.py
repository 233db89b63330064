"""Tells which of the code that a module runs on import depends on a function that the skeleton empties."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from skeletrans.languages.python.project import Module
from skeletrans.languages.python.units import Function, bound_names

# They keep the function that they are given, and do not call it.
_ONLY_STORE = ("property", "staticmethod", "classmethod", "partial", "partialmethod", "field", "TypeVar", "NewType")

Meaning = Module | Literal["function", "class", "void"] | None


class ImportTime:
    """What a module's names stand for so far. A "void" one has lost its value."""

    def __init__(self, module: Module, earlier: Mapping[Module, "ImportTime"]) -> None:
        self._module, self._earlier = module, earlier
        self._names: dict[str, Meaning] = {}
        self._members: dict[str, Meaning] = {}  # Of all its classes together.
        self._assigned: set[str] = set()

    @contextmanager
    def in_class(self) -> Iterator[None]:
        outer = dict(self._names)
        yield
        self._members |= {name: meaning for name, meaning in self._names.items() - outer.items() if meaning}
        self._names = outer

    def note(self, statement: ast.stmt) -> None:
        imports = self._module.imports
        match statement:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                self._names[name] = "function"
            case ast.ClassDef(name):
                self._names[name] = "class"
            case ast.Import(aliases):
                for alias in aliases:
                    bound = alias.name if alias.asname else alias.name.partition(".")[0]
                    self._names[alias.asname or bound] = imports.get(bound)
            case ast.ImportFrom(_, aliases):
                source = self._module.absolute(statement)
                offered = self._names_in(imports.get(source))
                for alias in aliases:
                    meaning = offered.get(alias.name) or imports.get(f"{source}.{alias.name}".lstrip("."))
                    self._names |= offered if alias.name == "*" else {alias.asname or alias.name: meaning}
            case ast.Assign(_, value) | ast.AnnAssign(_, _, ast.expr() as value):
                self._assigned |= bound_names(statement)
                self._names |= dict.fromkeys(bound_names(statement), self._meaning(value))

    def void(self, statement: ast.stmt) -> None:
        """It will not run, so the names that it binds and the containers that it fills cannot be relied on."""
        self._names |= dict.fromkeys(bound_names(statement), "void")
        for node in ast.walk(statement):
            match node:
                case ast.Subscript(ast.Name(name), _, ast.Store()) | ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
                    if name in self._assigned:
                        self._names[name] = "void"

    def needs_a_stub(self, node: ast.AST) -> bool:
        """Whether running it would call an emptied function, or read what one should have made."""
        if isinstance(node, ast.Lambda | Function):
            return False
        if isinstance(node, ast.Name | ast.Attribute) and self._meaning(node) == "void":
            return isinstance(node.ctx, ast.Load)
        calls = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] not in _ONLY_STORE
        if calls and any(self._meaning(part) in ("function", "class", "void") for part in ast.walk(node)):
            return True
        return any(map(self.needs_a_stub, ast.iter_child_nodes(node)))

    def breaks_as_decorator(self, decorator: ast.expr) -> bool:
        """A plain function's stub is made to work as one."""
        used, arguments = decorator, []
        if isinstance(decorator, ast.Call):
            used, arguments = decorator.func, [*decorator.args, *decorator.keywords]
        is_own_class = self._meaning(used) == "class" and used is not decorator
        return is_own_class or any(map(self.needs_a_stub, [used, *arguments]))

    def _names_in(self, module: Module | None) -> dict[str, Meaning]:
        return self._earlier[module]._names if module and module in self._earlier else {}

    def _meaning(self, node: ast.AST) -> Meaning:
        if isinstance(node, ast.Name):
            return self._names.get(node.id)
        if not isinstance(node, ast.Attribute):
            return None
        holder = self._meaning(node.value)
        if isinstance(holder, Module):
            return self._names_in(holder).get(node.attr) or self._module.imports.get(f"{holder.name}.{node.attr}")
        if holder == "class":
            return next(filter(None, (names._members.get(node.attr) for names in self._earlier.values())), None)
        return "void" if holder == "void" else None
