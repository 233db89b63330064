"""Empties the functions of a Python project, and whatever would use their results on import."""

import ast
from collections.abc import Iterator, Sequence
from itertools import accumulate

from skeletrans.languages.python.module import parse_text
from skeletrans.languages.python.project import Module, PythonProject, imported_first
from skeletrans.languages.python.units import Function, bound_names, decorator_names, first_line, is_main_guard
from skeletrans.languages.targeting.edits import Edit, apply
from skeletrans.skeleton.python_imports import ImportTime

_DEFAULTS = {"int": "return 0", "float": "return 0.0", "bool": "return False"}
# Python itself calls these on import, and needs an answer.
_HOOKS = {"__prepare__": "return {}", "__class_getitem__": "return {0}"}


def stubbed_modules(project: PythonProject) -> dict[str, str]:
    """The new text of each module outside the tests, by its path."""
    definitions = (n for m in project.modules for n in ast.walk(m.tree) if isinstance(n, Function | ast.ClassDef))
    decorators = {
        ast.unparse(use).partition("(")[0].rpartition(".")[2]: isinstance(use, ast.Call)
        for use in sorted((use for each in definitions for use in each.decorator_list), key=_is_call)
    }
    seen: dict[Module, ImportTime] = {}
    texts = {}
    for module in imported_first(project.modules):
        if module.in_tests:
            continue
        seen[module] = ImportTime(module, seen)
        texts[module.path] = _Stubber(module, seen[module], decorators).text()
    return texts


def _is_call(node: ast.expr) -> bool:
    return isinstance(node, ast.Call)


class _Stubber:
    def __init__(self, module: Module, names: ImportTime, decorators: dict[str, bool]) -> None:
        """`decorators` tells of each name used as one whether it is called first."""
        self._module, self._names, self._decorators = module, names, decorators
        self._lines = module.text.encode().split(b"\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]

    def text(self) -> str:
        tree = parse_text(self._module.text, self._module.path)  # With the branches for other interpreters.
        return apply(self._module.text.encode(), list(self._block(tree.body, None))).decode()

    def _block(self, statements: Sequence[ast.AST], owner: ast.ClassDef | None) -> Iterator[Edit]:
        for statement in statements:
            if isinstance(statement, ast.stmt):
                yield from self._statement(statement, owner)
            elif isinstance(statement, ast.ExceptHandler | ast.match_case):
                yield from self._block(statement.body, owner)

    def _statement(self, statement: ast.stmt, owner: ast.ClassDef | None) -> Iterator[Edit]:
        needs_stub = self._names.needs_a_stub
        match statement:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                yield from self._without_decorators(statement)
                defaults = filter(None, (*statement.args.defaults, *statement.args.kw_defaults))
                yield from (self._replace(each, "None") for each in defaults if needs_stub(each))
                if stub := self._stub(statement, owner):
                    yield self._replace_body(statement, stub)
            case ast.ClassDef():
                yield from self._without_decorators(statement)
                yield from (self._replace(base, "*()") for base in statement.bases if needs_stub(base))
                with self._names.in_class():
                    yield from self._block(statement.body, statement)
            case ast.If() if is_main_guard(statement):
                yield self._replace_body(statement, "pass")
            case ast.If(header) | ast.While(header) | ast.For(_, header):
                if needs_stub(header):
                    yield self._replace(header, "()")
                    self._names.void(statement)
                yield from self._block([*statement.body, *statement.orelse], owner)
            case ast.Try():
                yield from self._block(list(ast.iter_child_nodes(statement)), owner)
            case _ if needs_stub(statement):
                self._names.void(statement)
                yield self._voided(statement)
                return
        self._names.note(statement)

    def _voided(self, statement: ast.stmt) -> Edit:
        if isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name) and statement.value:
            return self._replace(statement.value, "None")
        names = sorted(bound_names(statement))
        return self._replace(statement, " = ".join([*names, "None"]) if names else "pass")

    def _without_decorators(self, definition: Function | ast.ClassDef) -> Iterator[Edit]:
        for decorator in definition.decorator_list:
            if self._names.breaks_as_decorator(decorator):
                yield self._replace(decorator, "(lambda target: target)")

    def _stub(self, function: Function, owner: ast.ClassDef | None) -> str | None:
        """None keeps the body."""
        parameters = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
        rest = [f"*{function.args.vararg.arg}"] if function.args.vararg else []
        bases = [ast.unparse(base) for base in owner.bases] if owner else []
        if function.name == "__new__" and any(base.endswith(("Enum", "Flag")) for base in bases):
            return None  # It makes the members.
        if function.name == "__new__":
            makes_classes = any(base.endswith(("type", "Meta", "Type")) for base in bases)
            return f"return super().__new__({', '.join([*parameters, *rest][: 4 if makes_classes else 1])})"
        if function.name in _HOOKS:
            return _HOOKS[function.name].replace("{0}", "".join(parameters[:1]))
        if not owner and function.name == "__getattr__":
            return None  # It declares what the module exports.
        if function.name in self._decorators and (not owner or "staticmethod" in decorator_names(function)):
            is_factory = self._decorators[function.name] or not parameters
            return "return lambda target: target" if is_factory else f"return {parameters[0]}"
        return _DEFAULTS.get(ast.unparse(function.returns) if function.returns else "", "pass")

    def _offset(self, line: int | None, column: int | None) -> int:
        return self._starts[(line or 1) - 1] + (column or 0)

    def _replace(self, node: ast.stmt | ast.expr, text: str) -> Edit:
        start, end = self._offset(node.lineno, node.col_offset), self._offset(node.end_lineno, node.end_col_offset)
        return Edit(start, end, text.encode())

    def _replace_body(self, holder: Function | ast.If, stub: str) -> Edit:
        """The docstring stays. The comments of the body go with it."""
        first, lines = holder.body[0], self._lines
        last = holder.body[-1].end_lineno or first.lineno
        for number in range(last + 1, len(lines) + 1):
            line = lines[number - 1]
            if line.strip() and not (line.strip().startswith(b"#") and line.index(b"#") > holder.col_offset):
                break
            last = number if line.strip() else last
        end = self._offset(last, len(lines[last - 1]))
        margin = lines[first.lineno - 1][: first.col_offset]
        if isinstance(holder, Function) and ast.get_docstring(holder) is not None:
            start = self._offset(first.end_lineno, first.end_col_offset)
            return Edit(start, end, (b"; " if margin.strip() else b"\n" + margin) + stub.encode())
        if margin.strip():  # On the header's own line.
            return Edit(self._offset(first.lineno, first.col_offset), end, stub.encode())
        top = first_line(first)
        while not lines[top - 2].strip() or lines[top - 2].strip().startswith(b"#"):
            top -= 1
        return Edit(self._offset(top, 0), end, margin + stub.encode())
