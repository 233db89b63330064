"""Each metric, against a value worked out on paper or by the paper's own formula."""

from itertools import combinations
from math import comb, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_runs import record, run_of
from pytest import approx

from skeletrans.core.verdicts import Usage
from skeletrans.experiment.boards import boards
from skeletrans.experiment.categories import compiler_error, failed_tests
from skeletrans.experiment.records import Error, Round
from skeletrans.experiment.statistics import at_least_once, bootstrap, paired_p_value

# Two problems under three seeds. Each round is (tests, built, passed).
RECORDS = [
    record("big", "a", 1, (10, 10, 10)),
    record("big", "a", 2, (10, 5, 2), (10, 10, 10)),
    record("big", "a", 3, (10, 0, 0), (10, 5, 4), (10, 8, 4)),
    record("small", "a", 1, (4, 4, 1), (4, 4, 2), (4, 4, 4)),
    record("small", "a", 2, (4, 2, 1)),
    record("small", "a", 3, (4, 4, 2), (4, 4, 3)),
]


def board(records):
    (only,) = boards(run_of(records))
    return only


def test_rates_per_round_weigh_each_problem_alike():
    first, second, last = board(RECORDS).arms[0].rounds
    assert first.pass_rate == approx((1 + 0.2 + 0 + 0.25 + 0.25 + 0.5) / 6)
    assert second.pass_rate == approx((1 + 1 + 0.4 + 0.5 + 0.25 + 0.75) / 6)
    assert last.pass_rate == approx(4.4 / 6)
    assert [each.build_rate for each in (first, second, last)] == approx([4 / 6, 5 / 6, 5.3 / 6])
    assert first.pass_rate_of_built == approx((1 + 0.4 + 0 + 0.25 + 0.5 + 0.5) / 6)
    assert [each.success_rate for each in (first, second, last)] == approx([1 / 6, 2 / 6, 3 / 6])  # DSR@0, 1, 2


def test_metrics_at_k():
    (score,) = board(RECORDS).arms
    assert score.pass_at == approx({1: 1 / 6, 2: 1 / 3, 3: 1 / 2})  # Only one first answer is right.
    assert score.success_at == approx({1: 1 / 2, 2: 5 / 6, 3: 1})
    assert score.build_at == approx({1: 2 / 3, 2: 1, 3: 1})


def test_mean_and_deviation_over_seeds():
    (score,) = board(RECORDS).arms
    # The seeds' means are 1, 0.625 and 0.575 for tests, and 1, 0.5 and 0 for whole problems.
    assert score.pass_rate.value == approx(2.2 / 3)
    assert score.pass_rate_deviation == approx(sqrt((1 + 0.625**2 + 0.575**2 - 2.2**2 / 3) / 2))
    assert (score.success_rate.value, score.success_rate_deviation) == approx((0.5, 0.5))
    assert (score.pass_rate.low, score.pass_rate.high) == approx((2 / 3, 0.8))  # The two problems' means.


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.lists(st.booleans(), min_size=4, max_size=4), min_size=1, max_size=6), st.integers(1, 4))
def test_success_at_k_is_repotransbenchs_mean_of_unions(table, k):
    solved = [{problem for problem, row in enumerate(table) if row[seed]} for seed in range(4)]
    published = sum(len(set().union(*chosen)) for chosen in combinations(solved, k)) / (comb(4, k) * len(table))
    assert sum(at_least_once(row, k) for row in table) / len(table) == approx(published)


def test_pass_at_k_of_three_in_ten():
    assert at_least_once([True] * 3 + [False] * 7, 5) == approx(1 - 21 / 252)


def test_the_bootstrap_finds_the_binomial_quantiles():
    # A resample of 30 successes in 100 is Binomial(100, 0.3), whose 2.5% and 97.5% points are 21 and 39.
    found = bootstrap([1.0] * 30 + [0.0] * 70)
    assert (found.value, found.low, found.high) == approx((0.3, 0.21, 0.39), abs=0.0101)
    assert found == bootstrap([0.0] * 70 + [1.0] * 30)
    assert bootstrap([0.4]).low is None


