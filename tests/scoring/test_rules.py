"""What a score means, on a translation of our own."""

import pytest
from scoring import bank

from skeletrans.core.errors import SkeletransError
from skeletrans.core.trace import TracedTest
from skeletrans.core.verdicts import Location
from skeletrans.core.workspace import TargetTest
from skeletrans.eval.api import evaluate
from skeletrans.languages.csharp.language import CSHARP


@pytest.fixture
def score(compiler):
    return lambda out, **options: evaluate(out, compiler=compiler, **{"cache": False, **options})


def without_traces(state):
    for test in state.trace.tests:
        test.units = []
    return state


def unit(state, name):
    return next(each for each in state.units if each.id == name)


def test_a_correct_translation_scores_in_full(tmp_path, score):
    result = score(bank.translation(tmp_path))
    summary = result.summary
    assert (summary.tests, summary.built, summary.passed, summary.skipped, summary.pass_rate) == (9, 9, 9, 1, 1)
    assert [name for name, test in bank.by_name(result).items() if test.vacuous] == ["Earns[1]", "Swallows"]
    assert (result.unverified, summary.source_coverage) == (["Bank.Rates.Unused()"], 9 / 10)
    assert result.exit_status == 0


def test_what_a_trace_missed_is_found_and_recorded(tmp_path, score):
    result = score(bank.translation(tmp_path, without_traces(bank.state())))
    assert bank.not_passed(result) == {}
    assert {name: set(test.untraced) for name, test in bank.by_name(result).items()} == bank.REACHES


def test_a_caught_stub_on_another_thread_is_not_a_pass(tmp_path, score):
    main = {**bank.MAIN, bank.RATES: CSHARP.stub(bank.MAIN[bank.RATES], {"Bank.Rates.Bonus()": "no rule"})}
    state = without_traces(bank.state(main))
    unit(state, "Bank.Rates.Bonus()").status = "untranslated"
    result = score(bank.translation(tmp_path, state, main))
    assert bank.not_passed(result) == {"Saves": "untranslated", "Swallows": "untranslated"}
    assert (result.summary.tests, result.summary.untranslated, result.exit_status) == (9, 1, 1)


def test_tests_without_a_translation_stay_in_the_count(tmp_path, score):
    state = bank.state(tests=CSHARP.stub(bank.TEST_CODE, {"Bank.BankTests.Opens()": "no rule"}))
    unit(state, "bank.BankTests#opens()").status = "untranslated"
    del state.tests["bank.BankTests#Saves"]
    state.tests["bank.BankTests#Earns[1]"] = TargetTest("Bank.BankTests", "Earns", 2)
    result = score(bank.translation(tmp_path, state))
    assert bank.not_passed(result) == dict.fromkeys(["Opens", "Saves", "Earns[1]"], "untranslated")
    assert result.summary.pass_rate == 6 / 9


def test_a_test_that_stops_short_is_not_a_pass(tmp_path, score):
    tests = bank.TEST_CODE.replace("account.Deposit(2);", "Assume.That(false);")
    assert bank.not_passed(score(bank.translation(tmp_path, bank.state(tests=tests)))) == {"Deposits": "failed"}


def test_an_order_dependent_test_runs_after_its_predecessors(tmp_path, score):
    second = "[Test] public void Second() => Assert.That(Rates.NextNumber(), Is.EqualTo(2));\n    [Test, Ignore"
    state = bank.state(tests=bank.TEST_CODE.replace("[Test, Ignore", second))
    for name, after in {"Alone": [], "Following": ["bank.BankTests#Numbers"]}.items():
        state.trace.tests.append(TracedTest(f"bank.BankTests#{name}", "bank.BankTests", name, after=after, flaky=True))
        state.tests[f"bank.BankTests#{name}"] = TargetTest("Bank.BankTests", "Second")
    result = score(bank.translation(tmp_path, state))
    assert bank.not_passed(result) == {"Alone": "failed"}
    assert bank.by_name(result)["Alone"].flaky


