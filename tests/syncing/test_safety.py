"""Journals, locks, and which verdicts a change leaves standing."""

import hashlib
import json
import threading

import pytest
from java_projects import write_files

from skeletrans.agent.checkpoint import locked
from skeletrans.core import journal
from skeletrans.core.errors import SkeletransError
from skeletrans.eval.impact import affected_functions, summarize
from skeletrans.languages.targets import TARGETS

NAMES = ("a.cs", "b.cs", "c.cs")


def texts(root):
    return [(root / name).read_text() for name in NAMES]


@pytest.mark.parametrize(
    ("edited", "expected"),
    [(None, ["new", "new", "new"]), ("a.cs", ["mine", "new", "new"]), ("c.cs", ["old", "old", "mine"])],
)
def test_a_change_that_was_cut_short_is_finished_or_undone(edited, expected, tmp_path, monkeypatch):
    write_files(tmp_path, dict.fromkeys(NAMES, "old"))
    with monkeypatch.context() as killed:
        killed.setattr(journal, "_apply", lambda out, _: write_files(out, {"a.cs": "new", "b.cs": "new"}))
        journal.write_together(tmp_path, dict.fromkeys(NAMES, "new"))
    write_files(tmp_path, {edited: "mine"} if edited else {})
    with locked(tmp_path):
        assert texts(tmp_path) == expected


@pytest.mark.parametrize("also", [[], ["c.cs"]])
def test_code_on_its_way_between_files_survives_an_edit_to_the_last_one_written(also, tmp_path, monkeypatch):
    write_files(tmp_path, {"a.cs": "a\nmoving\n", "b.cs": "b\n", "c.cs": "c\n"})
    with monkeypatch.context() as killed:
        killed.setattr(journal, "_apply", lambda out, _: write_files(out, {"a.cs": "a\n"}))
        journal.write_together(tmp_path, {"a.cs": "a\n", "b.cs": "b\n", "c.cs": "c\nmoving\n"})
    write_files(tmp_path, {"a.cs": "a\nmine\n", **dict.fromkeys(also, "c\nmine\n")})
    with locked(tmp_path):
        assert (tmp_path / ("c.cs.new" if also else "c.cs")).read_text() == "c\nmoving\n"
        assert (tmp_path / "a.cs").read_text() == "a\nmine\n"


def test_a_journal_of_the_first_release_is_finished(tmp_path):
    pending = {name: {"before": hashlib.sha256(b"old").hexdigest(), "text": "new"} for name in NAMES}
    write_files(
        tmp_path, {"a.cs": "new", "b.cs": "old", "c.cs": "mine", ".skeletrans/pending.json": json.dumps(pending)}
    )
    with locked(tmp_path):
        assert texts(tmp_path) == ["new", "new", "mine"]


def test_nothing_is_written_over_an_edit_made_during_the_run(tmp_path):
    write_files(tmp_path, {"a.cs": "old", "b.cs": "old", "c.cs": "mine"})
    with pytest.raises(SkeletransError, match=r"c\.cs was edited"):
        journal.write_together(tmp_path, dict.fromkeys(NAMES, "new"), dict.fromkeys(NAMES, b"old"))
    assert texts(tmp_path) == ["old", "old", "mine"]


def test_runs_take_turns_even_if_they_share_no_cache(tmp_path, monkeypatch):
    out, entered = write_files(tmp_path / "out", {"a.cs": ""}), threading.Event()

    def second():
        with locked(out):
            entered.set()

    with locked(out):
        monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path / "other"))
        threading.Thread(target=second).start()
        assert not entered.wait(0.5)
    assert entered.wait(60)


CODE = {
    "A.cs": "class A { public const int Size = 1; public int One() { return 1; } }",
    "B.cs": "class B { const int Twice = 2 * A.Size; int Two() { return Twice; } int Three() { return 3; } }",
    "C.cs": "class C { object Four() { return new Order(); } class Order : I { public int Compare() { return 0; } } }",
    "Usings.cs": "global using System;",
}
OWNED = {"A.One()", "B.Two()", "B.Three()", "C.Four()"}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("return 3;", "return /* three */ 3 ;", set()),
        ("return 3;", "return 4;", {"B.Three()"}),
        ("Size = 1", "Size = 2", {"B.Two()"}),
        ("int Three()", "static int Unused() { return 0; } int Three()", set()),
        ("class A {", 'class A { public override string ToString() { return ""; }', {"A.One()", "B.Two()"}),
        ("return 0;", "return 1;", {"C.Four()"}),
        ("System;", "System.Text;", None),
    ],
)
def test_a_change_affects_the_functions_that_could_notice_it(old, new, expected):
    language, code = TARGETS["csharp"], {path: text.replace(old, new) for path, text in CODE.items()}
    before, after = (
        {path: summarize(language, text, OWNED, None) for path, text in side.items()} for side in (CODE, code)
    )
    assert affected_functions(language, before, after, code) == expected
