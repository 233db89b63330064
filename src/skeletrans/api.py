"""The commands, as Python functions. Whatever only a model needs is imported late, so the rules start quickly."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from skeletrans.agent.checkpoint import load_progress, locked
from skeletrans.agent.pair import TargetName, choose_pair
from skeletrans.agent.port import open_port
from skeletrans.agent.settings import Settings
from skeletrans.agent.start import Start, read_source, state_of, would_lose_work, write_translation
from skeletrans.core.errors import SkeletransError
from skeletrans.core.output import check_output
from skeletrans.core.source import open_source
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Author, Prompt, Reply
from skeletrans.core.verdicts import Result, Usage
from skeletrans.core.workspace import Workspace
from skeletrans.eval.api import evaluate, evaluate_translation
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targets import TARGETS

if TYPE_CHECKING:
    from skeletrans.agent.desk import Desk, Feedback, OpenTasks

__all__ = [
    "Author",
    "Prompt",
    "Reply",
    "Settings",
    "Survey",
    "desk",
    "evaluate",
    "evaluate_translation",
    "skeleton",
    "submit",
    "survey",
    "tasks",
    "trace",
    "translate",
]

TranslatorName = Literal["auto", "rules", "model", "external"]
_DEFAULTS = Settings()


@dataclass(frozen=True)
class Survey:
    """What a translation would meet."""

    files: int
    functions: int
    declined: int
    unmapped: list[tuple[str, int]]  # Library members and the number of their uses, most used first.
    estimate: Usage | None = None  # Of a model's first try at everything that it would be given.


def translate(
    source: str | Path,
    out: str | Path,
    *,
    to: TargetName | None = None,
    translator: TranslatorName = "auto",
    model: str | Author | None = None,
    settings: Settings = _DEFAULTS,
    skeleton: Path | None = None,
    replay: Path | None = None,
    mappings: Sequence[Path] = (),
    sandbox: bool = True,
) -> Result:
    """Translates a project, from a folder or a git URL, and scores it: Java into C#, or Python into Java.

    `model` is a name at an OpenAI-compatible endpoint, or your own `Author`. Running it again resumes.
    """
    out, rules_first = Path(out), _rules_first(translator)
    author = None if replay else _author(translator, model or settings.model, settings)
    if author or replay:
        from skeletrans.agent import finishing

        finishing.check_prompts(settings)
    if events := finishing.read_recording(replay) if replay else []:
        rules_first = finishing.began_with_rules(events)
    assisted = bool(author or events or not rules_first)
    with ExitStack() as stack:
        root = stack.enter_context(open_source(str(source)))
        pair = choose_pair(root, to, mappings)
        compiler = stack.enter_context(TARGETS[pair.target].compiler())
        stack.enter_context(locked(out))
        job = Start(out, compiler, rules_first, assisted, skeleton, mappings, sandbox)
        with read_source(pair, root, out, sandbox, skeleton) as opened:
            changed = job.write(opened)
        if settings.packages and translator != "rules":
            from skeletrans.agent.packages import reference_packages

            reference_packages(out, settings.packages)
        answered: set[str] = set()
        if author or events:
            with open_port(out, compiler, sandbox) as port:
                result = (
                    finishing.finish(port, author, settings) if author else finishing.replay(port, events, settings)
                )
                answered = port.changed
        else:
            result = evaluate(out, sandbox=sandbox, compiler=compiler)
    for function in result.functions:
        function.changed = function.file in changed or function.id in answered
    result.notes += job.notes
    return result


def skeleton(
    source: str | Path,
    out: str | Path,
    *,
    to: TargetName | None = None,
    mappings: Sequence[Path] = (),
    sandbox: bool = True,
) -> None:
    """Writes the project's own skeleton, or with `to` the target's."""
    out = Path(out)
    with open_source(str(source)) as root:
        pair = choose_pair(root, to, mappings)
        if to is None:
            check_output(out, root, reusable=False)
            pair.write_skeleton(root, out)
            return
        with TARGETS[pair.target].compiler() as compiler, locked(out), read_source(pair, root, out, sandbox) as opened:
            assert opened.program
            if load_progress(out).answered:
                raise would_lose_work(out)
            translated = opened.program.translate(mappings, opened.program.trace)
            draft = translated.draft(compiler)
            write_translation(out, draft.files(), state_of(pair, draft, draft.code, None), translated.dossier())


def trace(source: str | Path, sandbox: bool = True, timeout: float | None = None) -> Trace:
    """Runs the source's tests, and records the functions that each reaches. `timeout` is in seconds, for each."""
    with open_source(str(source)) as root, read_source(choose_pair(root), root, None, sandbox) as opened:
        assert opened.program
        return opened.program.trace(timeout=timeout)


