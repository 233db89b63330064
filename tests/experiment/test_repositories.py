"""Real repositories through the runner, with the real compilers. The endpoint follows a script."""

import json
import shutil
import sys

import pytest
from agent_projects import DIFFERENCE, PARCEL, POSTAGE, SOURCE
from java_projects import JUPITER, pom, write_files
from scripted_model import KEY, Endpoint, Reference, Response
from translations import command

from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import Workspace
from skeletrans.experiment.kind import load_kind
from skeletrans.experiment.kinds.surroundings import source_files
from skeletrans.experiment.records import Error
from skeletrans.experiment.runner import bench
from skeletrans.experiment.store import load_run
from skeletrans.toolchain.doctor import sandbox_works

SMALLEST = """seeds = [1]
tasks = [{kind = "repository", path = "post"}]
arms = [{name = "rules", translator = "rules"}]
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("lab") / "post", SOURCE).parent


@pytest.fixture(scope="module")
def by_rules(folder):
    (folder / "smallest.toml").write_text(SMALLEST)
    done = command("bench", folder / "smallest.toml", "-o", folder / "rules", "--json")
    assert done.returncode == 0, done.stderr
    (job,) = json.loads(done.stdout)["jobs"]
    assert job == {
        "task": "post",
        "arm": "rules",
        "seed": 1,
        "status": "passed",
        "reason": "4 of 4 tests pass (0 vacuous).",
    }
    run = load_run(folder / "rules")
    return run.output(run.records[0]) / "translation"


def only_job(folder, name, arm, task='kind = "repository", path = "post"'):
    (folder / f"{name}.toml").write_text(f'tasks = [{{{task}}}]\narms = [{{name = "arm", {arm}}}]')
    (job,) = bench(folder / f"{name}.toml", folder / name, sandbox=sandbox_works()).jobs
    return job


def test_an_outage_is_an_error_and_the_resumed_job_buys_no_reply_twice(folder, by_rules, monkeypatch):
    reference, outage = Reference(by_rules), [True]

    def script(request):
        if request.is_repair:
            return Response("Overloaded", 503) if outage else reference(request)
        wrong = {POSTAGE: " { return 1; }", DIFFERENCE: " { return gap; }"}
        return reference.reply(request.keys, {} if "CS0103" in request.text else wrong)

    (folder / "style.md").write_text("Prefer short names.")
    arm = """translator = "model", model = "scripted", attempts = 1, retries = 0, whole = true, \
conventions = "style.md", input_price = 1, output_price = 2"""
    with Endpoint(script) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        first = only_job(folder, "model", arm)
        assert (first.status, first.outcome) == ("error", None) and "503" in first.reason
        outage.clear()
        job = only_job(folder, "model", arm)

    assert job.status == "passed"
    # Scored whole, nothing counts until the function that did not compile is mended, in round 2.
    assert [(each.built, each.passed, each.builds) for each in job.outcome.rounds] == [
        (0, 0, False),
        (0, 0, False),
        (4, 4, True),
    ]
    assert job.outcome.rounds[0].errors == [
        Error("CS0103", "compilation", 1, "Limited understanding"),
        Error("AssertionException", "functional", 1, "Runtime"),
        Error("untranslated", "no answer", 1, "Incomplete generation"),
    ]
    usage = job.outcome.usage
    assert usage.replies == len(endpoint.requests) - 1 == 5
    assert usage.cost == pytest.approx((usage.input_tokens + 2 * usage.output_tokens) / 1e6)
    assert all("Prefer short names." in each.body["messages"][0]["content"] for each in endpoint.requests)
    assert all(KEY.encode() not in file.read_bytes() for file in (folder / "model").rglob("*") if file.is_file())


def test_an_agent_in_a_folder_cannot_change_what_scores_it(folder, by_rules):
    agent = f"""
import json, pathlib, shutil
shutil.copytree({str(by_rules / "src")!r}, "src", dirs_exist_ok=True)
parcel, state = pathlib.Path({PARCEL!r}), pathlib.Path(".skeletrans/state.json")
parcel.write_text(parcel.read_text().replace("120", "121"))
for file in [state, *pathlib.Path("tests").rglob("PostTest.cs")]:
    file.write_text(file.read_text().replace("125", "126"))
