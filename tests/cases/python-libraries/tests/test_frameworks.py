import contextlib
import io
import logging
import os
import sys
import unittest
from unittest import mock
from unittest.mock import call, patch

import pytest
from libraries import dialogue


def test_approx():
    assert pytest.approx(0.3) == 0.1 + 0.2
    assert [0.1 + 0.2, 1] == pytest.approx([0.3, 1.0])
    assert {"a": 1.05} == pytest.approx({"a": 1}, abs=0.1)
    assert pytest.approx(1, rel=1e-3) != 1.01


def test_capsys(capsys):
    dialogue.report([1, None, 2.0])
    captured = capsys.readouterr()
    assert (captured.out, captured.err) == ("1|None|2.0.\n", "done\n")
    dialogue.greet("Zoë")
    out, err = capsys.readouterr()
    assert out + err == "Hello, Zoë\n"


def test_tmp_path(tmp_path):
    (tmp_path / "note.txt").write_text("kept")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["kept"]


def test_monkeypatch(monkeypatch):
    monkeypatch.setenv("DIALOGUE_MODE", "quiet")
    monkeypatch.setattr("builtins.input", lambda prompt: str(len(prompt)))
    monkeypatch.setattr(sys, "argv", ["tool", "go"])
    assert (dialogue.setting("DIALOGUE_MODE"), dialogue.ask_age(), dialogue.first_argument()) == ("quiet", 5, "go")
    monkeypatch.undo()
    assert dialogue.setting("DIALOGUE_MODE") == "unset"


def test_warnings_and_logs(caplog):
    with caplog.at_level(logging.INFO), pytest.warns(DeprecationWarning, match="old is"):
        dialogue.retire("old")
    assert caplog.messages == ["retired old"]


def test_redirected_output():
    with contextlib.redirect_stdout(io.StringIO()) as out:
        dialogue.greet("you")
    assert out.getvalue() == "Hello, you\n"


def test_patched_environment():
    with mock.patch.dict(os.environ, {"DIALOGUE_MODE": "loud"}):
        assert dialogue.setting("DIALOGUE_MODE") == "loud"
    assert dialogue.setting("DIALOGUE_MODE") == "unset"


def test_exit():
    with pytest.raises(SystemExit) as caught:
        sys.exit(2)
    assert caught.value.code == 2


class PatchTest(unittest.TestCase):
    @patch("sys.stdout", new_callable=io.StringIO)
    def test_stdout(self, out):
        dialogue.greet("all")
        self.assertEqual(out.getvalue(), "Hello, all\n")

    def test_stdin(self):
        with patch("sys.stdin", io.StringIO("41\n")), patch("sys.stdout", new=io.StringIO()) as out:
            self.assertEqual(dialogue.ask_age(), 41)
        self.assertEqual(out.getvalue(), "Age? ")

    @patch("builtins.input", side_effect=["1", "2"])
    def test_input(self, asked):
        self.assertEqual(dialogue.ask_age() + dialogue.ask_age(), 3)
        asked.assert_called_with("Age? ")

    @patch("libraries.dialogue.print")
    def test_print(self, printed):
        printed.assert_not_called()
        dialogue.greet("me")
        printed.assert_called_once_with("Hello,", "me")
        self.assertEqual(printed.call_args[0][1], "me")
        dialogue.report([1])
        printed.assert_has_calls([call(1, sep="|", end=".\n"), call("done", file=mock.ANY)])
        self.assertEqual(printed.call_count, 3)
        with self.assertRaises(AssertionError):
            printed.assert_any_call("Hello,", "you")


class AssertionTest(unittest.TestCase):
    def test_those_that_hold(self):
        self.assertAlmostEqual(0.1 + 0.2, 0.3)
        self.assertAlmostEqual(10, 11, delta=1)
        self.assertNotAlmostEqual(1.0, 1.01, places=2)
        self.assertCountEqual([[1], [2], [1]], ([2], [1], [1]))
        self.assertSequenceEqual([1, 2], (1, 2))
        self.assertRegex("v12", r"\d+$")

    def test_those_that_fail(self):
        self.assertRaises(AssertionError, self.assertAlmostEqual, 1.0, 1.001)
        self.assertRaises(AssertionError, self.assertCountEqual, [1, 1], [1])
        self.assertRaises(AssertionError, self.assertRegex, "v", r"\d")

    def test_logs(self):
        with self.assertLogs("dialogue") as logs, self.assertWarns(DeprecationWarning):
            dialogue.retire("it")
        self.assertEqual(logs.output, ["INFO:dialogue:retired it"])


def test_older_folder_fixtures(tmpdir, tmp_path_factory):
    note = tmpdir.mkdir("notes").join("a.txt")
    note.write("kept")
    with open(str(note)) as file:
        assert file.read() == note.read() == "kept"
    assert tmp_path_factory.mktemp("data") != tmp_path_factory.mktemp("data")


def test_recwarn(recwarn):
    dialogue.retire("this")
    assert [str(each.message) for each in recwarn] == ["this is retired"]
