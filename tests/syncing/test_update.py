"""Updates through the whole pipeline."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random

import git
import pytest
from agent_projects import ENCODE, MAIN, PARCEL, POSTAGE, SOURCE, TESTS
from evolving import Library
from java_projects import snapshot, write_files
from scripted_model import Endpoint, Reference
from translations import failures, project_files, translate

from skeletrans import api
from skeletrans.cli.main import main
from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import Workspace
from skeletrans.instrument import java as tracing
from skeletrans.toolchain.doctor import sandbox_works

pytestmark = pytest.mark.usefixtures("warm")
JAVA_PARCEL, JAVA_ENCODER = f"{MAIN}/Parcel.java", f"{MAIN}/Encoder.java"
LABEL_TEST = """package post;
class LabelTest { @org.junit.jupiter.api.Test void encodes() { assert Encoder.encode(1) > 0; } }"""


def update(out, **options):
    return api.update(out, sandbox=sandbox_works(), **options)


def run(*words):
    return main([*map(str, words), *([] if sandbox_works() else ["--no-sandbox"])])


def change(file, old, new):
    assert old.encode() in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


def changed(result):
    return [function.id for function in result.functions if function.changed]


def statuses(result):
    return {function.id.removeprefix("post."): function.status for function in result.functions}


@pytest.fixture(scope="module")
def original(warm, tmp_path_factory):
    root = tmp_path_factory.mktemp("original")
    translate(write_files(root / "post", {**SOURCE, f"{TESTS}/LabelTest.java": LABEL_TEST}), root / "out")
    return root


@pytest.fixture
def port(original, tmp_path):
    """A source and its translation, moved together to another path."""
    shutil.copytree(original, tmp_path / "dépôt 2")
    return tmp_path / "dépôt 2/post", tmp_path / "dépôt 2/out"


def test_over_random_edits_an_update_equals_a_fresh_translation(tmp_path):
    library = Library(Random(6))
    translate(library.write(tmp_path / "demo"), tmp_path / "out")
    for edits in (1, 3, 8):
        for _ in range(edits):
            library.change()
        library.write(tmp_path / "demo")
        results = update(tmp_path / "out"), translate(tmp_path / "demo", tmp_path / f"fresh-{edits}")
        assert project_files(tmp_path / "out") == project_files(tmp_path / f"fresh-{edits}")
        updated, fresh = ([(t.id, t.status, t.vacuous, t.functions) for t in result.tests] for result in results)
        assert updated == fresh


def test_one_body_is_rewritten_and_only_its_tests_run_again(port, monkeypatch):
    source, out = port
    change(source / JAVA_PARCEL, "120 + grams / 10", "grams / 10 + 120")
    before = snapshot(out)
    plan = api.plan_update(out, sandbox=sandbox_works())
    assert [(each.id, each.kind) for each in plan.functions] == [("post.Parcel#postage()", "changed")]
    assert ([(each.path, each.action) for each in plan.files], snapshot(out)) == ([(PARCEL, "rewrite")], before)
    traced, run_tests = [], tracing.run_tests
    monkeypatch.setattr(tracing, "run_tests", lambda process, name: traced.append(name) or run_tests(process, name))
    result = update(out)
    assert (changed(result), failures(result), traced) == (["post.Parcel#postage()"], [], ["post.PostTest"])
    assert [test.id for test in result.tests if not test.cached] == ["post.PostTest#charges"]


def test_with_no_change_no_process_starts_even_in_a_checkout_with_crlf(port, monkeypatch, tmp_path):
    _, out = port
    for file in filter(Path.is_file, out.rglob("*")):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    before = project_files(out)
    sandbox = sandbox_works()
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path / "empty"))
    monkeypatch.setattr(subprocess, "Popen", None)
    assert not api.plan_update(out, sandbox=sandbox).behind
    result = api.update(out, sandbox=sandbox)
    assert (result.summary.passed, result.exit_status, changed(result), project_files(out)) == (5, 0, [], before)
    assert "post.Parcel#postage()" in next(test.functions for test in result.tests if test.id.endswith("charges"))
    assert not any(str(tmp_path.parent).encode() in file.read_bytes() for file in (out / ".skeletrans").iterdir())


def test_a_conflict_keeps_the_edit_shows_both_and_stays_until_it_is_settled(port, capsys):
    source, out = port
    change(out / PARCEL, "120 + _grams", "100 + 20 + _grams")
    change(out / PARCEL, "\n", "\r\n")
    change(out / "src/Post/Post.csproj", "</RootNamespace>", "</RootNamespace><NoWarn>CS0169</NoWarn>")
    change(source / JAVA_PARCEL, "120 + grams", "60 * 2 + grams")
    change(source / JAVA_PARCEL, "label()", "tag()")
    change(source / f"{TESTS}/PostTest.java", "label()", "tag()")
    assert run("update", out) == 1
    shown = capsys.readouterr().out
    assert "100 + 20 + _grams" in shown and "60 * 2 + _grams" in shown
    text = (out / PARCEL).read_bytes()
    assert b"100 + 20 + _grams" in text and b"Tag()" in text and text.count(b"\n") == text.count(b"\r\n")
    assert run("update", out, "--json") == 1
    result = json.loads(capsys.readouterr().out)
    assert [each["id"] for each in result["functions"] if each["status"] == "edited"] == ["post.Parcel#postage()"]
    assert (result["summary"]["passed"], [each["key"] for each in result["conflicts"]]) == (5, [POSTAGE])
    assert run("update", out, "--check") == 1
    change(out / PARCEL, "100 + 20 +", "121 +")
    assert run("update", out, "--check") == 0
    result = update(out, resolve="theirs")
    assert ([test.id for test in result.tests if test.status == "failed"], result.conflicts) == (
        ["post.PostTest#charges"],
        [],
    )
    assert "CS0169" in (out / "src/Post/Post.csproj").read_text()


def test_what_an_edit_still_uses_is_kept_and_a_mix_that_does_not_compile_is_a_conflict(tmp_path):
    java = "package shop;\npublic class Till {\n%s\n public static int sum(int n) {\n int a = n;\n%s return n;\n }\n}"
    first = java % (' static String old(String s) { return s.replaceAll("a+", "b"); }', "")
    source, out = write_files(tmp_path / "shop", {"Till.java": first}), tmp_path / "out"
    translate(source, out)
    till = out / "src/Shop/Till.cs"
    change(till, "int a = n;", 'int b = Old("aa").Length;')
    before = project_files(out)
    write_files(source, {"Till.java": java % ("", " n += a;\n")})
    result = update(out)
    assert sorted(conflict.key for conflict in result.conflicts) == ["Shop.Till.Old(string)", "Shop.Till.Sum(int)"]
    assert (result.whole_errors, till.read_bytes().split()) == ([], before["src/Shop/Till.cs"].split())


def test_a_model_is_asked_only_for_what_changed(port, monkeypatch):
    source, rules = port
    reference, out, bodies = Reference(rules), rules.with_name("by-model"), {}
    change(source / JAVA_ENCODER, "value + 7;\n  }", "value + SHIFT;\n  }\n  static final int SHIFT = 7;")
    with Endpoint(lambda request: reference.reply(request.keys, bodies)) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)

        def asked():
            endpoint.requests.clear()
            result = update(out, model="scripted")
            assert failures(result) == []
            assert set(statuses(result).values()) <= {"model", "rules"}
            return [request.keys for request in endpoint.requests]

        translate(source, out, translator="model", model="scripted")
        change(source / JAVA_PARCEL, "In cents.", "In euro cents.")
        change(source / JAVA_PARCEL, "return 120 + grams", "// Light ones too.\n    return 120+grams")
        change(source / JAVA_PARCEL, "difference(", "gap(")
        write_files(source, {f"{TESTS}/PostTest.java": SOURCE[f"{TESTS}/PostTest.java"].replace("difference(", "gap(")})
        assert asked() == []
        assert "In euro cents." in (out / PARCEL).read_text() and "Gap(" in (out / PARCEL).read_text()
        change(source / JAVA_PARCEL, "120+grams", "100 + 20 + grams")
        change(source / JAVA_ENCODER, "SHIFT = 7", "SHIFT = 8")
        change(source / f"{TESTS}/PostTest.java", '"#57"', '"#58"')
        change(source / f"{TESTS}/PostTest.java", "assertEquals(5, ", "assertEquals(6, ")
        bodies[ENCODE] = " => value + 8;"
        assert sorted(asked()) == [[ENCODE], [POSTAGE]]


def test_a_model_that_takes_over_from_the_rules_gets_only_the_changed_function(port, monkeypatch):
    source, out = port
    before = project_files(out)
    change(source / JAVA_PARCEL, "120 + grams / 10", "grams / 10 + 120")
    with Endpoint(Reference(out)) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        result = update(out, translator="model", model="scripted")
    assert ([request.keys for request in endpoint.requests], failures(result)) == ([[POSTAGE]], [])
    assert [unit for unit, status in statuses(result).items() if status != "rules"] == ["Parcel#postage()"]
    assert project_files(out) == before  # The script answers with the old body.


def test_a_revision_is_followed_and_a_lost_source_can_be_named_again(port, monkeypatch, tmp_path):
    source, out = port
    with git.Repo.init(source) as repository:
        repository.git.add(".")
        repository.index.commit("Start")
    change(source / JAVA_PARCEL, "120 +", "no_such_name +")
    before = snapshot(out)
    with pytest.raises(SkeletransError, match="does not compile"):
        update(out)
    with pytest.raises(SkeletransError, match="has no revision absent"):
        update(out, revision="absent")
    assert snapshot(out) == before
    moved = shutil.move(source, tmp_path / "elsewhere")
    sandbox = sandbox_works()
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path / "empty"))
    with pytest.raises(SkeletransError, match="--source"):
        api.update(out, sandbox=sandbox)
    assert api.update(out, source=moved, revision="HEAD", sandbox=sandbox).exit_status == 0
    assert not api.plan_update(out, revision="HEAD", sandbox=sandbox).behind


def test_only_takes_what_a_pattern_needs_and_later_runs_add_to_it(port):
    source, whole = port
    out = whole.with_name("steps")
    result = translate(source, out, only=["post.Parcel"])
    assert {unit for unit, status in statuses(result).items() if status != "rules"} == {"Decoder#decode(int)"}
    with api.desk(out, sandbox=sandbox_works()) as desk:
        assert desk.tasks(prompts=False).tasks == []
    assert changed(translate(source, out, only=["**/Decoder.java"])) == ["post.Decoder#decode(int)"]
    assert project_files(out) == project_files(whole)


def test_python_is_followed_into_java(tmp_path):
    code = "def tax(n):\n    return n * 3\n\n\ndef tip(n):\n    return n + 1\n"
    test = "from till import tax, tip\n\n\ndef test_both():\n    assert tax(2) + tip(2) == 9\n"
    source, out = write_files(tmp_path / "shop", {"till.py": code, "test_till.py": test}), tmp_path / "out"
    till = out / next(function.file for function in translate(source, out).functions)
    change(till, "(n, 1)", "(1, n)")
    assert "(n, 3)" in till.read_text()
    write_files(source, {"till.py": code.replace("n * 3", "3 * n").replace("tip", "gift")})
    write_files(source, {"test_till.py": test.replace("tip", "gift")})
    result = update(out)
    assert (statuses(result), failures(result)) == ({"till#tax": "rules", "till#gift": "edited"}, [])
    assert "(1, n)" in till.read_text() and "(n, 3)" not in till.read_text()


def test_a_translation_by_the_first_release_keeps_its_answers_and_edits(tmp_path):
    """It was made from `SOURCE` with outside answers, one hand edit before them and one after."""
    files = json.loads(Path(__file__).with_name("released_translation.json").read_text(encoding="utf-8"))
    source, out = write_files(tmp_path / "post", SOURCE), write_files(tmp_path / "out", files)
    with pytest.raises(SkeletransError, match="--source"):
        update(out)
    before = project_files(out)
    change(source / f"{MAIN}/Decoder.java", "code - 7", "-7 + code")
    result = update(out, source=source)
    assert {unit: status for unit, status in statuses(result).items() if status not in ("external", "rules")} == {
        "Decoder#decode(int)": "untranslated",
        "Parcel#postage()": "edited",
    }
    assert [path for path, data in project_files(out).items() if data != before[path]] == ["src/Post/Decoder.cs"]
    assert (result.conflicts, result.summary.passed, Workspace(out).load().format) == ([], 3, 1)
