"""Plans the scoring of anyone's translation, with our trace, TransRepo-bench's dependencies, or neither."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.trace import FORMAT, Trace, TracedTest
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import State, TargetTest
from skeletrans.eval.matching import FunctionIndex, TestIndex, split_types
from skeletrans.eval.plan import Plan, coverage
from skeletrans.languages.scoring import FoundTest, Part

_REASONS = {"missing": "The translation does not have it.", "stub": "It only throws that it is not implemented."}


class _Function(Struct, rename={"owner": "sourceClass", "name": "source_function"}):
    owner: str
    name: str
    package: str | None = None
    parameter_types: str | None = None


class _Test(Struct, rename={"owner": "testClass", "name": "testname"}):
    owner: str
    name: str
    package: str | None = None


class _Entry(Struct):
    test: _Test
    dependencies: list[_Function]


class Dependencies(Struct):
    """TransRepo-bench's format."""

    tests: list[_Entry]


AnyTrace = Trace | Dependencies


def read_trace(file: Path) -> AnyTrace:
    try:
        document = msgspec.json.decode(file.read_bytes().decode("utf-8-sig"), type=dict)
        trace = msgspec.convert(document, Trace) if "units" in document else msgspec.convert(document, Dependencies)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise SkeletransError(
            f"{file} is neither a skeletrans trace nor a TransRepo dependency file: {error}"
        ) from error
    if isinstance(trace, Trace) and trace.format > FORMAT:
        raise SkeletransError(f"{file} was written by a newer skeletrans. Upgrade to open it.")
    return trace


def units(parts: Mapping[str, Part], state: State | None) -> list[PortedUnit]:
    """Each function is its own unit. `state` is there when the skeleton is one of ours."""
    own = [
        PortedUnit(key, part.file, [key], status="external")
        if part.state == "written"
        else PortedUnit(key, part.file, [key], reason=_REASONS[part.state])
        for key, part in parts.items()
    ]
    return own + [unit for unit in state.units if unit.in_tests] if state else own


def plan(parts: Mapping[str, Part], found: list[FoundTest], trace: AnyTrace | None, state: State | None) -> Plan:
    result = Plan(units(parts, state), [], {})
    if isinstance(trace, Trace):
        _follow_trace(result, trace, FunctionIndex(parts.values()), TestIndex(found), state)
        return result
    tests = {test.target: _as_traced(test) for test in found}
    result.tests, result.targets = list(tests.values()), {test.id: target for target, test in tests.items()}
    if trace:
        _follow_dependencies(result, trace, FunctionIndex(parts.values()), TestIndex(found), tests)
        result.source_coverage = coverage(result.tests, list(parts))
    return result


def _as_traced(test: FoundTest) -> TracedTest:
    owner, method, case = test.target.fixture.replace("+", ".").replace("$", "."), test.target.method, test.target.case
    name = f"{owner}#{method}" if case is None else f"{owner}#{method}[{case}]"
    return TracedTest(name, owner, method, case, "disabled" if test.disabled else "passed", test.disabled)


def _follow_dependencies(
    result: Plan,
    dependencies: Dependencies,
    functions: FunctionIndex,
    index: TestIndex,
    tests: Mapping[TargetTest, TracedTest],
) -> None:
    def key(function: _Function) -> str | None:
        listed = function.parameter_types if function.parameter_types != "None" else None
        name = "<init>" if function.name == function.owner.rpartition(".")[2] else function.name
        return functions.find(_qualified(function), name, split_types(listed or ""))

    for entry in dependencies.tests:
        targets = index.find(_qualified(entry.test), entry.test.name)
        for target in targets:
            tests[target].units = _known([*tests[target].units, *map(key, entry.dependencies)])
        if not targets:
            result.notes.append(
                f"The skeleton has no test for the dependencies of {entry.test.owner}.{entry.test.name}."
            )


def _follow_trace(result: Plan, trace: Trace, functions: FunctionIndex, index: TestIndex, state: State | None) -> None:
    recorded = {unit.id: [unit.id] if unit.in_tests else unit.fragments for unit in state.units} if state else {}

    def keys(unit: str) -> Iterable[str | None]:
        if unit in recorded:
            return recorded[unit]
        owner, _, member = unit.partition("#")
        name, bracket, listed = member.removesuffix(")").partition("(")
        if name.startswith("<static"):
            return [functions.find(owner, "<static>", [])]
        return [functions.find(owner, name, split_types(listed) if bracket else None)]

    meanings = {unit: list(keys(unit)) for unit in {unit for test in trace.tests for unit in test.units}}
    for test in trace.tests:
        result.tests.append(msgspec.structs.replace(test, units=_known(k for u in test.units for k in meanings[u])))
        if state and test.id in state.tests:
            result.targets[test.id] = state.tests[test.id]
        elif cases := index.find(test.owner, test.method):
            # Where the target has no cases, the one method stands for each of the source's.
            case = None if cases[0].case is None else test.case
            result.targets[test.id] = TargetTest(cases[0].fixture, cases[0].method, case)
    result.source_coverage = coverage(trace.tests, trace.units)


def _qualified(item: _Function | _Test) -> str:
    return f"{item.package}.{item.owner}" if item.package else item.owner


def _known(keys: Iterable[str | None]) -> list[str]:
    return sorted({key for key in keys if key})
