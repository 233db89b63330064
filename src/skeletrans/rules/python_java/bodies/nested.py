"""Functions inside functions. A simple one becomes a lambda; those that recurse become methods of one object."""

import ast

from skeletrans.rules.python_java.bodies import calls, closures, functions, layout, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Local
from skeletrans.rules.python_java.code import Arguments, Code, Statement, Unsupported, block, rendered
from skeletrans.rules.python_java.plan.binding import new_function
from skeletrans.rules.python_java.plan.names import camel
from skeletrans.rules.python_java.plan.signatures import CACHES, read_signature
from skeletrans.rules.python_java.plan.symbols import Function, Parameter
from skeletrans.rules.python_java.plan.syntax import free_names
from skeletrans.rules.python_java.spelling import interface_method, interface_of
from skeletrans.rules.python_java.types import NEVER, NONE, Type

_MOST_PARAMETERS = 2


def define(cx: Body, node: ast.FunctionDef, following: list[ast.stmt]) -> None:
    """Takes from `following` the functions that `node` calls before they are defined."""
    group = [node]
    while following and isinstance(following[0], ast.FunctionDef):
        upcoming = [each.name for each in following if isinstance(each, ast.FunctionDef)]
        if not any(free_names(each).intersection(upcoming) for each in group):
            break
        group.append(following.pop(0))  # type: ignore[arg-type]
    members = [cx.remember(each, lambda each=each: _function(cx, each)) for each in group]  # type: ignore[misc]
    for each in members:
        if each.fault or set(each.decorators).intersection(CACHES):
            raise Unsupported(each.fault or "A local function with a cache has no translation.")
    holder = variables.temporary(cx, node.name if len(group) == 1 else "helpers", NEVER)
    as_lambda = len(group) == 1 and node.name not in free_names(node) and len(members[0].parameters) <= _MOST_PARAMETERS
    inside: list[bool] = []
    references = [_reference(cx, each, holder, as_lambda, inside) for each in members]
    for each, reference in zip(members, references, strict=True):
        if not as_lambda or cx.scope.names[each.name] == 1:
            variables.bind_alias(cx, each.name, lambda reference=reference: reference)  # type: ignore[misc]
    inside.append(True)
    text = _lambda(cx, members[0], holder) if as_lambda else _object(cx, members, holder)
    inside.clear()
    cx.emit(f"{holder.mark} = {variables.captured(cx, text)};")
    for each, reference in zip(members, references, strict=True):
        if cx.scope.names[each.name] > 1:
            cx.emit(f"{variables.assignment(cx, each.node, each.name, reference).text};")


def _function(cx: Body, node: ast.FunctionDef) -> Function:
    made = new_function(cx.program, node, cx.space, None, cx.function.unit if cx.function else None)
    made.kind, made.java_name = "nested", camel(node.name)
    read_signature(cx.program, made)
    cx.program.nested.append(made)
    return made


def _interface(cx: Body, function: Function) -> tuple[str, list[Type]]:
    result = NONE if calls.is_void(cx, function) else function.result.type
    return interface_of([each.slot.type for each in function.parameters], result)


def _reference(cx: Body, function: Function, holder: Local, as_lambda: bool, inside: list[bool]) -> Code:
    defaults = {each.name: closures.kept(cx, each.default, each.name) for each in function.parameters if each.default}
    for each in function.parameters:
        each.slot.add(defaults[each.name].type if each.name in defaults else NEVER)

    def default(parameter: Parameter) -> Code:
        return defaults.get(parameter.name) or calls.default_of(cx, function, parameter)

    def invoke(passed: Arguments) -> Code:
        name = interface_method(_interface(cx, function)[0]) if as_lambda else function.java_name
        texts = ", ".join(calls.argument_texts(cx, function, passed, default))
        made = calls.result_of(cx, function, f"{'' if inside else f'{holder.mark}.'}{name}({texts})", passed)
        return made.but(boxed=as_lambda)

    return closures.reference(cx, function.node, invoke, function)


def _lambda(cx: Body, function: Function, holder: Local) -> str:
    written = functions.write(cx, function, as_lambda=True)
    name, types = _interface(cx, function)
    holder.spelled = f"{name}<{', '.join(cx.java(each, True) for each in types)}>" if types else name
    header = closures.header_of(cx, written.parameters)
    match written.body:
        case [str(only)] if only.startswith("return ") and "\n" not in only:
            return f"{header} -> {only.removeprefix('return ').removesuffix(';')}"
    return rendered([block(f"{header} ->", written.body)])


def _object(cx: Body, members: list[Function], holder: Local) -> str:
    holder.spelled = "var"
    methods: list[Statement] = []
    with cx.changed(in_anonymous_class=True):
        for function in members:
            written = functions.write(cx, function)
            result = "void" if calls.is_void(cx, function) else cx.java(function.result.type)
            parameters = ", ".join(layout.declared(cx, each) for each in written.parameters)
            methods += [*[""][: len(methods)], block(f"{result} {function.java_name}({parameters})", written.body)]
    return rendered([block("new Object()", methods)])
