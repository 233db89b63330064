"""The commands, as Python functions. Whatever only a model needs is imported late, so the rules start quickly."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from skeletrans.agent.checkpoint import locked
from skeletrans.agent.generation import Recipe
from skeletrans.agent.pair import choose_pair
from skeletrans.agent.port import open_port
from skeletrans.agent.settings import Settings
from skeletrans.agent.start import Start, read_source
from skeletrans.core.errors import SkeletransError
from skeletrans.core.output import check_output
from skeletrans.core.source import open_source
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Author, Prompt, Reply
from skeletrans.core.verdicts import Result, Usage
from skeletrans.core.workspace import TargetName, Workspace
from skeletrans.eval.api import evaluate, evaluate_translation
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targets import TARGETS
from skeletrans.sync.edits import Side
from skeletrans.sync.linking import open_upstream
from skeletrans.sync.plan import UpdatePlan
from skeletrans.sync.run import Assistant, Run, open_run, widened

if TYPE_CHECKING:
    from skeletrans.agent.desk import Desk, Feedback, OpenTasks

__all__ = [
    "Author",
    "Prompt",
    "Reply",
    "Settings",
    "Survey",
    "UpdatePlan",
    "desk",
    "evaluate",
    "evaluate_translation",
    "plan_update",
    "skeleton",
    "submit",
    "survey",
    "tasks",
    "trace",
    "translate",
    "update",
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
    tests: Path | None = None,
    replay: Path | None = None,
    only: Sequence[str] = (),
    revision: str | None = None,
    mappings: Sequence[Path] = (),
    sandbox: bool = True,
) -> Result:
    """Translates a project, from a folder or a git URL, and scores it: Java into C#, or Python into Java.

    `model` is a name at an OpenAI-compatible endpoint, or your own `Author`. `only` holds patterns of packages or
    files. Running it again resumes, follows the source and keeps every edit. `tests` is a Maven project whose JUnit
    suite becomes the target's; its main code is not used.
    """
    out, rules_first = Path(out), _rules_first(translator)
    skeleton = _supplied(skeleton, tests, only)
    assistant = None if replay else _assistant(translator, model, settings)
    if replay:
        from skeletrans.agent import finishing

        finishing.check_prompts(settings)
        events = finishing.read_recording(replay)
        rules_first = finishing.began_with_rules(events)
        assistant = partial(finishing.replay, events=events, settings=settings)
    with open_upstream(str(source), revision, to, mappings) as upstream, open_run(out, sandbox, upstream.pair) as run:
        recipe = Recipe(mappings, rules_first, assisted=bool(assistant) or not rules_first, only_tests=bool(tests))
        recipe = widened(run, recipe, [only] if isinstance(only, str) else only)
        if run.can_follow and not skeleton:
            run.commit(run.prepare(upstream, recipe, None, updating=False))
        else:
            run.start(upstream, recipe, skeleton)
        return _finished(run, translator, assistant, settings, only_changes=False)


def update(
    out: str | Path,
    *,
    source: str | Path | None = None,
    revision: str | None = None,
    translator: TranslatorName | None = None,
    model: str | Author | None = None,
    settings: Settings = _DEFAULTS,
    mappings: Sequence[Path] | None = None,
    resolve: Side | None = None,
    sandbox: bool = True,
) -> Result:
    """Brings a translation up to date with its source, and keeps every edit. What is None stays as it was.

    `resolve` settles all conflicts for one side.
    """
    assistant = _assistant(translator or "auto", model, settings)
    rules_first = _rules_first(translator) if translator else None
    with open_run(Path(out), sandbox) as run:
        run.commit(run.update(source, revision, mappings, rules_first, resolve, assisted=bool(assistant)))
        return _finished(run, translator or "auto", assistant, settings, only_changes=True)


def plan_update(
    out: str | Path,
    *,
    source: str | Path | None = None,
    revision: str | None = None,
    translator: TranslatorName | None = None,
    mappings: Sequence[Path] | None = None,
    resolve: Side | None = None,
    sandbox: bool = True,
) -> UpdatePlan:
    """What `update` would do, and why. Nothing is written, and nothing is sent."""
    rules_first = _rules_first(translator) if translator else None
    with open_run(Path(out), sandbox) as run:
        return run.update(source, revision, mappings, rules_first, resolve, traced=False).plan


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
    with open_upstream(str(source), None, to, mappings) as upstream:
        if to is None:
            check_output(out, upstream.root, reusable=False)
            upstream.pair.write_skeleton(upstream.root, out)
            return
        with open_run(out, sandbox, upstream.pair) as run:
            run.start(upstream, Recipe(mappings, only=[], traced=False))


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
    tests: Path | None = None,
    only: Sequence[str] = (),
    revision: str | None = None,
    mappings: Sequence[Path] = (),
    sandbox: bool = True,
) -> Survey:
    """Reads the project and, if a model would be used, estimates its tokens. Nothing is kept, and nothing is sent."""
    rules_first, estimate, skeleton = _rules_first(translator), None, _supplied(skeleton, tests, only)
    with (
        open_source(str(source), revision) as root,
        read_source(choose_pair(root, to, mappings), root, None, sandbox, skeleton) as opened,
    ):
        if translator == "model" or (translator == "auto" and settings.model):
            from skeletrans.agent import finishing

            out = opened.scratch / "estimate"
            with TARGETS[opened.pair.target].compiler() as compiler:
                recipe = Recipe(
                    mappings, rules_first, list(only) or None, traced=False, named=only, only_tests=bool(tests)
                )
                Start(out, compiler, recipe, skeleton, sandbox).write(opened)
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
        language = TARGETS[Workspace(Path(out)).target()]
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


def _supplied(skeleton: Path | None, tests: Path | None, only: Sequence[str]) -> Path | None:
    given = [flag for flag, value in (("--only", only), ("--skeleton", skeleton), ("--tests", tests)) if value]
    if len(given) > 1:
        raise SkeletransError(f"{given[0]} cannot be used with {given[1]}.")
    return skeleton or tests


def _rules_first(translator: TranslatorName) -> bool:
    if translator not in get_args(TranslatorName):
        raise SkeletransError(f"The translator must be one of {', '.join(get_args(TranslatorName))}.")
    return translator in ("auto", "rules")


def _assistant(translator: TranslatorName, model: str | Author | None, settings: Settings) -> Assistant | None:
    author = model or settings.model
    if translator == "model" and not author:
        raise SkeletransError("--translator model needs --model NAME.")
    if translator in ("rules", "external") or not author:
        return None
    from skeletrans.agent import finishing

    finishing.check_prompts(settings)
    if isinstance(author, str):
        from skeletrans.agent.chat import ChatModel

        author = ChatModel(author, settings)
    return partial(finishing.finish, author=author, settings=settings)


def _finished(
    run: Run, translator: TranslatorName, assistant: Assistant | None, settings: Settings, only_changes: bool
) -> Result:
    if settings.packages and translator != "rules":
        from skeletrans.agent.packages import reference_packages

        reference_packages(run.out, settings.packages)
    return run.finish(assistant, only_changes)
