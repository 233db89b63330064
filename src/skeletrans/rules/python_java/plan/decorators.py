"""A decorator that only wraps its function in another is written out where it is used."""

import ast
from collections import Counter

from skeletrans.rules.python_java.library import parameters_of
from skeletrans.rules.python_java.plan.binding import new_function
from skeletrans.rules.python_java.plan.generated import parsed, passed_on
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import Class, Function, Imported, Space
from skeletrans.rules.python_java.plan.syntax import stored_names, without_docstring

_DESCRIPTORS = ("property", "staticmethod", "classmethod")


def inline_decorators(program: Program) -> None:
    inlined: Counter[Function] = Counter()
    for holder in program.holders:
        pending = [each for each in holder.contents if isinstance(each, Function)]
        while pending:
            function = pending.pop()
            own = [each for each in function.node.decorator_list if ast.unparse(each) not in _DESCRIPTORS]
            outermost = own[0] if own else None
            target = outermost and program.resolve(getattr(outermost, "func", outermost), function.space)
            if outermost and isinstance(target, Function) and _wrap(program, holder, function, outermost, target):
                inlined[target] += 1
                pending.append(function)
    nodes = [node for module in program.project.modules for node in ast.walk(module.tree)] if inlined else []
    for decorator in inlined:
        if not any(
            getattr(node, "id", None) == decorator.name or getattr(node, "attr", None) == decorator.name
            for node in nodes
        ):
            (decorator.owner or decorator.space).contents.remove(decorator)


def _returned_function(node: ast.FunctionDef) -> ast.FunctionDef | None:
    match without_docstring(node.body):
        case [ast.FunctionDef(name) as inner, ast.Return(ast.Name(returned))] if name == returned:
            return inner if all("wraps" in ast.unparse(each) for each in inner.decorator_list) else None
    return None


def _wrap(program: Program, holder: Space | Class, function: Function, use: ast.expr, decorator: Function) -> bool:
    taking = _returned_function(decorator.node) if isinstance(use, ast.Call) else decorator.node
    wrapper = taking and len(taking.args.args) == 1 and _returned_function(taking)
    settings = _settings(decorator.node, use) if isinstance(use, ast.Call) else []
    if not taking or not wrapper or settings is None or not _share_names(program, decorator, function.space):
        return False
    node, name = function.node, function.name
    descriptors = node.decorator_list[: node.decorator_list.index(use)]
    inner_name = f"_{name.strip('_')}_undecorated"
    spread = _Spread(taking.args.args[0].arg, wrapper, node, inner_name, isinstance(holder, Class), descriptors)
    made = parsed(ast.unparse(spread.visit(parsed(ast.unparse(wrapper)))))
    if spread.failed:
        return False
    made = parsed(
        "\n".join(
            [
                f"def {name}():",
                *(f"    {each}" for each in settings),
                *(f"    {line}" for line in ast.unparse(ast.Module(made.body, [])).split("\n")),
            ]
        )
    )
    made.args, made.returns = parsed(f"def f({ast.unparse(spread.signature)}): pass").args, None
    made.decorator_list = descriptors
    node.decorator_list = [
        *(each for each in descriptors if ast.unparse(each) != "property"),
        *node.decorator_list[len(descriptors) + 1 :],
    ]
    node.name = inner_name
    outer = new_function(program, ast.copy_location(made, node), function.space, function.owner, function.unit)
    holder.contents.insert(holder.contents.index(function), outer)
    holder.names |= {name: outer, inner_name: function}
    return True


def _settings(factory: ast.FunctionDef, use: ast.Call) -> list[str] | None:
    """The arguments of the decorator itself, as assignments. They are evaluated on each call, so must make nothing."""
    declared = list(parameters_of(factory.args))
    values = {each.arg: default for each, default, _ in declared}
    places = [each.arg for each, _, kind in declared if kind == "positional"]
    values |= dict(zip(places, use.args, strict=False)) | {each.arg or "": each.value for each in use.keywords}
    if factory.args.vararg:
        values[factory.args.vararg.arg] = ast.Tuple(use.args[len(places) :], ast.Load())
    if not all(values.values()) or any(
        isinstance(each, ast.Call) for value in values.values() if value for each in ast.walk(value)
    ):
        return None
    return [f"{name} = {ast.unparse(value)}" for name, value in values.items() if value]


def _share_names(program: Program, decorator: Function, space: Space) -> bool:
    names = {each.id for each in ast.walk(decorator.node) if isinstance(each, ast.Name)} & decorator.space.names.keys()
    for name in names:
        space.names.setdefault(name, Imported(decorator.space.module.name, name))
    return all(program.lookup(space, name) == program.lookup(decorator.space, name) for name in names)


class _Spread(ast.NodeTransformer):
    """Calls the undecorated function by name. A wrapper's `*args, **kwargs` become that function's own parameters."""

    def __init__(
        self,
        callee: str,
        wrapper: ast.FunctionDef,
        wrapped: ast.FunctionDef,
        name: str,
        is_member: bool,
        descriptors: list[ast.expr],
    ) -> None:
        self._callee, self._name, self._shown = callee, name, wrapped.name
        self._is_static = any(ast.unparse(each) == "staticmethod" for each in descriptors)
        self._is_member = is_member
        self._spread = {each.arg for each in (wrapper.args.vararg, wrapper.args.kwarg) if each}
        self._leading = [each.arg for each in wrapper.args.args]
        self.signature = wrapped.args if self._spread else wrapper.args
        self._passed = passed_on(wrapped.args)
        self._renamed = dict(zip(self._leading, self._passed, strict=False)) if self._spread else {}
        own = {each.arg for each, _, _ in parameters_of(wrapped.args)}
        self.failed = bool(self._spread and own & set(stored_names(*wrapper.body)) - set(self._leading))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node.func) != self._callee:
            return self.generic_visit(node)
        values = [ast.unparse(self.visit(each)) for each in node.args if not isinstance(each, ast.Starred)]
        values += [ast.unparse(self.visit(each)) for each in node.keywords if each.arg]
        if len(values) < len(node.args) + len(node.keywords):
            self.failed |= len(values) != len(self._leading)
            values += self._passed[len(self._leading) :]
        holder = "" if not self._is_member else "__class__." if self._is_static else f"{values.pop(0)}."
        return ast.parse(f"{holder}{self._name}({', '.join(values)})", mode="eval").body

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return (
            ast.Constant(self._shown) if ast.unparse(node) == f"{self._callee}.__name__" else self.generic_visit(node)
        )

    def visit_Name(self, node: ast.Name) -> ast.AST:
        self.failed |= node.id in self._spread
        return ast.Name(self._renamed.get(node.id, node.id), node.ctx)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.decorator_list = []
        return self.generic_visit(node)
