"""Whole programs, against the real compilers."""

import json
import sys

import pytest
from java_projects import write_files
from scripted_model import Endpoint, Response
from track_projects import ADDER, RUST_ADDER, Script, codenet, fenced, run_job
from translations import command

from skeletrans.agent.chat import ChatModel
from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import NoReply, Prompt, PromptTooLong, Reply
from skeletrans.experiment.explanation.complexity import BANDS, band_of, complexity_score
from skeletrans.experiment.kind import load_kind
from skeletrans.experiment.tracks.programs import generation
from skeletrans.toolchain.doctor import sandbox_works

PYTHON_ADDER = "print(sum(map(int, input().split())))"


def add(root, author, to="rust", **keys):
    return run_job("codenet", {**codenet(root), "to": to, "timeout": 1}, root, "scanf/add", author, **keys)


@pytest.mark.parametrize(
    ("to", "code", "reason", "error"),
    [
        ("rust", RUST_ADDER, "success", None),
        ("rust", 'fn main() { println!("3"); }', "wrong_output", ("wrong_output", "functional")),
        ("rust", RUST_ADDER[:-1] + "panic!() }", "runtime_error", ("runtime_error", "runtime")),
        ("rust", "fn main() { std::process::abort() }", "runtime_error", ("runtime_error", "runtime")),
        ("rust", "fn main() { loop {} }", "timeout", ("timeout", "non-terminating")),
        ("rust", "fn main() { let x: u8 = true; }", "compile_error", ("E0308", "compilation")),
        ("python", PYTHON_ADDER, "success", None),
        ("python", f"import sys\nprint('noise', file=sys.stderr)\n{PYTHON_ADDER}", "success", None),
        ("python", "print(0)", "wrong_output", ("wrong_output", "functional")),
        ("python", "print(a + b)", "runtime_error", ("NameError", "runtime")),
        ("python", "data = bytearray(1 << 33)", "runtime_error", ("MemoryError", "runtime")),
        ("python", "while True: print('more')", "timeout", ("timeout", "non-terminating")),
        ("python", "print(0x1FUL)", "compile_error", ("SyntaxError", "compilation")),
    ],
)
def test_each_verdict_has_its_reason(tmp_path, to, code, reason, error):
    outcome = add(tmp_path, Script(fenced(code, to)), to, attempts=1)
    assert (outcome.reason, outcome.rounds[0].succeeds) == (reason, reason == "success")
    assert [(each.code, each.symptom) for each in outcome.rounds[0].errors] == ([error] if error else [])


def test_controls_and_the_way_that_input_arrives(tmp_path):
    entry = codenet(tmp_path)
    names = [problem.name for problem in load_kind("codenet").problems(entry, tmp_path)]
    assert names == ["codenet/argv/double", "codenet/scanf/add"]
    assert [run_job("codenet", entry, tmp_path, name, control="reference").reason for name in names] == ["success"] * 2
    assert run_job("codenet", entry, tmp_path, "add", control="stub").reason == "wrong_output"
    author = Script("import sys\nprint(2 * int(sys.argv[1]))\nprint(sys.argv[2])", "I cannot.")
    assert run_job("codenet", {**entry, "to": "python"}, tmp_path, "double", author).reason == "success"
    assert run_job("codenet", entry, tmp_path, "add", author, attempts=1).reason == "no_code"
    assert [("(argv)" in prompt, "(stdin)" in prompt) for prompt in author.prompts] == [(True, False), (False, True)]


def test_feedback_leads_to_a_repair_and_no_reply_is_bought_twice(tmp_path):
    first = Script(fenced("print(", "python"), fenced("print(3)", "python"), NoReply("The server is down."))
    with pytest.raises(SkeletransError, match="server is down"):
        add(tmp_path, first, "python")
    assert "was never closed" in first.prompts[1]
    assert (
        "print(3)" in first.prompts[2] and "on the input '20 22', where the C program prints '42'" in first.prompts[2]
    )
    resumed = Script(PYTHON_ADDER)
    outcome = add(tmp_path, resumed, "python")
    assert [(each.builds, each.succeeds) for each in outcome.rounds] == [(False, False), (True, False), (True, True)]
    assert (len(resumed.prompts), outcome.usage.replies) == (1, 3)
    assert (tmp_path / "output/answer.py").read_text() == PYTHON_ADDER


@pytest.mark.parametrize(
    ("replies", "keys", "reason", "rounds"),
    [
        (["No."] * 9, {}, "no_code", 6),
        ([Reply("```python\nprint(sum(", truncated=True)], {"attempts": 1}, "truncated", 1),
        ([Reply(fenced(PYTHON_ADDER, "python") + "\nNext, we", truncated=True)], {}, "success", 1),
        ([PromptTooLong()], {}, "prompt_too_long", 1),
        (["print(0)", PromptTooLong(), PYTHON_ADDER], {}, "success", 2),
        (["print(0)", PromptTooLong(), PromptTooLong()], {}, "wrong_output", 2),
        (["print(", "print(0)", PYTHON_ADDER], {"test_feedback": False}, "wrong_output", 2),
    ],
)
def test_how_attempts_end(tmp_path, replies, keys, reason, rounds):
    outcome = add(tmp_path, Script(*replies), "python", **keys)
    assert (outcome.reason, len(outcome.rounds)) == (reason, rounds)