def test_p_values():
    assert paired_p_value([0.1, 0.2, 0.3, 0.4, 0.5, 0]) == approx(2 / 32)
    assert paired_p_value([0.3, 0.2, -0.1]) == approx(4 / 8)  # Of the sums ±0.6, ±0.4, ±0.2 and twice 0.
    assert paired_p_value([0, 0]) == 1
    # With equal sizes it is the sign test.
    assert paired_p_value([1] * 15 + [-1] * 5) == approx(2 * sum(comb(20, k) for k in range(6)) / 2**20, abs=0.006)


def test_arms_are_compared_on_the_problems_that_they_share():
    scores = {"a": [9, 8, 5, 10], "b": [6, 6, 6]}
    found = board([record(f"p{n}", arm, 1, (10, 10, x)) for arm, row in scores.items() for n, x in enumerate(row)])
    (pair,) = found.comparisons
    assert (pair.first, pair.second, pair.problems, pair.wins, pair.losses) == ("a", "b", 3, 2, 1)
    assert (pair.difference.value, pair.p_value) == approx((0.4 / 3, 0.5))
    assert any("different problems" in note for note in found.notes)


@pytest.mark.parametrize("gap", [[], [record("hard", "a", 2)]], ids=["not run", "error"])
def test_a_partial_seed_never_skews_a_mean(gap):
    easy = [record("easy", "a", seed, (10, 10, 8)) for seed in (1, 2)]
    found = board([*easy, record("hard", "a", 1, (10, 10, 0)), *gap])
    (score,) = found.arms
    assert (score.problems, score.pass_rate.value, score.pass_rate_deviation) == ({"easy": 0.8}, 0.8, 0)
    assert "1 of 2 problems" in found.notes[0] and f"{len(gap)} met a fault" in found.notes[0]


def test_kinds_are_never_pooled_and_mixed_versions_are_named():
    one, other = boards(
        run_of(
            [
                record("p", "a", 1, (1, 1, 1), versions={"skeletrans": "1"}),
                record("q", "a", 1, (1, 1, 1), versions={"skeletrans": "2"}),
                record("r", "a", 1, (1, 1, 0), kind="codenet", versions={"skeletrans": "2"}),
            ]
        )
    )
    assert (one.arms[0].pass_rate.value, other.arms[0].pass_rate.value) == (1, 0)
    assert (one.notes, other.notes) == (["These results differ in skeletrans: 1 with 1; 1 with 2."], [])


def test_usage_errors_and_further_metrics_add_up():
    def job(task, cost, errors):
        ends = Round(4, 4, 2, True, 1, errors)
        return record(task, "a", 1, ends, usage=Usage(2, 100, 30, False, cost), seconds=1.5, metrics={"x": len(errors)})

    missing, assertion = compiler_error("CS0246", 2), failed_tests("AssertionException", 1)
    (score,) = board([job("p", 0.25, [missing]), job("q", 0.5, [missing, assertion])]).arms
    assert (score.usage, score.seconds, score.metrics) == (Usage(4, 200, 60, False, 0.75), 3, {"x": 1.5})
    assert score.errors == [[Error("CS0246", "compilation", 4, "Incomplete generation"), assertion]]
    assert score.rounds[0].vacuous_rate == 0.25
    assert board([job("p", 0.25, []), job("q", None, [])]).arms[0].usage.cost is None


@pytest.mark.parametrize(
    ("code", "category"),
    [
        ("CS1503", "Limited understanding"),
        ("CS0120", "Language feature"),
        ("CS9999", "Other"),
        ("compiler.err.doesnt.exist", "Configuration"),
        ("compiler.err.cant.resolve.location.args", "Limited understanding"),
        ("compiler.err.already.defined", "Limited understanding"),
        ("compiler.err.expected3", "Incomplete generation"),
        ("compiler.err.premature.eof", "Incomplete generation"),
        ("compiler.err.non-static.cant.be.ref", "Language feature"),
        ("abstract.cant.be.instantiated", "Language feature"),
        ("compiler.err.illegal.char", "Encoding"),
    ],
)
def test_compiler_codes_have_causes(code, category):
    assert compiler_error(code, 1).category == category


def test_failures_have_symptoms():
    causes = ["org.opentest4j.AssertionFailedError", "System.NullReferenceException", "crash", "timeout"]
    assert [failed_tests(cause, 1).symptom for cause in causes] == [
        "functional",
        "runtime",
        "runtime",
        "non-terminating",
    ]
