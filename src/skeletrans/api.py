"""The commands, as Python functions."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import msgspec

from skeletrans.core.draft import Draft
from skeletrans.core.output import check_output, write_output
from skeletrans.core.progress import progress
from skeletrans.core.trace import Trace
from skeletrans.core.verdicts import Result
from skeletrans.core.workspace import State
from skeletrans.eval.api import evaluate, evaluate_translation
from skeletrans.instrument.java import trace_source as trace
from skeletrans.instrument.java import trace_tests
from skeletrans.languages.csharp.compiler import Compiler
from skeletrans.languages.csharp.solution import write_local_override
from skeletrans.languages.java.frontend import Analysis, analyze
from skeletrans.languages.java.reader import open_source, read_project
from skeletrans.rules.java_csharp.engine import translate_program, unmapped_apis
from skeletrans.rules.java_csharp.library import Library
from skeletrans.rules.java_csharp.translator import RulesTranslator
from skeletrans.skeleton.csharp import build_skeleton
from skeletrans.skeleton.java import write_java_skeleton

__all__ = ["Survey", "evaluate", "evaluate_translation", "skeleton", "survey", "trace", "translate"]


@dataclass(frozen=True)
class Survey:
    """What a translation would meet."""

    files: int
    functions: int
    declined: int
    unmapped: list[tuple[str, int]]  # Library members and the number of their uses, most used first.


def translate(source: str | Path, out: str | Path, *, mappings: Sequence[Path] = (), sandbox: bool = True) -> Result:
    """Translates a Java project, from a folder or a git URL, into a C# solution, and scores it."""
    out, library = Path(out), Library(mappings)
    with Compiler() as compiler:
        with _analyzed(source, out, sandbox) as (analysis, scratch), ThreadPoolExecutor(1) as background:
            progress.info("Running the source's tests")
            tracing = background.submit(trace_tests, analysis, scratch, sandbox)
            translation = translate_program(analysis, library)
            progress.info("Building the skeleton")
            draft = build_skeleton(analysis, translation, compiler)
            frozen = dict(draft.code)
            from skeletrans.agent.graph import fill  # LangGraph takes most of a second to load.

            fill(draft, RulesTranslator(translation), compiler)
            changed = _write(out, draft, frozen, tracing.result())
        result = evaluate(out, sandbox=sandbox, compiler=compiler)
    for function in result.functions:
        function.changed = function.file in changed
    return result


def skeleton(
    source: str | Path,
    out: str | Path,
    *,
    to: Literal["csharp"] | None = None,
    mappings: Sequence[Path] = (),
    sandbox: bool = True,
) -> None:
    """Writes the project's own skeleton, or with `to` the target's."""
    out = Path(out)
    if to is None:
        with open_source(str(source)) as root:
            check_output(out, root, reusable=False)
            write_java_skeleton(root, out)
        return
    library = Library(mappings)
    with Compiler() as compiler, _analyzed(source, out, sandbox) as (analysis, _):
        draft = build_skeleton(analysis, translate_program(analysis, library), compiler)
        _write(out, draft, draft.code, None)


def survey(source: str | Path, *, mappings: Sequence[Path] = (), sandbox: bool = True) -> Survey:
    """Reads the project, and writes and runs nothing."""
    library = Library(mappings)
    with _analyzed(source, None, sandbox) as (analysis, _):
        translation = translate_program(analysis, library)
    members = [member for file in translation.files.values() for member in file.all_members()]
    declined = {unit for member in members if member.declined for unit in member.units}
    return Survey(len(analysis.files), len(analysis.units), len(declined), unmapped_apis(translation))


@contextmanager
def _analyzed(source: str | Path, out: Path | None, sandbox: bool) -> Iterator[tuple[Analysis, Path]]:
    with open_source(str(source)) as root, TemporaryDirectory(prefix="skeletrans-") as folder:
        if out:
            check_output(out, root)
        progress.info("Reading %s", root.name)
        project = read_project(root)
        if out:
            check_output(out, project.root)
        scratch = Path(folder).resolve()
        yield analyze(project, scratch, sandbox), scratch


def _write(out: Path, draft: Draft, frozen: dict[str, str], traced: Trace | None) -> set[str]:
    if traced:
        targets = ((test, draft.test_methods.get((test.owner, test.method))) for test in traced.tests)
        tests = {test.id: msgspec.structs.replace(target, case=test.case) for test, target in targets if target}
    else:
        tests = {f"{owner}#{method}": target for (owner, method), target in draft.test_methods.items()}
    state = State("csharp", list(draft.units.values()), traced or Trace([], []), tests, frozen, {})
    changed = write_output(out, draft.files(), state)
    write_local_override(out)
    return changed
