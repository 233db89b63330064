"""Static features, worked out by counting, and what the forest finds."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_runs import record, run_of

from skeletrans.core.dossier import Dossier, Origin
from skeletrans.core.verdicts import FunctionVerdict, Result, Summary, TestVerdict
from skeletrans.experiment.explanation.complexity import Shape, band_of, complexity_score, shape_of
from skeletrans.experiment.explanation.features import FEATURES, features_of
from skeletrans.experiment.explanation.forest import Sample, explain
from skeletrans.experiment.explanation.functions import labelled_functions
from skeletrans.experiment.explanation.sections import for_experiment, for_translation

SORT = """struct Pair { int a, b; char **name; };
union Cell { int i; };

void swap(int *x, int *y) { int t = *x; *x = *y; *y = t; }

void sort(int v[], unsigned long n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (v[j] > v[j + 1]) swap(&v[j], &v[j + 1]);
    puts("sorted");
}
"""


def test_the_nine_features_of_a_bubble_sort():
    found = features_of("c", SORT, whole_program=True)
    assert list(found) == list(FEATURES)
    # 10 expressions at the top of their statements: 1 + 2 + 2 in swap, 1 + 1 twice in the loops, then 3, 4 and 1.
    assert found == {
        "lines": 9,
        "character_density": pytest.approx(len(SORT.replace("\n", "")) / 9, abs=0.001),
        "ast_depth": 12,
        "call_edges": 1,
        "control_complexity": 1 + 2 + 3,
        "expression_complexity": 1.7,
        "types": len(["Pair", "Cell", "int", "char", "void", "unsigned long", "array"]),
        "fields": (3 + 1) / 2,
        "pointers": 4 + 4 + 2,
    }


def test_the_complexity_score():
    assert shape_of(SORT) == Shape(depth=3, expression=4, statements=7, functions=2, pointer=2)
    assert complexity_score(SORT) == pytest.approx(
        0.35 * 3 / 8 + 0.3 * 4 / 30 + 0.35 / 3 * (7 / 600 + 1 / 9 + 2 / 4), abs=1e-4
    )
    assert [band_of(score) for score in (0, 0.33, 0.34, 0.66, 0.67)] == ["low", "low", "medium", "medium", "high"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("c", "void f(int a) { if (a) g(); else if (b) { while (c) h(k()); } }"),
        ("java", "  Box(int a) { if (a) g(); else if (b) { while (c) this.h(x.k()); } }"),
        ("python", "    def f(a):\n        if a: g('''\nx''')\n        elif b:\n            while c: self.h(x.k())"),
    ],
)
def test_languages_agree_on_one_function(language, text):
    found = features_of(language, text)
    assert (found["control_complexity"], found["call_edges"]) == (1 + 1 + 2, 3)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(["c", "java", "python"]), st.text("if(){};:*&a1 \n'é", max_size=60))
def test_any_text_has_features(language, text):
    assert all(value >= 0 for value in features_of(language, text).values())


def made_up(count):
    chance = random.Random(1)
    sizes = [chance.uniform(0, 100) for _ in range(count)]
    return [{name: size / 2 + chance.uniform(0, 50) for name in FEATURES} for size in sizes]


def test_a_planted_cause_is_found_among_features_that_rise_together():
    rows = made_up(200)
    found = explain([Sample(row, row["pointers"] > 72) for row in rows])
    assert found.auc > 0.95 and next(iter(found.importances)) == "pointers"
    curve = found.dependence["pointers"]
    assert curve[0][1] < 0.2 and curve[-1][1] > 0.5


def test_oversampling_finds_nothing_in_rare_random_failures_or_in_copies():
    """Oversampling before the split, or copies on both sides of it, would give an AUC near 1."""
    chance = random.Random(2)
    found = explain([Sample(row, chance.random() < 0.15) for row in made_up(120)] * 3)
    assert found.auc < 0.7 and not found.importances and not found.dependence


def test_seeds_add_no_samples():
    records = [record(f"p{task}", "arm", seed, (1, 1, int(task > 3))) for task in range(30) for seed in range(5)]
    for each in records:
        each.outcome.features = dict.fromkeys(FEATURES, 1.0)
    (section,) = for_experiment(run_of(records))
    assert section.text.startswith("4 of 30 problems failed. There are too few failures") and not section.figures


def result_of(functions, tests=()):
    return Result(name="made up", tests=list(tests), functions=functions, summary=Summary(0, 0, 0, 0, 0, 0, 0, 0))


def test_a_failing_test_accuses_only_its_most_suspicious_function():
    functions = [
        FunctionVerdict("broken", "", "model", passing_tests=1, failing_tests=1, suspicion=0.7),
        FunctionVerdict("shared", "", "rules", passing_tests=9, failing_tests=1, suspicion=0.3),
        FunctionVerdict("declined", "", "untranslated"),
        FunctionVerdict("unreached", "", "rules"),
        FunctionVerdict("generated", "", "untranslated"),
    ]
    dossier = Dossier({}, {each.id: Origin("A.java", int(each.id != "generated"), 1) for each in functions}, {})
    result = result_of(functions, [TestVerdict("t", "failed", functions=["broken", "shared"])])
    assert labelled_functions(result, dossier) == {"broken": True, "shared": False, "declined": True}


@pytest.mark.parametrize(
    ("file", "function", "call"),
    [("A.java", "void f(int {0}) {{ {1} }}", "{}();"), ("a.py", "def f({0}): pass; {1}", "{}();")],
)
def test_the_functions_of_a_translation(tmp_path, file, function, call):
    chance, lines, verdicts = random.Random(3), [], []
    for number in range(80):
        calls = [chance.choice("abcdefgh") for _ in range(6)]
        lines.append(function.format("x" * chance.randint(1, 40), " ".join(map(call.format, calls))))
        verdicts.append(
            FunctionVerdict(str(number), "", "untranslated" if len(set(calls)) > 4 else "rules", passing_tests=1)
        )
    units = {str(number): Origin(file, number + 1, number + 1) for number in range(80)}
    Dossier({file: "\n".join(lines)}, units, {}).save(tmp_path)
    (section,) = for_translation(tmp_path, result_of(verdicts))
    assert "leans most on: edges in the call graph" in section.text
    assert section.figures[1].title == "Partial dependence: edges in the call graph"
