"""Functions into a crate, against the real Cargo."""

import pytest
from java_projects import write_files
from made_up_runs import record, run_of
from track_projects import CRATE, ORIGINALS, SUM_OF_SQUARES, Script, fenced, own_crate, run_job
from translations import project_files

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.kind import load_kind
from skeletrans.experiment.records import Conditions
from skeletrans.experiment.tracks.functions.measures import cyclomatic_complexity, omits_needless_checks, simplicity
from skeletrans.experiment.tracks.scores import robustness
from skeletrans.report.track_sections import dependency_sections


def answer(body):
    return fenced(f"pub fn sum_of_squares(values: &[u32]) -> u32 {{ {body} }}")


def translate(root, author=None, function="sum_of_squares", changes={}, entry={}, **keys):  # noqa: B006
    return run_job("rustrepotrans", own_crate(root, changes) | entry, root, function, author, **keys)


@pytest.mark.parametrize(
    ("body", "reason", "error"),
    [
        ("0", "wrong_output", ("wrong_output", "functional", "")),
        ("values[9]", "runtime_error", ("runtime_error", "runtime", "")),
        ("std::process::exit(0)", "runtime_error", ("runtime_error", "runtime", "")),
        ("cube(values)", "compile_error", ("E0425", "compilation", "Function differences")),
        ("values == null ? 0 : 1", "compile_error", ("uncoded", "compilation", "Syntactic differences")),
        ("loop {}", "timeout", ("timeout", "non-terminating", "")),
    ],
)
def test_the_four_outcomes(tmp_path, body, reason, error):
    entry = {"timeout": 3} if reason == "timeout" else {}
    outcome = translate(tmp_path, Script(answer(body)), entry=entry, attempts=1)
    assert (outcome.reason, outcome.rounds[0].succeeds) == (reason, False)
    assert error in [(each.code, each.symptom, each.category) for each in outcome.rounds[0].errors]


def test_a_repair_from_rustcs_diagnostics(tmp_path):
    author = Script(answer("values.sum()"), answer("let mut t = 0; for v in values { t += square(*v); } t"))
    outcome = translate(tmp_path, author)
    assert [each.succeeds for each in outcome.rounds] == [False, True]
    assert outcome.details["tests"] == 2, "The test that has always failed is not held against it."
    assert outcome.metrics["complexity_rate"] == 1 / 2
    first, second = author.prompts
    assert "int sumOfSquares" in first and "pub fn square" in first and "use crate::shapes::square;" in first
    assert "values.iter()" not in first, "The reference answer was shown."
    assert "error[E0599]" in second and "values.sum()" in second
    assert project_files(tmp_path / "tally") == {path: text.encode() for path, text in CRATE.items()}


@pytest.mark.parametrize(
    ("function", "stub", "vacuous"),
    [("Board::cells", "runtime_error", 0), ("untested", "success", 1), ("evens", "compile_error", 0)],
)
def test_controls(tmp_path, function, stub, vacuous):
    reference = translate(tmp_path, None, function, control="reference")
    assert (reference.reason, reference.rounds[0].vacuous) == ("success", vacuous)
    assert translate(tmp_path, None, function, control="stub").reason == stub


def test_a_function_that_cargo_leaves_out_is_never_passed(tmp_path):
    with pytest.raises(SkeletransError, match="does not compile hidden"):
        translate(tmp_path, Script("fn hidden() { nonsense }"), "hidden")
    entry = {"cargo": ["--lib", "--features", "extra"]}
    assert translate(tmp_path, None, "hidden", entry=entry, control="reference").reason == "success"


def test_what_an_answer_writes_does_not_reach_the_next(tmp_path):
    vandal = 'std::fs::write("src/shapes.rs", "?").unwrap(); std::fs::write("build.rs", "?").unwrap();'
    folder = 'std::fs::create_dir("made").unwrap();'
    author = Script(answer(f"{vandal} {folder} 0"), answer(f"{folder} values.iter().map(|v| v * v).sum()"))
    outcome = translate(tmp_path, author)
    assert [(each.builds, each.succeeds) for each in outcome.rounds] == [(True, False), (True, True)]


def test_a_crate_of_stubs_with_windows_line_ends(tmp_path):
    stubbed = "pub fn sum_of_squares(values: &[u32]) -> u32 {\n    todo!()\n}"
    waiting = "#[test]\nfn both() { assert_eq!(tally::sum_of_squares(&[2]), 4); tally::untested(1); }\n"
    library = CRATE["src/lib.rs"].replace(SUM_OF_SQUARES, stubbed).replace("value + 1", "todo!()")
    changes = {"src/lib.rs": "\ufeff" + library.replace("\n", "\r\n"), "tests/both.rs": waiting}
    author = Script(answer("todo!()"), answer("4"), fenced(SUM_OF_SQUARES))
    outcome = translate(tmp_path, author, changes=changes, attempts=3)
    assert [(each.succeeds, each.vacuous) for each in outcome.rounds] == [(False, 0), (False, 0), (True, 0)]
    assert "pub fn square" in author.prompts[0], "The original's own calls tell what a stub will need."
    assert outcome.metrics == {}


