"""Projects whose own tests pin Python's behaviour. Their translations must pass them all."""

import re

import pytest
from translations import CASES, command, failures, translate


@pytest.fixture(scope="module", params=sorted(path.name for path in CASES.glob("python*")))
def translated(request, tmp_path_factory):
    out = tmp_path_factory.mktemp("cases") / "out"
    return out, translate(CASES / request.param, out)


def test_every_case_passes_in_isolation(translated):
    _, result = translated
    assert failures(result) == []
    assert result.summary.passed == result.summary.tests > 0


def test_every_case_passes_under_maven(translated):
    out, result = translated
    finished = command("exec", "--", "mvn", "--batch-mode", "--file", out, "test")
    assert finished.returncode == 0, finished.stdout[-4000:]
    totals = re.findall(r"Tests run: (\d+), Failures: 0, Errors: 0, Skipped: 0", finished.stdout)
    assert int(totals[-1]) == result.summary.tests
