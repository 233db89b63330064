"""pytest's fixtures, as calls at the start of each test that uses them."""

import ast
from collections.abc import Callable, Collection, Iterator

from skeletrans.rules.python_java.bodies import (
    calls,
    exceptions,
    functions,
    iteration,
    library_calls,
    members,
    statements,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Local
from skeletrans.rules.python_java.code import NULL, Arguments, Code, Unsupported, given
from skeletrans.rules.python_java.declarations.cases import Axis
from skeletrans.rules.python_java.plan.signatures import FIXTURE
from skeletrans.rules.python_java.plan.symbols import Function
from skeletrans.rules.python_java.types import NEVER

_BUILT_IN = "pytest.fixtures"
_REQUEST = "request"


def _settings(function: Function) -> dict[str | None, ast.expr]:
    decorator = function.decorators.get(FIXTURE) or function.decorators.get("pytest.yield_fixture")
    return {each.arg: each.value for each in decorator.keywords} if isinstance(decorator, ast.Call) else {}


def _visible(cx: Body, test: Function) -> Iterator[Function]:
    """The nearest first."""
    folder = test.space.module.path.rpartition("/")[0]
    shared = [each for each in cx.program.spaces.values() if f"/{each.module.path}".endswith("/conftest.py")]
    above = [each for each in shared if f"{folder}/".startswith(each.module.path.removesuffix("conftest.py"))]
    nearest = sorted(above, key=lambda each: -len(each.module.path))
    for holder in (*(test.owner.lineage if test.owner else ()), test.space, *nearest):
        for symbol in map(cx.program.followed, holder.names.values()):
            if isinstance(symbol, Function) and {FIXTURE, "pytest.yield_fixture"} & symbol.decorators.keys():
                yield symbol


class Supply:
    """Whatever its scope, a fixture is made anew for each test."""

    def __init__(self, cx: Body, test: Function, wanted: list[str], parameters: Collection[str]) -> None:
        self._cx, self._given = cx, parameters
        self._known: dict[str, Function] = {}
        for each in _visible(cx, test):
            self._known.setdefault(str(getattr(_settings(each).get("name"), "value", each.name)), each)
        automatic = [
            name for name, each in self._known.items() if getattr(_settings(each).get("autouse"), "value", False)
        ]
        self._order: dict[str, Function | None] = {}
        self.axes: list[Axis] = []
        for name in (*reversed(automatic), *wanted):
            self._add(name, ())

    def _add(self, name: str, passed: tuple[str, ...]) -> None:
        if name in self._order or name in self._given or name in passed:
            return
        function = self._known.get(name)
        if function and (values := _settings(function).get("params")):
            request = next((each.slot for each in function.parameters if each.name == _REQUEST), None)
            self.axes.append(
                Axis({name: request or self._cx.slot(name)}, values, function.space, function.owner, False)
            )
        for each in function.parameters if function else ():
            if each.name != _REQUEST and not each.optional:
                self._add(each.name, (*passed, name))
        self._order[name] = function

    def provide(self, header: dict[str, Local], assign: Callable[[str, Code], None], run: Callable[[], None]) -> None:
        cx, endings = self._cx, list[Callable[[], None]]()
        values = {name: variables.read(cx, local) for name, local in header.items() if name in self._given}
        for name, function in self._order.items():
            request = variables.read(cx, header[name]) if name in header else NULL
            made = self._made(name, function, values | {_REQUEST: request}, endings)
            if made.void or not cx.scope.names.get(name):
                values[name] = made if made.void else variables.held(cx, made, name)
                statements.evaluate(cx, values[name])
                values[name] = NULL if made.void else values[name]
                made = NULL
            if cx.scope.names.get(name):
                assign(name, made)
                values[name] = variables.read_name(cx, name) or NULL

        def finish() -> None:
            for ending in reversed(endings):
                ending()

        if endings:
            exceptions.protect(cx, run, finish)
        else:
            run()

    def _made(
        self, name: str, function: Function | None, values: dict[str, Code], endings: list[Callable[[], None]]
    ) -> Code:
        cx = self._cx
        if not function:
            if not (made := library_calls.call(cx, cx.library.entries(_BUILT_IN, name), given())):
                raise Unsupported(f"The fixture {name} has no mapping.", f"{_BUILT_IN}.{name}")
            if members.has_member(cx, made.type, "__exit__"):
                kept = variables.held(cx, made, f"{name}_fixture")
                endings.append(lambda: statements.evaluate(cx, members.required(cx, kept, "__exit__", given())))
                return kept
            return made
        passed = Arguments((), {each.name: values[each.name] for each in function.parameters if each.name in values})
        made = calls.call_function(cx, function, passed, functions.this(cx) if function.owner else None)
        if not function.is_generator:
            return made
        steps = variables.held(cx, made, f"{name}_fixture")
        endings.append(lambda: cx.emit(f"{steps.text}.hasNext();"))
        return Code(f"{steps.text}.next()", iteration.item_type(cx, steps.type) or NEVER, boxed=True)