def survey(
    source: str | Path,
    *,
    to: TargetName | None = None,
    translator: TranslatorName = "auto",
    settings: Settings = _DEFAULTS,
    skeleton: Path | None = None,
    mappings: Sequence[Path] = (),
    sandbox: bool = True,
) -> Survey:
    """Reads the project and, if a model would be used, estimates its tokens. Nothing is kept, and nothing is sent."""
    rules_first, estimate = _rules_first(translator), None
    with (
        open_source(str(source)) as root,
        read_source(choose_pair(root, to, mappings), root, None, sandbox, skeleton) as opened,
    ):
        if translator == "model" or (translator == "auto" and settings.model):
            from skeletrans.agent import finishing

            out = opened.scratch / "estimate"
            with TARGETS[opened.pair.target].compiler() as compiler:
                Start(out, compiler, rules_first, False, skeleton, mappings, sandbox, traced=False).write(opened)
                with open_port(out, compiler, sandbox) as port:
                    estimate = finishing.estimate(port, settings)
        if not (program := opened.program):
            dossier = opened.pair.untyped_dossier(root)
            return Survey(len(dossier.files), len(dossier.units), len(dossier.units), [], estimate)
        translated = program.translate(mappings, program.trace)
        dossier = translated.dossier()
        return Survey(
            len(dossier.files), len(dossier.units), len(translated.declined()), translated.unmapped(), estimate
        )


@contextmanager
def desk(
    out: str | Path, *, settings: Settings = _DEFAULTS, sandbox: bool = True, compiler: Compiler | None = None
) -> Iterator[Desk]:
    """A translation's tasks, for an outside translator. Other runs on `out` wait until the block ends."""
    from skeletrans.agent.desk import Desk

    with ExitStack() as stack:
        stack.enter_context(locked(Path(out)))
        language = TARGETS[Workspace(Path(out)).load().target]
        compiler = compiler or stack.enter_context(language.compiler())
        port = stack.enter_context(open_port(Path(out), compiler, sandbox))
        yield Desk(port, settings)


def tasks(
    out: str | Path,
    only: str | None = None,
    *,
    prompts: bool = True,
    settings: Settings = _DEFAULTS,
    sandbox: bool = True,
) -> OpenTasks:
    """What is left to do in a translation, or the one task `only`."""
    with desk(out, settings=settings, sandbox=sandbox) as opened:
        return opened.tasks(only, prompts)


def submit(
    out: str | Path, task: str, answer: str, *, settings: Settings = _DEFAULTS, sandbox: bool = True
) -> Feedback:
    """Keeps as much of an answer as compiles and loses no pass."""
    with desk(out, settings=settings, sandbox=sandbox) as opened:
        return opened.submit(task, answer)


def _rules_first(translator: TranslatorName) -> bool:
    if translator not in get_args(TranslatorName):
        raise SkeletransError(f"The translator must be one of {', '.join(get_args(TranslatorName))}.")
    return translator in ("auto", "rules")


def _author(translator: TranslatorName, model: str | Author | None, settings: Settings) -> Author | None:
    if translator == "model" and not model:
        raise SkeletransError("--translator model needs --model NAME.")
    if translator in ("rules", "external") or not model:
        return None
    if not isinstance(model, str):
        return model
    from skeletrans.agent.chat import ChatModel

    return ChatModel(model, settings)
