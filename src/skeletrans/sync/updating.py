"""Works out an update in memory, and then writes it in one step."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from skeletrans.agent.checkpoint import PROGRESS_FILE, Progress, load_progress
from skeletrans.agent.generation import Generated, Generator, Recipe
from skeletrans.agent.pair import Earlier
from skeletrans.agent.start import Source
from skeletrans.core.base import BASE_FILE, LINK_FILE, Base, Link, load_base, plain_texts
from skeletrans.core.dossier import DOSSIER_FILE, load_dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.journal import digest, write_together
from skeletrans.core.workspace import STATE_FILE, State, Workspace, to_json
from skeletrans.eval.own import BASELINE_FILE, function_digests
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targets import TARGETS
from skeletrans.merge.project import Policy
from skeletrans.sync.answers import Carried, Carrier, functions_of, renamed_functions
from skeletrans.sync.changes import Changes, compare
from skeletrans.sync.edits import EditKeeper, Side
from skeletrans.sync.folder import Folder
from skeletrans.sync.plan import FileChange, UpdatePlan
from skeletrans.sync.verifying import Verifier

_WARM_UP_FILES = 40


@dataclass
class Update:
    out: Path
    link: Link
    plan: UpdatePlan = field(default_factory=UpdatePlan)
    changed: set[str] = field(default_factory=set)  # The units that it writes.
    writes: dict[str, bytes | None] = field(default_factory=dict, repr=False)
    read: Mapping[str, bytes | None] = field(default_factory=dict, repr=False)

    def commit(self) -> None:
        write_together(self.out, {**self.writes, LINK_FILE: to_json(self.link)}, self.read)


class Updater:
    """The caller holds the lock."""

    def __init__(self, out: Path, link: Link | None, resolve: Side | None) -> None:
        self._out, self._link = out, link
        self._state = Workspace(out).load()
        self._language = TARGETS[self._state.target]
        self._base = load_base(out, self._state.skeleton)
        sourced = {unit.file for unit in self._state.units}
        self._editor = EditKeeper(self._language, link.conflicts if link else [], resolve, sourced)

    def warm_up(self, compiler: Compiler) -> None:
        """A compiler is slow the first time that it meets real code, so let that be while the source is read."""
        tests = {unit.file for unit in self._state.units if unit.in_tests}
        written = self._base.written if self._base else {}
        code = {path: written[path] for path in self._state.skeleton.keys() - tests if path in written}
        own = [unit.file for unit in self._state.units if unit.file in code]
        pool = ThreadPoolExecutor(1)
        pool.submit(compiler.check, code, sorted(set(own))[:_WARM_UP_FILES])
        pool.shutdown(wait=False)

    def settle(self) -> Update:
        """For a source that has not changed: only conflicts can have."""
        assert self._base and self._link
        written = plain_texts(self._base.written)
        folder = Folder(self._out, self._language.suffix, written)
        merged = self._editor.merged(written, folder.texts, written, Policy())
        link = msgspec.structs.replace(self._link, conflicts=merged.conflicts)
        writes = folder.writes(merged.files, self._base.written, {})
        plan = self._plan(Changes(), folder, writes, link, self._base)
        return Update(self._out, link, plan, self._rewritten(self._state, folder, writes), writes, folder.data)

    def follow(
        self, source: Source, link: Link, recipe: Recipe, compiler: Compiler, sandbox: bool, keep_rules: bool
    ) -> Update:
        """With `keep_rules`, turning the rules off leaves what they have written so far."""
        assert source.program
        state, dossier, verifier = self._state, load_dossier(self._out), Verifier(self._language, compiler)
        generator = Generator(source.pair, compiler, recipe)
        if not (base := self._base):
            from skeletrans.sync.legacy import rebuilt_base

            base, dossier = rebuilt_base(self._out, state, dossier, source.program, generator, sandbox)
        fresh = Generator(source.pair, compiler, recipe, Earlier(dossier, state.trace), base).run(source.program)
        changes = compare(dossier, fresh.dossier)
        folder = Folder(self._out, self._language.suffix, {*base.written, *fresh.files})
        is_related = changes.successors or not dossier.files.keys().isdisjoint(fresh.dossier.files)
        if not is_related and (keep_rules or base.answers or folder.texts != plain_texts(base.written)):
            raise SkeletransError(f"{source.root} has nothing in common with the source of {self._out}.")
        kept = _with_rules_as_answers(base, state) if keep_rules and dossier.rules_first > recipe.rules_first else base
        carried = Carrier(state, kept, fresh, changes, verifier).carry()
        changes.listed += carried.withdrawn
        policy = Policy(
            renamed_functions(state, carried.state, changes),
            stale=functions_of(changes.of_kind("added", "changed"), state, carried.state, changes),
        )
        before, after = plain_texts(base.written), plain_texts(carried.base.written)
        merged = self._editor.merged(before, folder.texts, after, policy, verifier)
        writes = folder.writes(merged.files, base.written, fresh.files)
        due = changes.of_kind("added", "changed", "dependent")
        waiting = {changes.successors.get(unit) for unit in self._link.waiting} if self._link else set()
        link.waiting = sorted(unit for unit in fresh.dossier.units if unit in due or unit in waiting)
        link.conflicts = merged.conflicts
        bodiless = {unit.id for unit in carried.state.units if not unit.fragments}
        changed = self._rewritten(carried.state, folder, writes) | (due & bodiless)
        plan = self._plan(changes, folder, writes, link, base)
        is_new_work = bool(due) or dossier.deferred != fresh.dossier.deferred
        records = self._records(carried, fresh, is_new_work or dossier.rules_first != recipe.rules_first)
        return Update(self._out, link, plan, changed, writes | records, folder.data)

    def _rewritten(self, state: State, folder: Folder, writes: Mapping[str, bytes | None]) -> set[str]:
        code = {path: data for path, data in writes.items() if path.endswith(self._language.suffix)}
        paths = code.keys() & state.skeleton.keys()
        before = function_digests(state, paths, {path: folder.texts[path] for path in code if path in folder.texts})
        texts = {path: data.decode("utf-8-sig", "replace") for path, data in code.items() if data}
        keys = {key for key, _ in function_digests(state, paths, texts).items() - before.items()}
        return {unit.id for unit in state.units if not keys.isdisjoint(unit.fragments)}

    def _plan(
        self, changes: Changes, folder: Folder, writes: Mapping[str, bytes | None], link: Link, base: Base
    ) -> UpdatePlan:
        files, written = [], plain_texts(base.written)
        for path, data in sorted(writes.items()):
            if data is None or path not in folder.texts:
                files.append(FileChange(path, "delete" if data is None else "add"))
            else:
                files.append(FileChange(path, "rewrite" if folder.texts[path] == written.get(path) else "merge"))
        behind = bool(files or changes.listed or link.conflicts)
        return UpdatePlan(behind=behind, functions=changes.listed, files=files, conflicts=link.conflicts)

    def _records(self, carried: Carried, fresh: Generated, is_new_work: bool) -> dict[str, bytes | None]:
        state, base = carried.state, carried.base
        state.written = {
            path: digest(fresh.files[path] if text == base.generated.get(path) else text.encode())
            for path, text in sorted(base.written.items())
        }
        progress = load_progress(self._out)
        if is_new_work:
            progress = Progress(progress.author)
        progress.answered = bool(base.answers)
        return {
            STATE_FILE: state.to_json(),
            BASE_FILE: base.to_json(state.skeleton),
            DOSSIER_FILE: to_json(fresh.dossier),
            PROGRESS_FILE: None if progress == Progress() else msgspec.json.encode(progress),
            BASELINE_FILE: None,
        }


def _with_rules_as_answers(base: Base, state: State) -> Base:
    by_rules = {unit.id: unit.status for unit in state.units if unit.status == "rules" and not unit.in_tests}
    return msgspec.structs.replace(base, generated=base.generated | base.skeleton, answers=by_rules | base.answers)
