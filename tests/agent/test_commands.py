"""Whole commands: interruption, replay, outside agents and supplied skeletons."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from agent_projects import MAIN, NO_ABS, SOURCE
from java_projects import snapshot, write_files
from mcp import Client, StdioServerParameters
from scripted_model import Response

from skeletrans import api
from skeletrans.agent.packages import reference_packages
from skeletrans.agent.settings import load_settings
from skeletrans.agent.trajectory import TRAJECTORY
from skeletrans.cli.main import main
from skeletrans.core.dossier import load_dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain.doctor import sandbox_works

PROGRAM = str(Path(sys.executable).with_name("skeletrans"))
PROJECT = '<Project Sdk="Microsoft.NET.Sdk">%s</Project>'
FOREIGN_SKELETON = {
    "Mail/Mail.csproj": PROJECT % "",
    "Mail/Parcel.cs": """namespace Acme.Mail
{
    public class Parcel
    {
        public Parcel(int grams)
        {
        }

        public int Postage
        {
            get { return 0; }
        }
    }

    public static class EncoderExtensions
    {
        public static int Encode(this int value)
        {
            return 0;
        }
    }
}
""",
    "Checks/Checks.csproj": PROJECT % '<ItemGroup><PackageReference Include="NUnit" Version="3.14.0" /></ItemGroup>',
    "Checks/Checks.cs": """using Acme.Mail;
using NUnit.Framework;

