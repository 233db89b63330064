"""Both reports, in a real browser."""

import csv
import io
import json
import re

import pytest
from agent_projects import MAIN, POSTAGE, SOURCE
from browsers import chromium, opened
from java_projects import write_files
from made_up_runs import record, run_of
from scripted_model import Reference
from translations import command, translate

from skeletrans import api
from skeletrans.core.dossier import Dossier, Origin
from skeletrans.core.errors import SkeletransError
from skeletrans.core.trace import Trace
from skeletrans.core.units import PortedUnit
from skeletrans.core.verdicts import TestVerdict
from skeletrans.core.workspace import State, Workspace
from skeletrans.eval import metrics
from skeletrans.eval.plan import Plan
from skeletrans.experiment.categories import compiler_error, failed_tests
from skeletrans.experiment.records import Round
from skeletrans.experiment.store import save_job, save_plan
from skeletrans.report.translation_page import translation_page
from skeletrans.report.writer import report

MARKUP = "</script><!--<script><img src=x onerror=document.title=1><b id=planted>&amp;"


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


def stayed_text(page):
    return not page.locator("img, #planted").count() and page.title().endswith("skeletrans")


def test_a_failing_test_leads_to_its_function_and_markup_stays_text(browser, tmp_path):
    parcel = f"{MAIN}/Parcel.java"
    source = write_files(tmp_path / "post", SOURCE | {parcel: SOURCE[parcel].replace("/ 10;", f"/ 10; // {MARKUP}")})
    translate(source, tmp_path / "reference")
    reference = Reference(tmp_path / "reference")

    class Scripted:
        name = "scripted"

        def answer(self, prompt):
            keys = [key for unit in reference.state.units if unit.id in prompt.functions for key in unit.fragments]
            body = f'throw new Exception("{MARKUP}");' if "CS0103" in prompt.text else "return stamp;"
            return api.Reply(reference.reply(keys, {POSTAGE: f"\n    {{\n        {body}\n    }}"}))

    settings = api.Settings(rounds=1, test_feedback=False)
    translate(source, tmp_path / "out", translator="model", model=Scripted(), settings=settings)
    assert command("report", tmp_path / "out", "-o", tmp_path / "a report.html").returncode == 0

    with opened(browser, tmp_path / "a report.html") as page:
        assert "3 of 4 tests pass (0 vacuous)" in page.inner_text("h1")
        page.click(".failure >> text=PostTest.charges")
        page.wait_for_selector("text=Suspects, the likeliest first")
        assert MARKUP in page.inner_text("#detail .message")
        assert "assertEquals(125" in page.inner_text(".pane >> nth=0")
        page.locator("#detail .rows a").first.click()
        page.wait_for_selector("h2:has-text('Parcel.postage()')")
        java, csharp = page.locator(".pane").all_inner_texts()
        assert f"return 120 + grams / 10; // {MARKUP}" in java
        assert "public int Postage()" in csharp and MARKUP in page.inner_text(".marked")
        assert page.inner_text("#list [aria-current]") == "postage()"
        assert page.locator("#detail summary .badge").all_inner_texts() == ["refused", "kept"]
        page.click("#detail summary:has-text('refused')")
        assert "return stamp;" in page.inner_text("#detail .message:has-text('CS0103')")

        page.fill("#search", "encoder ENCODE(")
        assert page.locator("#list a").all_inner_texts() == ["encode(int)"]
        page.fill("#search", "")
        page.click("#tabs >> text=Tests")
        page.click("#filters >> text=failed")
        assert page.locator("#list a").all_inner_texts() == ["charges"]
        page.go_back()
        page.wait_for_selector("h2:has-text('PostTest.charges')")
        assert stayed_text(page)