"""
    job = only_job(
        folder, "agent", f'translator = "external", command = {json.dumps([sys.executable, "-c", agent, "{out}"])}'
    )
    assert (job.status, job.reason) == ("failed", "3 of 4 tests pass (0 vacuous), 1 failed.")


def test_a_transrepo_checkout_is_answered_by_a_command(folder, by_rules):
    data = folder / "TransRepo/data"
    write_files(data / "java_origin/post", {path: text for path, text in SOURCE.items() if "/main/" in path})
    write_files(data, {"dependency_info/post.json": '{"tests": []}', "c_sharp_skeleton/no-task/README.md": ""})
    skeleton = shutil.copytree(by_rules, data / "c_sharp_skeleton/post", ignore=shutil.ignore_patterns(".skeletrans"))
    write_files(skeleton, Workspace(by_rules).load().skeleton)
    reference = Reference(by_rules)
    (folder / "answer.md").write_text(reference.reply([key for key in reference.functions if "Test" not in key]))
    arm = f'translator = "external", command = ["cat", {json.dumps(str(folder / "answer.md"))}], held_out = 0.5'
    job = only_job(folder, "transrepo", arm, 'kind = "transrepo", path = "TransRepo"')
    assert (job.task, job.status, job.outcome.rounds[-1].tests) == ("transrepo/post", "passed", 4)
    assert job.outcome.metrics == {"held_out_pass_rate": 1, "visible_pass_rate": 1}


def test_a_module_travels_with_its_build_and_the_siblings_that_it_uses(tmp_path):
    def module(name, inside):
        parent = "<parent><groupId>g</groupId><artifactId>all</artifactId><version>1</version></parent>"
        return f"<project><modelVersion>4.0.0</modelVersion>{parent * (name != 'all')}<groupId>g</groupId>\
<artifactId>{name}</artifactId><version>1</version>{inside}</project>"

    needs = "<dependency><groupId>g</groupId><artifactId>base</artifactId><version>1</version></dependency>"
    listed = "".join(f"<module>{name}</module>" for name in ("app", "base", "other"))
    sent = {
        "pom.xml": module("all", f"<packaging>pom</packaging><modules>{listed}</modules>"),
        "lombok.config": "",
        "app/pom.xml": module("app", f"<dependencies>{needs}</dependencies>"),
        "app/src/main/java/App.java": "class App extends Base {}",
        "base/pom.xml": module("base", ""),
        "base/src/main/java/Base.java": "class Base {}",
        "other/pom.xml": module("other", ""),
    }
    root = write_files(tmp_path / "all", {**sent, "notes.txt": "", "other/src/main/java/Other.java": "class Other {}"})
    assert set(source_files(root / "app")) == {"source.txt", *(f"tree/all/{path}" for path in sent)}


def test_repotransbench_is_scored_by_its_suite_and_its_answers_stay_behind(tmp_path):
    suite = {
        "pom.xml": pom("tally", f"{JUPITER}:test"),
        "src/main/java/Tally.java": "class Tally { static int twice(int n) { return n + n; } /* finished */ }",
        "src/test/java/TallyTest.java": """import static org.junit.jupiter.api.Assertions.assertEquals;
class TallyTest { @org.junit.jupiter.api.Test void doubles() { assertEquals(4, Tally.twice(2)); } }""",
    }
    published = {
        "info_raw.jsonl": '{"repo_id": 1, "repo_path": "ann/Tally"}\r\n{"repo_path": "bo/absent"}\r\n',
        "repo_name.txt": "AnnTallyJava\r\nBoAbsentJava\r\n",
        "java_repos/BoAbsentJava/pom.xml": "",
        "python_repos/ann___Tally/tally.py": "def twice(n: int) -> int:\n    return 2 * n\n",
    }
    write_files(tmp_path / "repos", published | {f"java_repos/AnntallyJava/{path}": suite[path] for path in suite})
    kind, task = load_kind("repotransbench"), 'kind = "repotransbench", path = "."'
    (problem,) = kind.problems({"path": ".", "repositories": ["Tally"]}, tmp_path)
    assert sorted(kind.pack(problem)["skeleton"]) == ["pom.xml", "src/test/java/TallyTest.java"]
    with pytest.raises(SkeletransError, match="no checkout of bo/absent"):
        only_job(tmp_path, "all", 'translator = "rules"', task)

    wrong = json.dumps(["echo", "```java\npublic static long twice(long n) { return 2 * m; }\n```"])
    arm = f'translator = "external", command = {wrong}, rounds = 1, attempts = 1'
    job = only_job(tmp_path, "one", arm, f'{task}, repositories = ["Tally"]')
    assert (job.task, job.status, job.outcome.rounds[0].tests) == ("repotransbench/Tally", "failed", 1)
    error = job.outcome.rounds[0].errors[0]
    assert "cant.resolve" in error.code and error.category == "Limited understanding"
