"""What the scoring benchmarks share: their arguments, and scratch copies of the projects."""

import argparse
import hashlib
import shutil
from collections.abc import Collection
from pathlib import Path

import msgspec

from skeletrans.core.trace import Trace, TracedTest
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import State, TargetTest, Workspace
from skeletrans.eval.api import evaluate_translation
from skeletrans.languages.csharp.scoring.project import read_solution
from skeletrans.languages.java.scoring.project import read_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("outs", metavar="OUT", type=Path, nargs="*", help="a translation that skeletrans wrote")
    parser.add_argument("--supplied", nargs=2, metavar=("SKELETON", "TRANSLATED"), type=Path, action="append")
    parser.add_argument("--seed", type=int, default=1)


def copies(args: argparse.Namespace, scratch: Path) -> list[Path]:
    """Each project as a workspace, so that both engines get complete traces."""
    folders = [_copy(out, scratch / str(index)) for index, out in enumerate(args.outs)]
    for skeleton, translated in args.supplied or []:
        folders.append(_copy(translated, scratch / str(len(folders))))
        Workspace(folders[-1]).save(_state(skeleton, translated))
    return folders


def keep_tests(out: Path, state: State, ids: Collection[str]) -> None:
    wanted = {name for test in state.trace.tests if test.id in ids for name in [test.id, *test.after]}
    trace = msgspec.structs.replace(state.trace, tests=[test for test in state.trace.tests if test.id in wanted])
    Workspace(out).save(msgspec.structs.replace(state, trace=trace))


def complete_traces(state: State, needed: dict[str, list[str]]) -> None:
    for test in state.trace.tests:
        test.units = sorted({*test.units, *needed[test.id]})


def _copy(folder: Path, parent: Path) -> Path:
    return shutil.copytree(
        folder, parent / folder.resolve().name, ignore=shutil.ignore_patterns("bin", "obj", "target")
    )


def _state(skeleton: Path, translated: Path) -> State:
    result = evaluate_translation(skeleton, translated, cache=False)
    tests, targets = [], {}
    for test in result.tests:
        owner, _, name = test.id.partition("#")
        method, _, number = name.removesuffix("]").partition("[")
        targets[test.id] = TargetTest(owner, method, int(number) if number else None)
        if test.status != "skipped":
            tests.append(TracedTest(test.id, owner, method, targets[test.id].case, units=test.functions))
    units = [PortedUnit(each.id, each.file, [each.id], status=each.status) for each in result.functions]
    written = {unit.file: hashlib.sha256((translated / unit.file).read_bytes()).hexdigest() for unit in units}
    frozen = (read_project if result.target == "java" else read_solution)(skeleton).sources(skeleton)
    return State(result.target, units, Trace(tests, [unit.id for unit in units]), targets, frozen, written)
