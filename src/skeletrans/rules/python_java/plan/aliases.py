"""Assignments that are declarations in all but syntax: names for classes and types, and functions."""

import ast
import copy

from skeletrans.rules.python_java.plan.binding import new_function
from skeletrans.rules.python_java.plan.generated import parsed, passed_on
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import Alias, Class, Function, Space, Step, Variable

_OF_DICT = {"get": "key", "__getitem__": "key", "__delitem__": "key", "__setitem__": "key, value"}
_TYPE_MAKERS = ("typing.TypeVar", "typing.NewType", "typing.ParamSpec")


def settle_aliases(program: Program) -> None:
    for holder in program.holders:
        for step in [each for each in holder.contents if isinstance(each, Step) and each.value]:
            if any(variable.reassigned for variable in step.variables):
                continue
            assert step.value
            position = holder.contents.index(step)
            if nodes := _as_functions(program, step, step.value):
                made = [new_function(program, node, step.space, step.owner, step.unit) for node in nodes]
                holder.contents[position : position + 1] = made
                holder.names |= {function.name: function for function in made if function.name in holder.names}
                holder.names |= {function.name: function for function in made[:1]}
            elif _is_static(program, step.value, step.space) or _is_class_member(program, step):
                del holder.contents[position]
                holder.names |= {
                    variable.name: Alias(step.value, step.space, step.owner) for variable in step.variables
                }


def _is_static(program: Program, value: ast.expr, space: Space) -> bool:
    match value:
        case ast.Name() | ast.Attribute():
            found = program.resolve(value, space)
            if not isinstance(found, str):
                return found is not None and not isinstance(found, Variable)
            table, _, name = found.rpartition(".")
            entries = program.library.entries(table or "builtins", name)
            callable_entry = bool(entries) and not entries[0].is_attribute
            return callable_entry or found in program.library.tables or table == "typing" or not (table or entries)
        case ast.Subscript(base):
            return program.library_name(base, space).startswith(("typing.", "collections.abc.")) or _is_class(
                program, base, space
            )
        case ast.BinOp(left, ast.BitOr()):
            return _is_class(program, left, space) or (
                isinstance(left, ast.BinOp | ast.Subscript) and _is_static(program, left, space)
            )
        case ast.Call():
            return program.library_name(value, space) in _TYPE_MAKERS
    return False


def _is_class_member(program: Program, step: Step) -> bool:
    return bool(step.owner and step.value and isinstance(program.resolve(step.value, step.space, step.owner), Class))


def _is_class(program: Program, node: ast.expr, space: Space) -> bool:
    return isinstance(found := program.resolve(node, space), str) and bool(program.class_type(found))


def _as_functions(program: Program, step: Step, value: ast.expr) -> list[ast.FunctionDef]:
    names = [variable.name for variable in step.variables]
    match value:
        case ast.Lambda(arguments, body) if len(names) == 1:
            return [_located(ast.FunctionDef(names[0], arguments, [_located(ast.Return(body), step)], [], None), step)]
        case ast.Name(name) if step.owner and isinstance(target := step.owner.names.get(name), Function):
            is_method = not target.node.decorator_list and target.node.args.args
            return [_forwarder(each, target, None, step) for each in names] if is_method else []
        case ast.Call(ast.Name("property"), given, keywords) if step.owner and len(names) == 1:
            named = [each.value for name in ("fget", "fset") for each in keywords if each.arg == name]
            return _property(
                names[0], [each for each in (*given[:2], *named) if not isinstance(each, ast.Constant)], step
            )
        case ast.Attribute(ast.Name("dict"), name) if step.owner and name in _OF_DICT:
            passed = _OF_DICT[name]
            return [
                _located(parsed(f"def {each}(self, {passed}): return super().{name}({passed})"), step) for each in names
            ]
        case ast.Attribute(holder, name) if not step.owner:
            made = program.constant(holder, step.space)
            cls = program.resolve(made.func, step.space) if isinstance(made, ast.Call) and made is not holder else None
            target = cls.method(name) if isinstance(cls, Class) else None
            if target and not target.node.decorator_list and target.space is step.space:
                return [_forwarder(each, target, holder, step) for each in names]
    return []


def _property(name: str, accessors: list[ast.expr], step: Step) -> list[ast.FunctionDef]:
    methods = [each.id for each in accessors if isinstance(each, ast.Name)]
    if not methods or len(methods) != len(accessors) or len(methods) > 2:
        return []
    sources = [
        f"@property\ndef {name}(self): return self.{methods[0]}()",
        *(f"@{name}.setter\ndef {name}(self, value): self.{each}(value)" for each in methods[1:]),
    ]
    return [_located(parsed(source), step) for source in sources]


def _forwarder(name: str, target: Function, holder: ast.expr | None, step: Step) -> ast.FunctionDef:
    """To a method of `holder`, or of the same object."""
    receiver, *passed = passed_on(target.node.args)
    made = parsed(
        f"def {name}(): return {ast.unparse(holder) if holder else receiver}.{target.name}({', '.join(passed)})"
    )
    made.body[:0] = target.node.body[: bool(ast.get_docstring(target.node))]
    made.args = copy.deepcopy(target.node.args)
    if holder:
        del (made.args.posonlyargs or made.args.args)[0]
    return _located(made, step)


def _located(node: ast.AST, step: Step) -> ast.FunctionDef:
    return ast.copy_location(node, step.node)  # type: ignore[return-value]