@pytest.mark.parametrize(
    "mark",
    [
        'Environment.GetEnvironmentVariable("M") != null || Do(() => Environment.SetEnvironmentVariable("M", "1"))',
        'System.IO.File.Exists("mark") || Do(() => System.IO.File.WriteAllText("mark", ""))',
        'System.IO.File.Exists("/tmp/mark") || Do(() => System.IO.File.WriteAllText("/tmp/mark", ""))',
        'AppContext.GetData("mark") != null || Do(() => AppContext.SetData("mark", 1))',
        "Do(() => new System.Threading.Thread(() => { while (true) Unused(); }).Start())",
    ],
)
def test_nothing_leaks_from_one_test_to_the_next(tmp_path, score, mark):
    helper = "static bool Do(Action action) { action(); return false; }\n    public static string Unused"
    rates = (
        bank.MAIN[bank.RATES].replace("++_issued", f"{mark} ? -1 : 1").replace("public static string Unused", helper)
    )
    state = bank.state()
    for index in range(6):
        state.trace.tests.insert(0, TracedTest(f"bank.BankTests#Again{index}", "bank.BankTests", "Numbers"))
        state.tests[f"bank.BankTests#Again{index}"] = TargetTest("Bank.BankTests", "Numbers")
    result = score(bank.write(bank.translation(tmp_path, state), {bank.RATES: rates}))
    assert bank.not_passed(result) == {}
    assert "Bank.Rates.Unused()" not in bank.by_name(result)["Opens"].functions


def test_edits_are_pinned_on_their_functions_and_edited_tests_do_not_count(tmp_path, score):
    out = bank.translation(tmp_path)
    score(out)
    rates = bank.MAIN[bank.RATES].replace("return 5;", 'throw new ArgumentException("no");')
    result = score(
        bank.write(out, {bank.RATES: rates, bank.TESTS: bank.TEST_CODE.replace("Is.EqualTo(6)", "Is.Not.Null")})
    )
    assert [function.id for function in result.functions if function.status == "edited"] == ["Bank.Rates.Bonus()"]
    assert bank.not_passed(result) == {"Saves": "failed"}
    saves = bank.by_name(result)["Saves"]
    assert (saves.edited, saves.message, saves.location) == (True, "no", Location(bank.RATES, 10))
    assert result.runtime_failures == {"ArgumentException": 1}


def test_translating_a_stub_by_hand_counts(tmp_path, score):
    main = {**bank.MAIN, bank.RATES: CSHARP.stub(bank.MAIN[bank.RATES], {"Bank.Rates.Bonus()": "no rule"})}
    state = bank.state(main)
    unit(state, "Bank.Rates.Bonus()").status = "untranslated"
    assert score(bank.write(bank.translation(tmp_path, state, main), bank.MAIN)).exit_status == 0


def test_a_cached_pass_lasts_until_a_function_that_it_needed_changes(tmp_path, score):
    out = bank.translation(tmp_path, bank.state(tests=f"{bank.TEST_CODE}// {tmp_path} {tmp_path.stat().st_ctime_ns}"))
    first = score(out, cache=True)
    result = score(bank.write(out, {bank.RATES: bank.MAIN[bank.RATES].replace("return 5", "return 6")}), cache=True)
    assert not any(test.cached for test in first.tests)
    assert [name for name, test in bank.by_name(result).items() if not test.cached] == ["Saves", "Swallows"]
    assert (bank.not_passed(result), result.summary.vacuous) == ({"Saves": "failed"}, 2)


def test_the_whole_score_is_all_or_nothing(tmp_path, score):
    out = bank.translation(tmp_path)
    assert score(out, whole=True).summary.passed == 9
    bank.write(out, {bank.RATES: bank.MAIN[bank.RATES].replace('"nobody calls this"', "0")})
    isolated = score(out)
    assert (isolated.summary.passed, isolated.exit_status, isolated.compiler_codes) == (9, 1, {"CS0029": 1})
    assert set(bank.not_passed(score(out, whole=True)).items()) == {(name, "build_error") for name in bank.REACHES}


def test_a_skeleton_that_does_not_compile_is_not_a_score(tmp_path, score):
    state = bank.state(tests=bank.TEST_CODE.replace("new Savings", "new Missing"))
    with pytest.raises(SkeletransError, match=r"skeleton does not compile: tests/Bank.Tests/BankTests.cs:\d+: CS0246"):
        score(bank.translation(tmp_path, state))
