"""Takes on a skeleton that someone else wrote, matching its functions to the source's across naming conventions."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from skeletrans.agent.acceptance import accept
from skeletrans.agent.amendments import has_own_stub
from skeletrans.agent.answer import Answer
from skeletrans.agent.dialects.find import DIALECTS
from skeletrans.agent.gate import Gate
from skeletrans.agent.port import Port
from skeletrans.agent.reply import Block
from skeletrans.agent.snapshot import Change
from skeletrans.agent.tasks import Task
from skeletrans.core.dossier import Dossier
from skeletrans.core.draft import Draft
from skeletrans.core.source import build_output
from skeletrans.core.trace import Trace
from skeletrans.core.units import NOT_TRANSLATED_YET, PortedUnit
from skeletrans.core.workspace import State, Workspace
from skeletrans.eval.api import read_skeleton
from skeletrans.eval.matching import FunctionIndex, split_types
from skeletrans.eval.subjects import target_of
from skeletrans.languages.csharp.solution import LOCAL_OVERRIDE
from skeletrans.languages.scoring import Part
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targeting.outline import Function, Outline
from skeletrans.languages.targets import language_of

_DEFAULT = rb"""(?:null!?|default!?(?:\(.*\))?|false|0(?:\.0)?\w?|""|string\.Empty|Task\..*|new[^(\[{]*(?:\(\)|\[0]))"""
_TRIVIAL = re.compile(rb"\s*(?::[^{]*)?(?:\{\s*(?:return\s*%s?\s*;)?\s*\}|=>\s*%s\s*;)\s*" % (_DEFAULT, _DEFAULT))
_UNSUPPORTED = re.compile(rb"\s*\{\s*throw\s+new\s+UnsupportedOperationException\b")


def skeleton_files(skeleton: Path) -> dict[str, bytes]:
    """Without build output, version control, and links, which could carry anything into the output."""
    return {path.relative_to(skeleton).as_posix(): path.read_bytes() for path in _walk(skeleton)}


def _walk(skeleton: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(skeleton):
        folders[:] = sorted(set(folders) - {".git", ".vs", ".skeletrans", *build_output(names)})
        paths = (Path(folder, name) for name in sorted(names) if name != LOCAL_OVERRIDE)
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def own_draft(skeleton: Path, generated: Draft) -> Draft | None:
    """A skeleton that we wrote for this source, perhaps edited since, so long as it still has every function."""
    workspace = Workspace(skeleton)
    units = {unit.id: unit for unit in workspace.load().units} if workspace.state_file.is_file() else {}
    if not units or units.keys() != generated.units.keys():
        return None
    dialect = DIALECTS[target_of(skeleton)]
    code, language = dialect.sources(skeleton), dialect.language
    for unit in units.values():
        file = language.parsed(code.get(unit.file, ""))
        functions = [function for function in file.functions if function.key in unit.fragments]
        if len(functions) < len(set(unit.fragments)) or unit.file != generated.units[unit.id].file:
            return None
        if unit.status == "untranslated" and functions and not any(language.is_stub(file, each) for each in functions):
            unit.status, unit.reason = "edited", ""
    assets = {path: data for path, data in skeleton_files(skeleton).items() if path not in code}
    return Draft(code, assets, units, generated.test_methods, generated.excerpts, generated.needs)


def adopt(skeleton: Path, dossier: Dossier, compiler: Compiler, sandbox: bool) -> tuple[dict[str, bytes], State]:
    """The skeleton's tests are the ones that count. `dossier` is made to describe the skeleton's files."""
    parts, plan = read_skeleton(skeleton, sandbox=sandbox, compiler=compiler)
    dialect = DIALECTS[target_of(skeleton)]
    frozen, language = dialect.sources(skeleton), dialect.language
    sources = _matched(parts, dossier) if dialect.source == "Java" else _matched_by_name(parts, dossier)
    units, files = [], skeleton_files(skeleton)
    dossier.counterparts, dossier.needs = {}, {}
    for path in dict.fromkeys(part.file for part in parts.values()):
        file = language.parsed(frozen[path])
        own = [
            _unit(path, file, function, sources.get(function.key))
            for function in file.functions
            if function.key in parts
        ]
        if reasons := {key: unit.reason for unit in own if unit.reason for key in unit.fragments if has_own_stub(key)}:
            excerpts = {unit.fragments[0]: dossier.excerpt(unit.id) for unit in own}
            files[path] = language.stub(frozen[path], reasons, excerpts).encode()
        if source := _counterpart(path, own, dossier):
            dossier.counterparts[path] = source
        units += own
    return files, State(language.name, units, Trace(plan.tests, []), plan.targets, frozen, {})


def _unit(path: str, file: Outline, function: Function, source: str | None) -> PortedUnit:
    """A body that only returns a default is a stub. So is any single statement where the source has a function."""
    body = file.lexicon.without_comments(file.slice(function.body))
    is_short = source is not None and body.count(b";") <= 1
    is_empty = has_own_stub(function.key) and (is_short or _TRIVIAL.fullmatch(body) or _UNSUPPORTED.match(body))
    if is_empty or language_of(path).is_stub(file, function):
        return PortedUnit(source or function.key, path, [function.key], reason=NOT_TRANSLATED_YET)
    return PortedUnit(source or function.key, path, [function.key], status="external")


def _matched(parts: Mapping[str, Part], dossier: Dossier) -> dict[str, str]:
    """The source unit of each function that has one."""
    index = FunctionIndex(parts.values())
    matched: dict[str, str] = {}
    for unit in dossier.units:
        owner, _, member = unit.partition("#")
        name, bracket, listed = member.removesuffix(")").partition("(")
        taken = split_types(listed) if bracket else None
        outer, dot, simple = owner.rpartition(".")
        guesses = [(owner, taken), (f"{outer}{dot}I{simple}", taken), (f"{owner}Extensions", taken)]
        guesses += [(f"{owner}Extensions", [simple, *taken])] if taken is not None else []  # An enum's methods.
        if name.startswith("<static"):
            name, guesses = "<static>", [(owner, [])]
        if key := next(filter(None, (index.find(holder, name, types) for holder, types in guesses)), None):
            matched.setdefault(key, unit)
    return matched


def _matched_by_name(parts: Mapping[str, Part], dossier: Dossier) -> dict[str, str]:
    """A Python function may have several overloads. All but the first are units of their own, with its source."""

    def folded(name: str) -> str:
        return name.replace("__init__", "<init>").replace("_", "").casefold()

    by_name = defaultdict[str, dict[str, str]](dict)
    for unit in dossier.units:
        owner, _, name = unit.partition("#")
        by_name[folded(name)][folded(owner.rpartition(".")[2])] = unit
    matched: dict[str, str] = {}
    for key, part in parts.items():
        alike = by_name[folded(part.name)] or by_name[folded(part.name).removeprefix("get")]
        only = next(iter(alike.values())) if len(alike) == 1 and part.name != "<init>" else None
        if source := alike.get(folded(part.owner.rpartition(".")[2]), only):
            matched[key] = key if source in matched.values() else source
            dossier.units[matched[key]] = dossier.units[source]
    return matched


def _counterpart(path: str, units: list[PortedUnit], dossier: Dossier) -> str | None:
    by_units = (dossier.units[unit.id].file for unit in units if unit.id in dossier.units)
    stem = Path(path).stem.casefold()
    by_name = (file for file in dossier.files if Path(file).stem.casefold() in (stem, stem.removeprefix("i")))
    return next(by_units, None) or next(by_name, None)


def offer_rules(port: Port, printed: Mapping[str, Sequence[str]]) -> None:
    """`printed` is the rules' code by source file. Only the bodies that fit these declarations unaided are kept."""
    snapshot = port.snapshot
    gate = Gate(snapshot, port.checker, port.dossier, "rules")
    changes: list[Change] = []
    for path, source in port.dossier.counterparts.items():
        units = [unit for unit in snapshot.units.values() if unit.file == path and unit.status == "untranslated"]
        task = Task(f"rules-{path}", "translate", path, tuple(unit.id for unit in units))
        if not units or source not in printed:
            continue
        answer, keys = Answer(), set(task.keys(snapshot))
        answer.add(map(Block, printed[source]), snapshot, task.homes(snapshot), False)
        answer.pieces = {key: piece for key, piece in answer.pieces.items() if not keys.isdisjoint(piece.functions)}
        changes += filter(None, [gate.review(task, answer, beyond_task=False).change])
    port.commit(accept(port, changes).trial)
