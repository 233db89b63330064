"""Compiles a module with probes in it. The probes are builtins, which python_probe/recorder.py supplies."""

import ast
import builtins
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import CodeType

from skeletrans.instrument.python_variables import Variables
from skeletrans.languages.python.project import Module
from skeletrans.languages.python.units import Function, bound_names, decorator_names

Span = tuple[int, int, int, int]
Site = tuple[str, Span]  # A file's path, and a place in it.

_NEVER_PROBED = ("annotation", "returns", "pattern", "type_params")


def instrumented(module: Module, file: str, variables: Variables, sites: list[Site] | None) -> CodeType:
    """With `sites` it also reports types, each by the index of its place, which is appended there."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(module.text)  # A copy of its own, since the rules are reading the module's.
        try:
            _Rewriter(module, variables, sites, tree).visit(tree)
            return compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)
        except RecursionError:  # An expression hundreds of levels deep. Its tests then have incomplete traces.
            return compile(module.text, file, "exec", dont_inherit=True)


def span_of(node: ast.stmt | ast.expr | ast.arg) -> Span:
    return node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0


def _probe(name: str, *arguments: ast.expr | str | int) -> ast.expr:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Name(f"__skeletrans_{name}__", ast.Load()), nodes, [])


def _after(probes: list[ast.expr], value: ast.expr) -> ast.expr:
    return ast.Subscript(ast.Tuple([*probes, value], ast.Load()), ast.Constant(-1), ast.Load())


@dataclass(frozen=True)
class _Scope:
    owners: str  # Where a name that is not local is looked up.
    unit: str | None = None
    local: frozenset[str] = frozenset()
    is_class: bool = False


class _Rewriter(ast.NodeTransformer):
    def __init__(self, module: Module, variables: Variables, sites: list[Site] | None, tree: ast.Module) -> None:
        self._module, self._variables, self._sites = module, variables, sites
        self._units = {span_of(statement): unit.id for statement, unit in module.unit_of.items()}
        self._scope = _Scope(module.name)
        imported = {node.asname or node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
        self._builtins = vars(builtins).keys() - bound_names(tree) - imported

    def visit(self, node: ast.AST) -> object:
        if not isinstance(node, ast.stmt) or self._scope.unit:
            return super().visit(node)
        unit = self._units.get(span_of(node))
        if not unit and not isinstance(node, ast.ClassDef):
            return super().visit(node)
        with self._inside(_Scope(self._scope.owners, unit, is_class=self._scope.is_class)):
            rewritten = super().visit(node)
        block = rewritten if isinstance(rewritten, list) else [rewritten]
        return ast.copy_location(ast.With([ast.withitem(_probe("needs", unit or self._module.name))], block), node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        kept = {name: vars(node).pop(name) for name in _NEVER_PROBED if name in vars(node)}
        super().generic_visit(node)
        vars(node).update(kept)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        outer, body = self._scope, node.body
        node.body = []
        self.generic_visit(node)
        owners = f"{outer.owners.partition(',')[0]}.{node.name},{self._module.name}"
        with self._inside(_Scope(owners, outer.unit, outer.local, is_class=True)):
            node.body = self._block(body)
        return node

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        body, node.body = node.body, []
        has_self = self._scope.is_class and "staticmethod" not in decorator_names(node)
        self.generic_visit(node)
        declared = {
            name for top in body for each in ast.walk(top) if isinstance(each, ast.Global) for name in each.names
        }
        local = {name for part in (node.args, *body) for name in bound_names(part)} - declared
        entry = self._entry(node.args, has_self)
        entry += [_probe("hit", f"{self._module.name}:{name}") for name in sorted(declared)]
        documented = int(isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Constant))
        with self._inside(self._function_scope(local, declared)):
            node.body = [*body[:documented], *map(ast.Expr, entry), *self._block(body[documented:])]
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node.args)
        with self._inside(self._function_scope(bound_names(node.args), set())):
            node.body = _after(self._entry(node.args, has_self=False), self._expression(node.body))
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if not isinstance(node.ctx, ast.Load):
            return node
        is_local = node.id in self._scope.local
        if not is_local and (variable := self._variables.find(f"{self._scope.owners}:{node.id}")):
            return self._seen(node, ast.BoolOp(ast.Or(), [_probe("hit", variable), node]))
        return node if node.id in self._builtins and not is_local else self._seen(node, node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr in self._variables.names:
            node.value = _probe("owner", node.value, node.attr)
        return self._seen(node, node) if isinstance(node.ctx, ast.Load) else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        return self._seen(node, node) if isinstance(node.ctx, ast.Load) else node

    def visit_Call(self, node: ast.Call | ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return self._seen(node, node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        return self.visit_Call(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if self._sites is None:
            return node
        if isinstance(node.target, ast.Name):
            return [node, ast.copy_location(ast.Expr(self._seen(node, ast.Name(node.target.id, ast.Load()))), node)]
        node.target.value = self._seen(node, node.target.value, "through")
        return node

    def _seen(self, place: ast.stmt | ast.expr | ast.arg, value: ast.expr, probe: str = "see") -> ast.expr:
        if self._sites is None:
            return value
        self._sites.append((self._module.path, span_of(place)))
        return ast.copy_location(_probe(probe, len(self._sites) - 1, value), place)

    def _entry(self, arguments: ast.arguments, has_self: bool) -> list[ast.expr]:
        positional = [*arguments.posonlyargs, *arguments.args][int(has_self) :]
        parameters = () if self._sites is None else (*positional, *arguments.kwonlyargs)
        seen = [self._seen(each, ast.Name(each.arg, ast.Load())) for each in parameters]
        return [_probe("hit", self._scope.unit or self._module.name), *seen]

    def _function_scope(self, local: set[str], declared_global: set[str]) -> _Scope:
        names = (self._scope.local | local) - declared_global
        return _Scope(self._module.name, self._scope.unit or self._module.name, names)

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        holder = ast.Module(statements, [])
        self.generic_visit(holder)
        return holder.body

    def _expression(self, value: ast.expr) -> ast.expr:
        holder = ast.Expression(value)
        self.generic_visit(holder)
        return holder.body

    @contextmanager
    def _inside(self, scope: _Scope) -> Iterator[None]:
        outer, self._scope = self._scope, scope
        yield
        self._scope = outer