def test_without_feedback_the_prompt_is_repeated(tmp_path):
    add(tmp_path, author := Script("print(0)", "print(1)"), "python", attempts=2, feedback=False)
    assert author.prompts[0] == author.prompts[1]


def test_own_programs_get_their_expected_output_from_c(tmp_path):
    indented = ADDER.replace('"%d\\n"', '"  %d\\n"').replace("\n", "\r\n")
    write_files(tmp_path, {"mes programmes/é.c": "\ufeff" + indented, "mes programmes/é.c.json": '[{"input": "5 6"}]'})
    entry = {"path": "mes programmes", "input": "stdin", "to": "python"}
    author = Script(PYTHON_ADDER, "print('  11')")
    assert [each.succeeds for each in run_job("codenet", entry, tmp_path, "é", author).rounds] == [False, True]
    assert "prints '" not in author.prompts[1], "With one case, the feedback would be the answer."


@pytest.mark.parametrize(
    ("files", "keys", "message"),
    [
        ({"a.c": ADDER, "a.c.json": '[{"input": "1 2"}]'}, {}, "Say how it arrives"),
        ({"a.c": ADDER}, {"input": "argv"}, "has no cases"),
        ({"a.c": ADDER, "a.c.json": '[{"stdin": "1"}]'}, {"input": "stdin"}, "unknown field `stdin`"),
        ({"a.c": "int main( {"}, {}, "does not compile"),
        ({"a.c": "int main(void) { for (;;); }"}, {"timeout": 1}, "does not finish"),
        ({"a.c": ADDER}, {"to": "go"}, "'go'"),
    ],
)
def test_bad_programs_are_no_fault_of_the_translator(tmp_path, files, keys, message):
    write_files(tmp_path / "own", files)
    with pytest.raises(SkeletransError, match=message):
        run_job("codenet", {"path": "own", **keys}, tmp_path, "a", Script())


def test_generated_programs_are_in_their_bands_stand_alone_and_repeat(tmp_path):
    for band in BANDS:
        made = generation._search(7, band, 1, sandbox_works())
        assert band_of(complexity_score(made.generated)) == band
        assert "csmith.h" not in made.code and made.output.startswith("checksum = ")
    assert generation.generate(7, "high", 1, sandbox_works()) == made
    assert run_job("csmith", {"count": 3}, tmp_path, "medium/1", control="reference").reason == "success"
    checksum = generation.generate(1, "low", 1, sandbox_works()).output.split()[-1]
    author = Script("print('checksum = 0')", "print('checksum = 1')")
    assert run_job("csmith", {"count": 3}, tmp_path, "low/1", author, attempts=2).reason == "wrong_output"
    assert "takes no input" in author.prompts[0] and f"= {checksum}" not in author.prompts[1]


def test_a_generated_program_that_does_not_finish_is_dropped(monkeypatch):
    programs = iter(["int main(void) { for (;;); }", 'int main(void) { printf("done"); }'])
    monkeypatch.setattr(generation, "random_program", lambda *_: next(programs))
    made = generation._search(1, "low", 1, sandbox_works())
    assert (made.output, made.dropped) == ("done", 1)


def test_bench_runs_a_model_and_an_outside_agent_with_the_pinned_defaults(tmp_path, monkeypatch):
    codenet(tmp_path)
    agent = [sys.executable, "-c", f"import sys; print({PYTHON_ADDER!r} if '(stdin)' in sys.stdin.read() else '')"]
    (file := tmp_path / "c.toml").write_text(
        'tasks = [{kind = "codenet", path = "data", to = "python", input = "stdin"}]\n'
        'arms = [{name = "model", model = "scripted"},'
        f' {{name = "agent", translator = "external", command = {json.dumps(agent)}}}]\n'
    )
    with Endpoint(lambda request: PYTHON_ADDER) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        done = command("bench", file, "-o", tmp_path / "out", "--json", "--only", "*/5")
    jobs = [(job["arm"], job["seed"], job["reason"]) for job in json.loads(done.stdout)["jobs"]]
    assert (done.returncode, jobs) == (0, [("model", 5, "success"), ("agent", 5, "success")])
    sent = endpoint.requests[0].body
    assert [sent[key] for key in ("temperature", "top_p", "top_k", "max_tokens", "seed")] == [0.6, 0.95, 20, 1536, 5]
    assert command("report", tmp_path / "out", "-o", tmp_path / "report.md").returncode == 0
    report = (tmp_path / "report.md").read_text()
    assert "Programs by complexity" in report and "too few failures" in report


def test_an_endpoint_that_refuses_top_k_is_named_with_the_way_out(monkeypatch):
    def strict(request):
        return Response("Unexpected fields: top_k", 422) if "top_k" in request.body else "Fine."

    with Endpoint(strict) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        with pytest.raises(SkeletransError, match="top_k = 0"):
            ChatModel("scripted", Settings(top_k=20)).answer(Prompt("", "", "", ()))
        assert ChatModel("scripted", Settings(top_k=0)).answer(Prompt("", "", "", ())).text == "Fine."


def test_an_arm_without_an_author_is_refused(tmp_path):
    (file := tmp_path / "c.toml").write_text('tasks = [{kind = "csmith"}]\narms = [{name = "r", translator = "rules"}]')
    done = command("bench", file, "-o", tmp_path / "out")
    assert done.returncode == 2 and "no rules for C or Rust" in done.stderr
