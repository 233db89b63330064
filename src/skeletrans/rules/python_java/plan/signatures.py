"""Each function's kind and parameters, with the types that annotations and the tests give them."""

import ast

from skeletrans.rules.python_java.library import parameters_of
from skeletrans.rules.python_java.plan.evidence import annotated, seen
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import CLASS_HOOKS, TEST_HOOKS, Function, Parameter, Step, Variable
from skeletrans.rules.python_java.types import BOOL, INT, NEVER, OBJECT, STR, Type, generic, mentions

CACHES = ("functools.lru_cache", "functools.cache", "functools.cached_property")
CONTEXT_MANAGER = "contextlib.contextmanager"
PATCH = "unittest.mock.patch"
PATCH_OBJECT = f"{PATCH}.object"
FIXTURE = "pytest.fixture"
_KINDS = {
    **dict.fromkeys(("property", "abc.abstractproperty", "functools.cached_property"), "getter"),
    "staticmethod": "static",
    "classmethod": "class",
}
_HARMLESS = ("abc.abstractmethod", "typing.final", "typing.override", "typing.no_type_check", "functools.wraps")
_KNOWN = (*_KINDS, *_HARMLESS, *CACHES, CONTEXT_MANAGER, PATCH, PATCH_OBJECT, FIXTURE, "pytest.yield_fixture")
_DICTATED = {
    **dict.fromkeys(("__str__", "__repr__"), STR),
    **dict.fromkeys(("__eq__", "__ne__", "__bool__"), BOOL),
    **dict.fromkeys(("__len__", "__hash__"), INT),
}


def read_signature(program: Program, function: Function) -> None:
    space, owner, node = function.space, function.owner, function.node
    if function.kind != "nested":
        function.kind = "function" if not owner else "constructor" if node.name == "__init__" else "method"
    for decorator in node.decorator_list:
        name = program.library_name(decorator, space)
        function.decorators[name] = decorator
        if owner and isinstance(decorator, ast.Attribute) and decorator.attr == "setter":
            function.kind, owner.setters[node.name] = "setter", function
        elif owner and name in _KINDS:
            function.kind = _KINDS[name]
        elif name not in _KNOWN and not name.startswith(("pytest.mark.", "unittest.skip")):
            function.fault = f"The decorator {ast.unparse(decorator)} has no translation."
    if isinstance(node, ast.AsyncFunctionDef):
        function.fault = "Coroutines have no translation."
    declared = list(parameters_of(node.args))
    if space.in_tests and node.name in (*CLASS_HOOKS, *TEST_HOOKS):
        function.kind = "class" if owner and node.name in CLASS_HOOKS else function.kind
        declared = declared[: bool(owner)]
    if function.kind not in ("function", "static", "nested"):
        if declared and declared[0][2] == "positional":
            function.receiver = declared.pop(0)[0].arg
        else:
            function.kind = "static"
    function.parameters = [_parameter(program, function, *each) for each in declared]
    function.result = program.slot(space, annotated(program, node.returns, space, owner))
    if owner and node.name == "__iter__":
        items = program.lattice.as_a(function.result.type, Type("Iterable"))
        function.result = program.slot(space, generic("Iterator", items.args[0] if items else NEVER))
    if owner and node.name in _DICTATED:
        function.result.fix(_DICTATED[node.name])
    if owner and owner.is_tuple and node.name == "to_tuple":
        function.result.fix(generic("tuple", OBJECT))
    if owner and node.name == "__eq__" and function.parameters:
        function.parameters[0].slot.fix(OBJECT)


def _parameter(program: Program, function: Function, node: ast.arg, default: ast.expr | None, kind: str) -> Parameter:
    declared = annotated(program, node.annotation, function.space, function.owner)
    wrapped = {"rest": Type("tuple", (declared,)), "named": Type("dict", (STR, declared))}.get(kind, declared)
    made = Parameter(node, default, kind, program.slot(function.space, wrapped))
    made.slot.add(seen(program, node, function.space) or NEVER)
    made.is_watched = function.unit is not None and not mentions(seen(program, node, function.space, OBJECT), "object")
    if function.unit is None and not function.copy_of and kind == "keyword":
        made.kind = "positional"
    if default and function.kind != "nested" and not _may_be_repeated(program, default):
        name = f"{function.name.strip('_')}_{node.arg}_default"
        variable = Variable(name, function.space, function.owner, made.slot)
        made.holder = Step(function.node, function.space, function.owner, function.unit, [variable], default)
        variable.steps.append(made.holder)
    return made


def _may_be_repeated(program: Program, default: ast.expr) -> bool:
    """Python evaluates a default once. That only shows if it makes something."""
    making = (ast.Call, ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
    return default in program.fresh_defaults or not any(isinstance(node, making) for node in ast.walk(default))
