"""Tests as JUnit's: which functions they are, their cases, their fixtures and their annotations."""

import ast
from collections import defaultdict
from collections.abc import Callable

from skeletrans.core.trace import Trace
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.java.targeting.stubs import string_literal
from skeletrans.rules.python_java.bodies import contexts, functions, statements, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Local
from skeletrans.rules.python_java.code import Code, Unsupported
from skeletrans.rules.python_java.declarations import cases, fixtures
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.signatures import PATCH, PATCH_OBJECT
from skeletrans.rules.python_java.plan.symbols import CLASS_HOOKS, TEST_HOOKS, Class, Function, Space
from skeletrans.rules.python_java.target import Member


def find_tests(program: Program, trace: Trace) -> dict[tuple[str, str], TargetTest]:
    """Marks the functions that the source ran as tests."""
    targets, outcomes = {}, defaultdict(list)
    for test in trace.tests:
        holder: Space | Class | None = program.classes_by_name.get(test.owner) or program.spaces.get(test.owner)
        function = holder.method(test.method) if isinstance(holder, Class) else holder and holder.names.get(test.method)
        if holder and isinstance(function, Function) and holder.space.in_tests and not function.is_generator:
            function.is_test = holder.has_tests = True
            outcomes[function].append(test)
            binary = holder.package + "." + holder.qualified.removeprefix(f"{holder.package}.").replace(".", "$")
            targets[test.owner, test.method] = TargetTest(binary, function.java_name)
    for test_function, tests in outcomes.items():
        if not any(each.outcome == "passed" for each in tests):
            test_function.disabled = f"It is {tests[0].outcome} in the Python project."
        base = test_function.overrides
        while base:
            base.is_test, base = True, base.overrides
    return targets


def is_instance_method(function: Function) -> bool:
    """JUnit runs no static test."""
    return function.is_test or (function.space.in_tests and function.name in TEST_HOOKS)


def annotations(function: Function, has_cases: bool) -> list[str]:
    hook = (CLASS_HOOKS | TEST_HOOKS).get(function.name) if function.space.in_tests else None
    if not function.is_test:
        return [f"@{hook}"] if hook else []
    source = [f'@MethodSource("{function.java_name}Cases")'] if has_cases else []
    disabled = [f"@Disabled({string_literal(function.disabled)})"] if function.disabled else []
    return ["@ParameterizedTest" if has_cases else "@Test", *source, *disabled]


def test_body(cx: Body, function: Function) -> tuple[functions.Written, list[Member]]:
    """Also returns the method that gives its cases, if it has any."""
    owners = function.owner.lineage if function.owner else []
    decorators = [
        *reversed(function.node.decorator_list),
        *(each for cls in owners for each in reversed(cls.node.decorator_list)),
    ]
    calls = [(cx.program.library_name(each, cx.space), each) for each in decorators if isinstance(each, ast.Call)]
    patches = [each for name, each in calls if name in (PATCH, PATCH_OBJECT)]
    mocks = [
        each
        for each in patches
        if len(each.args) < 2 + (cx.program.library_name(each, cx.space) == PATCH_OBJECT)
        and not any(word.arg == "new" for word in each.keywords)
    ]
    mocked = dict(zip(mocks, (each.name for each in function.parameters), strict=False))
    axes = [cases.of_mark(cx, function, each) for name, each in calls if name == "pytest.mark.parametrize"]
    given = {name for axis in axes for name in axis.slots}
    wanted = [
        each.name for each in function.parameters if each.name not in (*given, *mocked.values()) and not each.default
    ]
    used = [
        str(getattr(value, "value", ""))
        for name, each in calls
        if name == "pytest.mark.usefixtures"
        for value in each.args
    ]
    supply = fixtures.Supply(cx, function, [*used, *wanted], given)
    parameters = {each.name: each for each in function.parameters}

    def assign(name: str, value: Code) -> None:
        if name in parameters:
            cx.emit(f"{variables.assignment(cx, parameters[name].node, name, value).text};")
        else:
            statements.evaluate(cx, value)

    def patched(index: int, run: Callable[[], None]) -> None:
        if index == len(patches):
            run()
            return
        manager = cx.expression(patches[index])
        contexts.enter(
            cx, manager, lambda value: assign(mocked.get(patches[index], ""), value), lambda: patched(index + 1, run)
        )

    def around(run: Callable[[], None]) -> list[Local]:
        header: dict[str, Local] = {}
        for name, slot in (item for axis in (*supply.axes, *axes) for item in axis.slots.items()):
            header[name] = (
                functions.parameter(cx, parameters[name])
                if name in parameters and name in given
                else variables.temporary(cx, f"{name}_parameter", slot.type, True)
            )
        try:
            for each in function.parameters:
                if each.default and each.name not in given:
                    assign(each.name, cx.expression(each.default))
            supply.provide(header, assign, lambda: patched(0, run))
        except Unsupported as fault:
            cx.faults.append(fault)
        return list(header.values())

    written = functions.write(cx, function, supplied=parameters, around=around)
    every = [*supply.axes, *axes]
    return written, [cases.source_of(cx, function, every)] if every else []
