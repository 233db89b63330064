"""Projects whose own tests pin Java's behaviour. Their translations must pass them all."""

import pytest
from translations import CASES, command, failures, translate


@pytest.fixture(scope="module", params=sorted(path.name for path in CASES.glob("java*")))
def translated(request, tmp_path_factory):
    out = tmp_path_factory.mktemp("cases") / "out"
    return out, translate(CASES / request.param, out)


def test_every_case_passes_in_isolation(translated):
    _, result = translated
    assert failures(result) == []
    assert result.summary.passed == result.summary.tests > 0


def test_every_case_passes_under_dotnet_test_in_another_locale(translated, monkeypatch):
    out, result = translated
    monkeypatch.setenv("LC_ALL", "tr_TR.UTF-8")
    monkeypatch.setenv("DOTNET_CLI_UI_LANGUAGE", "en")
    finished = command("exec", "--", "dotnet", "test", out, "--disable-build-servers")
    assert finished.returncode == 0, finished.stdout[-4000:]
    assert f"Passed: {result.summary.tests:5}" in finished.stdout
