"""One broken Java function changes only the tests that reach it, whichever engine runs them."""

import pytest
from java_scoring import shop

from skeletrans.core.units import PortedUnit
from skeletrans.core.verdicts import ENFORCED_CAUSE, Location
from skeletrans.eval.api import evaluate
from skeletrans.languages.java.scoring.faults import FAULTS
from skeletrans.languages.java.scoring.plain_run import passing_in_maven
from skeletrans.languages.java.targeting.language import JAVA

STATUS = dict.fromkeys(["hang", "flood", "deadlock"], "timeout") | dict.fromkeys(["syntax", "type"], "build_error")
CAUSE = {
    "type": "compiler.err.prob.found.req",
    "stack overflow": "StackOverflowError",
    "memory": "OutOfMemoryError",
    "exit": "crash",
    "wrong value": "AssertionFailedError",
}


def broken(folder, key, fault, trace=shop.TRACE):
    path = shop.CART if key.startswith("shop.Cart") else shop.PRICES
    return shop.write(shop.translation(folder, trace=trace), {path: FAULTS.inject(shop.MAIN[path], key, fault)})


def decline(folder, path, key):
    """As the rules leave a function that they cannot translate."""
    main = {**shop.MAIN, path: shop.stubbed(shop.MAIN[path], [key])}
    state = shop.state(main)
    next(unit for unit in state.units if unit.id == key).status = "untranslated"
    return shop.translation(folder, main, saved=state)


def test_a_correct_translation_passes_and_is_remembered(tmp_path, compiler):
    out = shop.write(shop.translation(tmp_path / "é shop"), {"data/unique.txt": str(tmp_path)})
    first, second = (evaluate(out, compiler=compiler) for _ in range(2))
    assert (first.exit_status, first.target, first.summary.passed) == (0, "java", len(shop.TRACE))
    assert [test.id for test in first.tests if test.vacuous] == ["doubles[0]"]
    assert shop.by_id(first)["numbers"].untraced == [shop.CURRENCY, shop.STEPS, shop.FIRST]
    assert [{test.cached for test in result.tests} for result in (first, second)] == [{False}, {True}]
    shop.write(out, {shop.CART: shop.MAIN[shop.CART].replace("return total;", "return total + 0;")})
    assert [test.id for test in evaluate(out, compiler=compiler).tests if not test.cached] == ["adds"]


def test_a_pass_is_forgotten_when_a_constant_or_code_outside_the_units_changes(tmp_path, compiler):
    state = shop.state(trace={"adds": [], "names": []})
    state.units = [unit for unit in state.units if unit.id != shop.TOTAL]
    state.skeleton[shop.CART] = shop.stubbed(shop.MAIN[shop.CART], [shop.NEW, shop.ADD])
    assert shop.not_passed(evaluate(shop.translation(tmp_path, saved=state), compiler=compiler)) == {}
    for test, path, old, new in [("adds", shop.CART, "return total", "return 0"), ("names", shop.PRICES, "EUR", "USD")]:
        shop.write(tmp_path, {**shop.MAIN, path: shop.MAIN[path].replace(old, new)})
        assert shop.not_passed(evaluate(tmp_path, compiler=compiler)) == {test: "failed"}


@pytest.mark.parametrize("fault", FAULTS.names)
def test_a_fault_changes_only_the_tests_that_reach_it(tmp_path, compiler, fault):
    trace = {"adds": [], "refuses": []} if FAULTS.names.index(fault) % 2 else shop.TRACE
    limit = 3 if STATUS.get(fault) == "timeout" else None
    result = evaluate(broken(tmp_path, shop.TOTAL, fault, trace), compiler=compiler, cache=False, timeout=limit)
    assert shop.not_passed(result) == {"adds": STATUS.get(fault, "failed")}
    if fault in CAUSE:
        assert shop.by_id(result)["adds"].cause == CAUSE[fault]
    if STATUS.get(fault) == "build_error":
        assert [function.id for function in result.functions if function.errors] == [shop.TOTAL]
        assert shop.by_id(result)["adds"].location == Location(shop.CART, 20)
        assert (result.whole_errors[0].file, result.whole_errors[0].line) == (shop.CART, 20)
    else:
        assert (result.suspects[0], result.whole_errors) == (shop.TOTAL, [])


def test_whole_fails_every_test_on_one_compiler_error(tmp_path, compiler):
    result = evaluate(broken(tmp_path, shop.TOTAL, "type"), whole=True, compiler=compiler, cache=False)
    assert shop.not_passed(result) == dict.fromkeys(shop.TRACE, "build_error")