def test_five_thousand_functions_are_drawn_only_when_asked_for(browser, tmp_path):
    units, origins, sources, code = [], {}, {}, {}
    for file in range(250):
        methods = [f"    public int M{n}() {{ return {n}; }}" for n in range(20)]
        path, java = f"src/P{file // 25}/C{file}.cs", f"C{file}.java"
        code[path] = sources[java] = "\n".join([f"class C{file} {{", *methods, "}"])
        units += [PortedUnit(f"p.C{file}#m{n}()", path, [f"C{file}.M{n}()"], status="rules") for n in range(20)]
        origins |= {f"p.C{file}#m{n}()": Origin(java, n + 2, n + 2) for n in range(20)}
    out = write_files(tmp_path / "large", code)
    Workspace(out).save(State("csharp", units, Trace([], []), {}, {}, {}))
    Dossier(sources, origins, {}).save(out)
    tests = [
        TestVerdict(
            f"p.T{n // 20}#t{n}", "passed" if n % 4 else "failed", functions=[each.id for each in units[n::100]]
        )
        for n in range(2000)
    ]
    file = tmp_path / "large.html"
    file.write_text(translation_page(out, metrics.result("large", Plan(units, [], {}), tests, {})))
    with opened(browser, file) as page:
        assert page.locator("*").count() < 2500
        page.fill("#search", "c249 m19")
        page.click("#list a")
        assert "public int M19()" in page.inner_text(".pane >> nth=1")


@pytest.fixture
def experiment(tmp_path):
    first = Round(10, 5, 2, False, errors=[compiler_error("CS0246", 3), failed_tests(MARKUP, 1)])
    records = [
        *(record(task, MARKUP, seed, first, (10, 10, 4 + seed)) for task in ("=1+1", "b|c") for seed in (1, 2)),
        *(record("=1+1", "rules", seed, (10, 10, 10)) for seed in (1, 2)),
        record("b|c", "rules", 1, reason=MARKUP),
    ]
    save_plan(tmp_path / "results", run_of(records, MARKUP).plan)
    for each in records:
        save_job(tmp_path / "results", each, "", None)
    return tmp_path / "results"


def test_an_experiments_page_draws_its_numbers(browser, experiment, tmp_path):
    assert command("report", experiment, "-o", tmp_path / "page.html").returncode == 0
    with opened(browser, tmp_path / "page.html") as page:
        assert page.inner_text("h1") == MARKUP and stayed_text(page)
        assert "rules is scored on 1 of 2 problems" in page.inner_text(".note")
        board = page.locator("figure:has-text('Tests that pass')")
        assert board.locator(".label").all_inner_texts() == ["rules", MARKUP]
        full, part = (bar.bounding_box()["width"] for bar in board.locator(".fill").all())
        assert part / full == pytest.approx(0.55, abs=0.01)
        assert page.locator(".shaded").all_inner_texts() == ["100.0%", "55.0%", "55.0%"]
        assert page.locator("svg >> nth=0 >> title").all_text_contents()[2:] == [f"{MARKUP}: 20.0%", f"{MARKUP}: 55.0%"]
        assert page.locator("[title='Incomplete generation: 12']").is_visible()


def test_csv_and_markdown_keep_text_inert(experiment, tmp_path):
    report(experiment, tmp_path / "jobs.csv")
    rows = list(csv.DictReader(io.StringIO((tmp_path / "jobs.csv").read_text())))
    assert [rows[0][name] for name in ("task", "status", "passed_at_first", "passed")] == ["'=1+1", "failed", "2", "5"]
    assert [(row["reason"], row["passed"]) for row in rows if row["status"] == "error"] == [(MARKUP, "")]
    report(experiment, tmp_path / "summary.md")
    text = (tmp_path / "summary.md").read_text()
    assert "| b\\|c | no result | 55.0% |" in text and "55.0% ± 7.1" in text
    assert not re.search(r"(?<!\\)<", text)


def test_what_cannot_be_reported_is_refused(experiment, tmp_path):
    with pytest.raises(SkeletransError, match="neither a translation nor"):
        report(tmp_path, tmp_path / "page.html")
    with pytest.raises(SkeletransError, match="must end in"):
        report(experiment, tmp_path / "page.pdf")
    (manifest,) = experiment.glob("*.json")
    manifest.write_text(json.dumps({"format": 2}))
    with pytest.raises(SkeletransError, match="newer skeletrans"):
        report(experiment, tmp_path / "page.html")
