"""One broken function changes only the tests that reach it, whichever engine runs them."""

import random

import pytest
from scoring import bank

from skeletrans.eval.api import evaluate
from skeletrans.languages.csharp.scoring.faults import FAULTS

STATUS = {"syntax": "build_error", "type": "build_error", "hang": "timeout", "flood": "timeout"}
CAUSE = {
    "type": "CS0029",
    "stack overflow": "StackOverflowException",
    "memory": "OutOfMemoryException",
    "exit": "crash",
}
# Every test of these notices a default value, and none catches an exception from them.
TARGETS = [
    "Bank.Account..ctor(int)",
    "Bank.Account.Balance.get",
    "Bank.Account.Deposit(int)",
    "Bank.Rates.NextNumber()",
]


def broken(folder, key, fault, state):
    path = bank.FILE_OF[key]
    return bank.write(bank.translation(folder, state), {path: FAULTS.inject(bank.MAIN[path], key, fault)})


@pytest.mark.parametrize("traced", [True, False])
@pytest.mark.parametrize("fault", FAULTS.names)
def test_a_fault_changes_only_the_tests_that_reach_it(tmp_path, compiler, fault, traced):
    key = random.Random(f"{fault} {traced}").choice(TARGETS)
    state = bank.state()
    for test in [] if traced else state.trace.tests:
        test.units = []
    limit = 2 if STATUS.get(fault) == "timeout" else None
    result = evaluate(broken(tmp_path, key, fault, state), compiler=compiler, cache=False, timeout=limit)
    assert bank.not_passed(result) == bank.reaching(key, STATUS.get(fault, "failed"))
    if fault in CAUSE:
        assert {test.cause for test in bank.by_name(result).values()} == {"", CAUSE[fault]}
    if STATUS.get(fault) == "build_error":
        assert [function.id for function in result.functions if function.errors] == [key]
    else:
        suspicion = {function.id: function.suspicion for function in result.functions}
        assert suspicion[key] == suspicion[result.suspects[0]] == 1


@pytest.mark.parametrize("fault", ["type", "stack overflow"])
def test_the_native_engine_agrees(tmp_path, compiler, fault):
    state = bank.state()
    state.trace.tests = [test for test in state.trace.tests if test.method in ("Deposits", "Saves")]
    state.trace.tests[1].units.remove("Bank.Savings..ctor(int)")
    out = broken(tmp_path, "Bank.Account.Deposit(int)", fault, state)
    fast, native = (evaluate(out, engine=engine, compiler=compiler, cache=False) for engine in ("fast", "native"))
    assert bank.not_passed(native) == {"Deposits": STATUS.get(fault, "failed")}
    assert bank.by_name(native)["Saves"].untraced == ["Bank.Savings..ctor(int)"]
    assert {test.engine for test in native.tests} == {"native"}
    for ours, theirs in zip(fast.tests, native.tests, strict=True):
        assert (ours.status, ours.cause, ours.location) == (theirs.status, theirs.cause, theirs.location)
        assert ours.functions == theirs.functions