@pytest.mark.parametrize(
    ("edits", "file"),
    [
        (
            {shop.CART: shop.MAIN[shop.CART].replace("int total()", "String total()").replace("n total;", 'n "";')},
            shop.TESTS,
        ),
        ({shop.PRICES: shop.MAIN[shop.PRICES].replace("import java.util.List;", "")}, shop.PRICES),
        ({shop.PRICES: shop.MAIN[shop.PRICES].replace("int doubled", "int twice")}, shop.CART),
        (
            {"src/main/java/shop/Unused.java": "package shop; class Unused { int x = y; }"},
            "src/main/java/shop/Unused.java",
        ),
        ({"src/main/java/shop/Files.java": "package shop; class Files { }"}, shop.TESTS),
    ],
)
def test_errors_that_only_the_whole_translation_has_are_found(tmp_path, compiler, edits, file):
    tests = {shop.TESTS: shop.TEST_CODE[shop.TESTS].replace("cart.total()", "cart.total() * 1")}
    result = evaluate(shop.write(shop.translation(tmp_path, tests=tests, trace={}), edits), compiler=compiler)
    assert {error.file for error in result.whole_errors} == {file}


def test_an_untranslated_initializer_stops_the_tests_that_initialize_its_class(tmp_path, compiler):
    """`names` reads only a constant, so under Maven it never initializes the class."""
    result = evaluate(decline(tmp_path, shop.PRICES, shop.STEPS), compiler=compiler, cache=False)
    assert shop.not_passed(result) == dict.fromkeys(shop.TRACE.keys() - {"adds", "names"}, "untranslated")


def test_whole_agrees_with_a_plain_maven_run(tmp_path, compiler):
    out = decline(tmp_path, shop.PRICES, shop.STEPS)
    passed = {test.id for test in evaluate(out, whole=True, compiler=compiler).tests if test.status == "passed"}
    in_maven = passing_in_maven(out)
    assert passed == {name for name, target in shop.state().tests.items() if target in in_maven} == {"adds", "names"}


def test_a_stub_counts_though_another_thread_catches_it(tmp_path, compiler):
    caught = """Thread other = new Thread(() -> { try { Prices.nextNumber(); } catch (Throwable any) { } });
        other.start();
        try { other.join(); } catch (InterruptedException never) { }
        return total;"""
    out = shop.write(
        decline(tmp_path, shop.PRICES, shop.NEXT), {shop.CART: shop.MAIN[shop.CART].replace("return total;", caught)}
    )
    verdict = shop.by_id(evaluate(out, compiler=compiler, cache=False))["adds"]
    assert (verdict.status, shop.NEXT in verdict.untraced) == ("untranslated", True)


def test_a_test_that_the_compiler_enforces_is_listed_and_does_not_pass(tmp_path, compiler):
    reason, keys = (
        "Enforced by the compiler: it passes text as a price.",
        ["shop.CartTest.numbers()", "shop.CartTest.refuses()"],
    )
    tests = {shop.TESTS: JAVA.stub(shop.TEST_CODE[shop.TESTS], dict.fromkeys(keys, reason))}
    state = shop.state(tests=tests, trace={**shop.TRACE, "numbers": keys[:1]})
    state.units += [PortedUnit(key, shop.TESTS, [key], in_tests=True, reason=reason) for key in keys]
    result = evaluate(shop.translation(tmp_path, tests=tests, saved=state), compiler=compiler, cache=False)
    assert shop.not_passed(result) == {"numbers": "untranslated", "refuses": "untranslated"}
    assert {(test.cause, test.message) for test in result.tests if test.cause} == {(ENFORCED_CAUSE, reason)}
    assert result.summary.tests == len(shop.TRACE)


@pytest.mark.parametrize(
    ("fault", "trace"), [("type", {"adds": [shop.TOTAL]}), ("wrong value", {"adds": [], "doubles[1]": []})]
)
def test_the_native_engine_agrees(tmp_path, compiler, fault, trace):
    out = broken(tmp_path / "é shop", shop.TOTAL, fault, trace)
    fast, native = (evaluate(out, engine=engine, compiler=compiler, cache=False) for engine in ("fast", "native"))
    assert shop.not_passed(native) == {"adds": STATUS.get(fault, "failed")}
    assert {test.engine for test in native.tests} == {"native"}
    for ours, theirs in zip(fast.tests, native.tests, strict=True):
        assert (ours.status, ours.cause, ours.location) == (theirs.status, theirs.cause, theirs.location)
        assert ours.functions == theirs.functions
