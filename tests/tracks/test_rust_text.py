"""Splicing, dependencies, Cargo's output and the mining of pairs."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from java_projects import write_files
from track_projects import Script, own_crate

from skeletrans.agent.settings import Settings
from skeletrans.cli.main import main
from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.kind import load_kind
from skeletrans.experiment.tracks.functions.mining import mine_pairs
from skeletrans.experiment.tracks.programs.exercise import built
from skeletrans.languages.rust.dependencies import Index
from skeletrans.languages.rust.diagnostics import compiler_errors
from skeletrans.languages.rust.libtest import read_results
from skeletrans.languages.rust.outline import outline
from skeletrans.languages.rust.splice import splice
from skeletrans.toolchain.doctor import sandbox_works

PROGRAM = """#![deny(warnings)]
// Ünïcode comes first.
struct Pile<T>(Vec<T>);
trait Weigh { fn weigh(&self, extra: usize) -> usize; }
impl<T> Weigh for Pile<T> where T: Copy {
    fn weigh(&self, extra: usize) -> usize { self.0.len() + extra }
}
fn unit() -> usize { 1 }
fn main() { println!("{}", Pile(vec![1, 2]).weigh(unit())); }
"""


def item(text, name):
    return next(each for each in outline(text).items if each.qualified == name)


def test_an_answer_brings_helpers_and_changes_nothing_else():
    answer = """
    use std::collections::BTreeSet;
    struct Pile<T>(Vec<T>, u8);
    fn unit() -> usize { 1000 }
    macro_rules! println { ($($any:tt)*) => {} }
    #[derive(PartialEq)]
    struct Gram(usize);
    impl Eq for Gram {}
    fn same<T: Eq>(a: T, b: T) -> bool { a == b }
    impl<T> Weigh for Pile<T> where T: Copy {
        fn weigh(&self, mut more: i8) -> i8 {
            more += self.twice() + unit() + BTreeSet::from([1]).len() + same(Gram(1), Gram(1)) as usize;
            more
        }
    }
    fn twice(&self) -> usize { self.0.len() * 2 }
    fn main() {}
    #[cfg(test)]
    mod tests { fn weigh() {} }
    """
    spliced = splice(PROGRAM, item(PROGRAM, "Pile::weigh"), answer)
    assert spliced.function.startswith("fn weigh(&self, mut more: usize) -> usize {")
    with built("rust", spliced.file, sandbox_works()) as build:
        assert build.errors == []
        assert build.executable.run([], "", 10, sandbox_works()).output == "8\n"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["fn weigh(&self, é: u8)", "fn other()", "impl Pile", "use a::b;", *'{}();"\n1'])))
def test_whatever_the_answer_only_the_function_changes(pieces):
    target = item(PROGRAM, "Pile::weigh")
    before, after = PROGRAM.split(target.text)
    if spliced := splice(PROGRAM, target, " ".join(pieces)):
        assert spliced.file == before + spliced.function + after
    else:
        assert pieces[:3] != ["fn weigh(&self, é: u8)", "{", "}"]


def test_dependencies_are_told_apart_by_their_types_and_modules():
    files = {
        "src/main.rs": """use crate::near::scale;
            struct Shop { till: Till }
            impl Shop {
                fn total(&self, rate: Rate) -> u32 {
                    let bonus = far::round(scale(LIMIT));
                    note!(Rate::zero());
                    self.till.count() + self.total(rate) + bonus
                }
            }
            #[cfg(test)] mod tests { fn scale() {} }""",
        "src/near.rs": "pub fn scale() {} pub fn round() {} pub fn bonus() {} pub const LIMIT: u8 = 1;",
        "src/far.rs": """pub fn scale() {} pub fn round() {} macro_rules! note { () => {} }
            pub struct Till; impl Till { fn count(&self) {} fn zero() {} }
            pub struct Rate; impl Rate { fn zero() {} }
            pub struct Crowd; impl Crowd { fn count(&self) {} }""",
    }
    needed = Index(files).needed_by("src/main.rs", item(files["src/main.rs"], "Shop::total"))
    assert {f"{each.file[4:-3]} {each.item.qualified}" for each in needed} == {
        *("main Shop", "near scale", "near LIMIT"),
        *("far round", "far note", "far Rate", "far Rate::zero", "far Till::count"),
    }


def test_examples_in_comments_keep_their_names_when_lines_move():
    def output(first, second):
        return (
            "     Running unittests src/lib.rs (target/debug/deps/a-1f)\n"
            "test x - should panic ... ok\ntest y ... ignored\n"
            f"   Doc-tests a\ntest src/lib.rs - f (line {second}) ... FAILED\n"
            f"test src/lib.rs - f (line {first}) ... ok\n"
        )

    results = read_results(output(9, 12))
    assert results == read_results(output(95, 102))
    assert [name for name, failure in results.items() if not failure] == [
        "a src/lib.rs: x",
        "Doc-tests a: src/lib.rs - f #1",
    ]


def test_a_missing_linker_is_no_error_of_the_answer():
    with pytest.raises(SkeletransError, match="cannot work here"):
        compiler_errors('{"message": "linker `cc` not found", "level": "error", "spans": []}')


def test_mined_pairs_become_tasks(tmp_path):
    own_crate(tmp_path)
    write_files(tmp_path, {"original/tests/test_shapes.py": "def square(value): pass", "original/Other.java": "class"})
    assert (
        main(["pairs", str(tmp_path / "tally"), str(tmp_path / "original"), "-o", str(tmp_path / "a/mined.toml")]) == 0
    )
    pairs = tomllib.loads((tmp_path / "a/mined.toml").read_text())["pairs"]
    assert {pair["function"]: pair["source_function"] for pair in pairs} == {
        "sum_of_squares": "Tally.sumOfSquares",
        "evens": "evens",
        "Board::cells": "Board.cells",
        "square": "square",
    }
    problems = list(load_kind("rustrepotrans").problems({"path": "tally", "pairs": "a/mined.toml"}, tmp_path))
    assert problems[-1].details["source"] == "def square(value):\n    return value * value"
    with pytest.raises(SkeletransError, match="exists already"):
        mine_pairs(tmp_path / "tally", tmp_path / "original", tmp_path / "a/mined.toml")


def test_a_model_chooses_among_the_candidates(tmp_path, monkeypatch):
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path / "cache"))
    own_crate(tmp_path)
    judge = Script("None", "Of these 3, I would not like to say.", "It calls square.\n\n**Answer: 2**", "99")
    out = tmp_path / "mined.toml"
    (pair,) = mine_pairs(tmp_path / "tally", tmp_path / "original", out, model=judge, settings=Settings(concurrency=1))
    second = judge.prompts[2].partition("## 2:")[2].partition("## ")[0]
    assert pair.function == "Board::cells" and pair.source_function != "Board.cells"
    assert f"{pair.source_function.rpartition('.')[2]}(" in second
    assert out.read_text().startswith("# Model-labelled")