def test_a_stub_in_a_member_of_a_workspace(tmp_path):
    member = {f"tally/{path}": text.replace("value * value", "todo!()") for path, text in CRATE.items()}
    pair = 'file = "tally/src/shapes.rs"\nfunction = "square"\nsource = "shapes.py"\nsource_function = "square"'
    write_files(tmp_path / "all", {**member, "Cargo.toml": '[workspace]\nmembers = ["tally"]\nresolver = "2"\n'})
    write_files(tmp_path, {**ORIGINALS, "pairs.toml": f"[[pairs]]\n{pair}"})
    author = Script("fn square(v: u32) -> u32 { v + v }", "fn square(v: u32) -> u32 { v * v }")
    outcome = run_job("rustrepotrans", {"path": "all", "pairs": "pairs.toml"}, tmp_path, "square", author)
    assert ([each.succeeds for each in outcome.rounds], outcome.details["tests"]) == ([False, True], 2)


def published(root):
    name = "tally/rust__java/{}projects__tally__rust__lib__.rs__function__1.txt"
    pair = "".join(
        f"<path>\nprojects/tally/{path}\n</path>\n<function>\n{text}\n</function>\n------\n"
        for path, text in [("rust/lib.rs", SUM_OF_SQUARES), ("java/Tally.java", ORIGINALS["Tally.java"])]
    )
    listed = "".join(f"fn listed_{number}() {{\n\n    {number};\n}}\n\n" for number in range(4)) + "------\nuse a::b;\n"
    files = {
        f"Evaluate/function_pair_with_identical_functionality/{name.format('')}": pair.replace("\n", "\r\n"),
        f"Evaluate/related_functions_and_datatypes_and_import/{name.format('rust/')}": listed,
        f"results/rq5/Syntactical_Differences_Identification/dataset/{name.format('')}": pair,
    }
    write_files(root / "data", files | {f"Evaluate/projects/tally/rust/{path}": text for path, text in CRATE.items()})
    return {"path": "data"}


def test_the_published_format_with_each_kind_of_dependencies(tmp_path):
    entry = published(tmp_path)
    names = [each.name for each in load_kind("rustrepotrans").problems(entry, tmp_path)]
    assert names == ["rustrepotrans/tally/java/lib-1"]

    def prompt(**keys):
        outcome = run_job("rustrepotrans", entry, tmp_path, "lib-1", author := Script(fenced(SUM_OF_SQUARES)), **keys)
        assert outcome.metrics == {"token_rate": 1, "complexity_rate": 1, "sdir_rate": 1}
        return author.prompts[0]

    shares = [prompt(dependencies=share).count("fn listed_") for share in ("all", "75%", "50%", "25%", "0%")]
    assert shares == [4, 3, 2, 1, 0]
    noisy = prompt(dependencies="redundant")
    assert noisy.count("fn listed_") == 4 and noisy.count("fn ") > 5 and "values.iter()" not in noisy
    extracted = prompt(extract=True)
    assert "fn listed_" not in extracted and "pub fn square" in extracted


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('function = "evens"', 'function = "odds"', "has no function odds"),
        ('"src/shapes.rs"', '"../original/more.c"', "outside the crate"),
        ('"original/more.c"', '"pairs.toml"', "not a C, Java or Python file"),
        ("[[pairs]]", "[[pairs]", "Cannot read"),
        ("source_function", "original", "unknown field `original`"),
    ],
)
def test_bad_pairs_are_named(tmp_path, old, new, message):
    entry = own_crate(tmp_path)
    (file := tmp_path / "pairs.toml").write_text(file.read_text().replace(old, new))
    with pytest.raises(SkeletransError, match=message):
        list(load_kind("rustrepotrans").problems(entry, tmp_path))


def test_measures_of_text():
    assert cyclomatic_complexity("fn f() { if a && b { g()?; } for _ in c { match d { 1 => (), _ => () } } }") == 7
    rates = simplicity('fn f() { /* no */ "a b" }', "fn f() { if a { 1 } else { 2 } }")
    assert rates == {"token_rate": 7 / 15, "complexity_rate": 1 / 2}
    assert not omits_needless_checks("fn f(a: &A) {}", "fn f(a: &A) { if a.is_null() { return; } }")
    assert omits_needless_checks("fn f(a: &A) {}", 'fn f(a: &A) { /* is_null */ log("null"); }')
    assert omits_needless_checks("fn f() { a.is_none(); }", "fn f() { a == None; }")


def test_rir_and_iir():
    solved = {"all": 4, "redundant": 3, "75%": 3, "50%": 2, "25%": 1, "0%": 0}

    def records(model, variant):
        conditions = Conditions({"model": model, "dependencies": variant}, {})
        for task in range(5):
            first = (1, 1, int(task < solved[variant]))
            yield record(str(task), f"{model} {variant}", 1, first, (1, 1, 1), conditions=conditions)

    arms = [*(("a", variant) for variant in solved), ("b", "all"), ("b", "0%"), ("c", "all")]
    run = run_of([each for arm in arms for each in records(*arm)])
    whole, partial = robustness(run)
    assert (whole.arm, whole.rir, whole.iir) == ("a all", pytest.approx(0.75), pytest.approx(0.4))
    assert (partial.pass_at_1, partial.rir, partial.iir) == ({"all": 0.8, "0%": 0}, None, None)
    assert next(dependency_sections(run)).figures[0].rows[0][-2:] == ["75.0%", "40.0%"]
