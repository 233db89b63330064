import argparse
import json
from xml.etree import ElementTree

import pytest
from scoring import bank

from skeletrans.cli import eval_command
from skeletrans.core.errors import SkeletransError


def run(*arguments):
    parser = argparse.ArgumentParser()
    eval_command.add_arguments(parser)
    parser.set_defaults(sandbox=True)
    return eval_command.run(parser.parse_args([*map(str, arguments), "--no-cache"]))


@pytest.fixture
def failing(tmp_path):
    rates = bank.MAIN[bank.RATES].replace("return 5;", r'throw new Exception("[bold]<&\u001b[2J\0");')
    return bank.translation(tmp_path / "failing", main={**bank.MAIN, bank.RATES: rates})


def test_json_and_junit_carry_the_same_verdicts(tmp_path, failing, capsys):
    assert run(failing, "--json", "--junit", tmp_path / "junit.xml") == 1
    result = json.loads(capsys.readouterr().out)
    assert result["format"] == 1
    assert result["tests"][0].keys() >= {"id", "status", "vacuous", "functions"}
    assert result["functions"][0].keys() >= {"id", "file", "status", "changed"}
    assert result["summary"].items() >= {"tests": 9, "built": 9, "passed": 8, "skipped": 1, "model_calls": 0}.items()
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite")
    assert suite.attrib == {"name": "failing", "tests": "10", "failures": "1", "errors": "0", "skipped": "1"}
    assert suite.find("testcase[@name='Saves']/failure").get("message").startswith("[bold]<&")


def test_the_terminal_ends_with_the_score_and_the_next_step(failing, capsys):
    run(failing)
    printed = capsys.readouterr().out
    assert "[bold]<&" in printed
    assert "\x1b" not in printed
    assert (
        printed.index("src/Bank/Rates.cs:10") < printed.index("8 of 9 tests pass (2 vacuous)") < printed.index("Next:")
    )


def test_several_repositories_are_averaged(tmp_path, failing, capsys):
    passing = bank.translation(tmp_path / "passing")
    assert run(passing, failing, "--json") == 1
    averages = json.loads(capsys.readouterr().out)["averages"]
    assert (averages["pass_rate"], averages["all_tests_pass"]) == (pytest.approx(17 / 18), 0.5)
    run(passing, failing)
    assert "94.4%" in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [[], ["--skeleton", "a"], ["a", "--trace", "b"], ["nowhere"]])
def test_incomplete_arguments_are_refused(arguments):
    with pytest.raises(SkeletransError):
        run(*arguments)