[TestFixture]
public class Checks
{
    [Test] public void Charges() => Assert.That(new Parcel(50).Postage, Is.EqualTo(125));
    [Test] public void Encodes() => Assert.That(1.Encode(), Is.EqualTo(8));
}
""",
}


def arguments(*words):
    return [*map(str, words), *([] if sandbox_works() else ["--no-sandbox"])]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_interrupted_runs_resume_without_paying_twice_and_replay(source, tmp_path, serve, reference, capsys):
    """The first run is killed during its second request, and the next gets Ctrl-C during its first."""
    release = threading.Event()

    def script(request):
        if len(endpoint.requests) > 1:
            release.wait(120)
        return reference(request)

    endpoint, out = serve(script), tmp_path / "out"
    command = arguments("translate", source, "-o", out, "--translator", "model", "--model", "m", "--concurrency", 1)
    with subprocess.Popen([PROGRAM, *command], stderr=subprocess.DEVNULL) as killed:
        wait_until(lambda: len(endpoint.requests) == 2)
        killed.kill()
    with (out / TRAJECTORY).open("a") as torn:
        torn.write('{"event":"reply","key":"cut sho')
    # A test run that was started in the background would pass on its deafness to Ctrl-C.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    interrupted = subprocess.Popen([PROGRAM, *command], stderr=subprocess.PIPE, text=True)
    signal.signal(signal.SIGINT, inherited)
    with interrupted:
        wait_until(lambda: len(endpoint.requests) == 3)
        interrupted.send_signal(signal.SIGINT)
        assert any("same command resumes" in line for line in interrupted.stderr)
        release.set()
        assert "Traceback" not in interrupted.stderr.read()
    assert interrupted.returncode == 130

    assert main([*command, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["summary"]["model_calls"], result["usage"]["replies"]) == (1, 3)
    assert len(endpoint.requests) == 4  # Three replies, and the request that the kill abandoned.

    assert main(arguments("translate", source, "-o", tmp_path / "again", "--replay", out / TRAJECTORY)) == 0
    assert snapshot(tmp_path / "again/src") == snapshot(out / "src")
    assert len(endpoint.requests) == 4


def test_a_wrong_key_stops_at_once_with_one_message(copy_of, serve, finish, reference, monkeypatch):
    endpoint = serve(reference)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-wrong-0123456789")
    with pytest.raises(SkeletransError, match="refused the key") as raised:
        finish(copy_of("external"), concurrency=1)
    assert len(endpoint.requests) == 1 and "sk-wrong" not in str(raised.value)


def test_the_limit_on_a_reply_is_sent_by_the_name_that_the_server_knows(copy_of, serve, finish, reference):
    refusal = Response("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", 400)
    endpoint = serve(lambda request: refusal if "max_tokens" in request.body else reference(request))
    assert finish(copy_of("external"), concurrency=1).exit_status == 0
    assert [request.body.get("max_completion_tokens") for request in endpoint.requests] == [None, 8000, 8000, 8000]


def test_a_dry_run_estimates_without_a_key_or_an_output(source, tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    command = arguments("translate", source, "-o", tmp_path / "out", "--translator", "model", "--model", "m")
    main([*command, "--dry-run"])
    printed = capsys.readouterr().out
    assert "3 replies, about" in printed and "cost unknown" in printed
    assert main(command) == 2
    assert "set OPENAI_API_KEY" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_an_mcp_client_completes_a_task(copy_of):
    server = StdioServerParameters(command=PROGRAM, args=arguments("mcp", copy_of("external")), env=dict(os.environ))

    async def session():
        async with Client(server) as client:
            listed = (await client.call_tool("tasks", {})).structured_content
            assert "translate-Encoder" in [task["id"] for task in listed["tasks"]]
            (task,) = (await client.call_tool("tasks", {"task_id": "translate-Encoder"})).structured_content["tasks"]
            assert "return value + 7;" in task["prompt"]
            assert "Postage()" in (await client.call_tool("look_up", {"name": "Parcel"})).content[0].text
            unknown = await client.call_tool("submit", {"task_id": "../nothing", "answer": ""})
            assert unknown.is_error and "There is no task" in unknown.content[0].text
            answer = "public static int Encode(int value) => value + 7;"
            return (await client.call_tool("submit", {"task_id": task["id"], "answer": answer})).structured_content

    feedback = asyncio.run(session())
    assert (feedback["accepted"], feedback["kept"]) == (True, ["post.Encoder#encode(int)"])
    assert feedback["open_tasks"] == ["translate-Decoder", "translate-Parcel"]


def test_a_foreign_skeleton_is_filled_by_a_plugged_in_author_from_a_source_that_does_not_build(tmp_path):
    source = write_files(tmp_path / "source", {name: text for name, text in SOURCE.items() if name.startswith(MAIN)})
    write_files(source, {f"{MAIN}/Broken.java": "package post; class Broken extends Absent {}"})
    skeleton = write_files(tmp_path / "skeleton", FOREIGN_SKELETON)
    write_files(tmp_path, {"style.md": "Prefer arrows.", "prompts/translate.md": '{% include "context.md" %}Go on.'})
    prompts = []

    class Mine:
        name = "mine"

        def answer(self, prompt):
            prompts.append(prompt)
            return api.Reply(
                """class Parcel { int _grams; public Parcel(int grams) { _grams = grams; }
                    public int Postage => 120 + _grams / 10; }
                class EncoderExtensions { public static int Encode(this int value) => value + 7; }"""
            )

    settings = api.Settings(conventions=str(tmp_path / "style.md"), prompts=str(tmp_path / "prompts"))
    before = snapshot(skeleton)
    result = api.translate(
        source, tmp_path / "out", model=Mine(), skeleton=skeleton, settings=settings, sandbox=sandbox_works()
    )
    assert (result.summary.passed, result.summary.tests, result.exit_status) == (2, 2, 0)
    (prompt,) = prompts
    assert prompt.functions == ("post.Parcel#<init>(int)", "post.Parcel#postage()", "post.Encoder#encode(int)")
    assert "Prefer arrows." in prompt.system and prompt.text.endswith("Go on.") and "value + 7" in prompt.text
    assert snapshot(skeleton) == before


def test_our_own_skeleton_is_filled_and_the_vacuous_tests_of_the_source_are_measured(tmp_path):
    idle = "@Test void idles() { assertEquals(0, Math.abs(Decoder.decode(7))); }\n\n  @Test"
    source = write_files(tmp_path / "post", {name: text.replace("@Test", idle, 1) for name, text in SOURCE.items()})
    options = {"mappings": [write_files(tmp_path, {"no-abs.toml": NO_ABS}) / "no-abs.toml"], "sandbox": sandbox_works()}
    api.skeleton(source, tmp_path / "skeleton", to="csharp", **options)
    write_files(tmp_path / "skeleton", {"NOTES.md": "Ours."})

    class Idler:
        name = "idler"

        def answer(self, prompt):
            return api.Reply("public void Idles() { Assert.That(Math.Abs(Decoder.Decode(7)), Is.EqualTo(0)); }")

    settings, out = api.Settings(rounds=1, attempts=1), tmp_path / "out"
    result = api.translate(source, out, model=Idler(), settings=settings, skeleton=tmp_path / "skeleton", **options)
    assert load_dossier(out).vacuous_tests == ["post.PostTest#idles"]
    assert [(test.status, test.vacuous) for test in result.tests if test.written_by == "model"] == [("passed", True)]
    assert (result.summary.passed, result.summary.tests, (out / "NOTES.md").read_text()) == (4, 5, "Ours.")


def test_tasks_and_submit_report_through_their_exit_status(copy_of, tmp_path, capsys):
    out = copy_of("external")
    reference_packages(out, {"Microsoft.Extensions.Logging": "9.0.0"})
    assert main(arguments("tasks", out, "--json")) == 0
    assert len(json.loads(capsys.readouterr().out)["tasks"]) == 3
    answer = tmp_path / "answer.cs"
    answer.write_text("public static int Decode(int code) => code - seven;")
    assert main(arguments("submit", out, "translate-Decoder", answer)) == 1
    assert "CS0103" in capsys.readouterr().out
    answer.write_text(
        "public static int Decode(int code) => code - 1 - (int)Microsoft.Extensions.Logging.LogLevel.None;"
    )
    assert main(arguments("submit", out, "translate-Decoder", answer)) == 0


def test_flags_beat_the_environment_which_beats_the_file(tmp_path, monkeypatch):
    write_files(tmp_path, {"skeletrans.toml": 'rounds = 2\nattempts = 2\nretries = 2\npackages = { A = "1.0" }'})
    monkeypatch.setenv("SKELETRANS_ROUNDS", "3")
    monkeypatch.setenv("SKELETRANS_ATTEMPTS", "3")
    settings = load_settings({"rounds": 4, "attempts": None}, tmp_path)
    assert (settings.rounds, settings.attempts, settings.retries, settings.packages) == (4, 3, 2, {"A": "1.0"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('base_url = "http://127.0.0.1:1"', "unknown field"),
        ('conventions = "../secret"', "leads outside"),
        ("max_cost = 1", "needs the model's prices"),
        ("rounds = 0", "rounds"),
    ],
)
def test_wrong_settings_are_refused(tmp_path, text, message):
    with pytest.raises(SkeletransError, match=message):
        load_settings({}, write_files(tmp_path, {"skeletrans.toml": text}))
