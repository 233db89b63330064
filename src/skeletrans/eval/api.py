"""Scores a translation, test by test."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.core.units import Diagnostic
from skeletrans.core.verdicts import EngineName, Result
from skeletrans.core.workspace import State, Workspace
from skeletrans.eval import metrics, own, supplied
from skeletrans.eval.isolation import Judge
from skeletrans.eval.plan import Known, Plan, untranslated_keys
from skeletrans.eval.settings import DEFAULT_MEGABYTES, Settings
from skeletrans.eval.subjects import FRAMEWORKS, open_subject, target_of
from skeletrans.languages.scoring import Part, Sources, Subject
from skeletrans.languages.targeting.compiler import Compiler

_KEPT_ERRORS = 20


def evaluate(
    out: Path,
    *,
    engine: EngineName = "fast",
    whole: bool = False,
    cache: bool = True,
    sandbox: bool = True,
    compiler: Compiler | None = None,
    timeout: float | None = None,
    megabytes: int = DEFAULT_MEGABYTES,
    known: Known | None = None,
) -> Result:
    """Scores a translation that skeletrans wrote. `compiler` is one that is already warm."""
    out = out.resolve()
    settings = Settings(engine, whole, cache, sandbox, timeout, megabytes)
    state = Workspace(out).load()
    with open_subject(state.target, own.sources(out, state), settings, compiler) as subject:
        plan = own.plan(out, state, subject.parts)
        plan.known = known or Known()
        errors = subject.build(untranslated_keys(plan.units))
        return _score(out.name, state.target, subject, plan, errors, settings)


def evaluate_translation(
    skeleton: Path,
    translated: Path,
    trace: Path | None = None,
    *,
    engine: EngineName = "fast",
    whole: bool = False,
    cache: bool = True,
    sandbox: bool = True,
    compiler: Compiler | None = None,
    timeout: float | None = None,
    megabytes: int = DEFAULT_MEGABYTES,
) -> Result:
    """Scores anyone's translation with the skeleton's tests. Nothing is written into either folder."""
    for folder in (skeleton, translated):
        if not folder.is_dir():
            raise SkeletransError(f"{folder} is not a folder.")
    settings = Settings(engine, whole, cache, sandbox, timeout, megabytes)
    traced = supplied.read_trace(trace) if trace else None
    workspace = Workspace(skeleton)
    state = workspace.load() if workspace.state_file.is_file() else None
    sources = Sources(skeleton.resolve(), translated.resolve(), test_stubs=own.stubs_in_tests(state) if state else {})
    target = state.target if state else target_of(skeleton)
    with open_subject(target, sources, settings, compiler) as subject:
        errors = subject.build(untranslated_keys(supplied.units(subject.parts, state)))
        plan = _supplied_plan(target, skeleton, subject, settings, traced, state)
        return _score(translated.resolve().name, target, subject, plan, errors, settings)


def vacuous_tests(out: Path, tests: Iterable[str], *, sandbox: bool, compiler: Compiler) -> list[str]:
    """Those of some tests that pass on the skeleton, whether or not they pass on the translation."""
    settings, state = Settings(sandbox=sandbox), Workspace(out).load()
    seconds = {test.id: test.seconds or 0 for test in state.trace.tests}
    with open_subject(state.target, own.sources(out, state), settings, compiler) as subject:
        return [
            test
            for test in tests
            if test in state.tests and subject.passes_hollow([state.tests[test]], settings.hollow_limits(seconds[test]))
        ]


def read_skeleton(skeleton: Path, *, sandbox: bool, compiler: Compiler) -> tuple[Mapping[str, Part], Plan]:
    """The functions and the tests of anyone's skeleton."""
    settings, target = Settings(sandbox=sandbox), target_of(skeleton)
    with open_subject(target, Sources(skeleton.resolve(), skeleton.resolve()), settings, compiler) as subject:
        subject.build(set())
        return subject.parts, _supplied_plan(target, skeleton, subject, settings, None, None)


def _supplied_plan(
    target: str,
    skeleton: Path,
    subject: Subject,
    settings: Settings,
    trace: supplied.AnyTrace | None,
    state: State | None,
) -> Plan:
    plan = supplied.plan(subject.parts, subject.find_tests(settings.limits()), trace, state)
    if not plan.tests:
        raise SkeletransError(f"{skeleton} has no {FRAMEWORKS[target]} tests.")
    return plan


def _score(
    name: str,
    target: str,
    subject: Subject,
    plan: Plan,
    errors: Mapping[str, list[Diagnostic]],
    settings: Settings,
) -> Result:
    progress.info("Scoring %d tests with the %s engine", len(plan.tests), settings.engine)
    is_sound = plan.known.builds and not errors and not settings.whole
    whole_errors = [] if is_sound else subject.whole_errors(settings.engine if settings.whole else "fast")
    fatal = whole_errors[0] if settings.whole and whole_errors else None
    result = metrics.result(name, plan, Judge(subject, plan, settings, errors, fatal).verdicts(), errors)
    result.target, result.whole_errors = target, whole_errors[:_KEPT_ERRORS]
    result.notes = [*subject.notes, *plan.notes]
    return result
