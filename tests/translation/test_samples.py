"""Our sample repositories, end to end."""

import json

import pytest
from java_projects import REPOS, snapshot
from translations import command, failures, project_files, translate

SAMPLES = sorted(path.name for path in REPOS.iterdir() if path.is_dir())


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_translates_whole_and_its_source_is_untouched(name, tmp_path):
    before = snapshot(REPOS / name)
    result = translate(REPOS / name, tmp_path / "out")
    assert failures(result) == []
    assert result.summary.passed >= 10
    assert result.exit_status == 0
    assert snapshot(REPOS / name) == before


@pytest.mark.parametrize("name", SAMPLES)
def test_the_committed_skeleton_is_current(name, tmp_path):
    assert command("skeleton", REPOS / name, "-o", tmp_path / "out", "--to", "csharp").returncode == 0
    assert project_files(tmp_path / "out") == project_files(REPOS.parent / "skeletons" / name), "Run `make skeletons`."


def test_two_processes_write_the_same_project_and_dotnet_passes_it(tmp_path):
    first, second = (command("translate", REPOS / "lending-library", "-o", tmp_path / out, "--json") for out in "ab")
    assert (first.returncode, second.returncode) == (0, 0)
    assert project_files(tmp_path / "a") == project_files(tmp_path / "b")
    report = json.loads(first.stdout)
    assert report["summary"]["pass_rate"] == 1
    assert {(function["status"], function["changed"]) for function in report["functions"]} == {("rules", True)}
    tested = command("exec", "--", "dotnet", "test", tmp_path / "a", "--disable-build-servers")
    assert f"Passed: {report['summary']['tests']:5}" in tested.stdout
