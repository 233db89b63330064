"""One run on a translation: follow its source, let a model finish, and score what may have changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import get_args

import msgspec

from skeletrans.agent.checkpoint import locked
from skeletrans.agent.generation import Recipe
from skeletrans.agent.pair import Pair
from skeletrans.agent.port import Port, open_port
from skeletrans.agent.start import Start, fit_to_machine, read_source
from skeletrans.core.base import LINK_FILE, Link, load_link
from skeletrans.core.dossier import load_dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.journal import write_together
from skeletrans.core.verdicts import Result
from skeletrans.core.workspace import Workspace, to_json
from skeletrans.eval.api import evaluate
from skeletrans.eval.ledger import Ledger
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targets import TARGETS
from skeletrans.sync.edits import Side
from skeletrans.sync.linking import Upstream, mappings_of, open_upstream, remember, source_of
from skeletrans.sync.updating import Update, Updater

Assistant = Callable[[Port], Result]


@contextmanager
def open_run(out: Path, sandbox: bool, pair: Pair | None = None) -> Iterator["Run"]:
    """Without a `pair`, the translation must exist."""
    with locked(out), ExitStack() as stack:
        workspace = Workspace(out)
        target = pair.target if pair and not workspace.state_file.is_file() else workspace.target()
        if pair and pair.target != target:
            raise SkeletransError(f"{out} holds a translation into {TARGETS[target].title}. Name another folder.")
        yield Run(out, target, sandbox, load_link(out), stack)


@dataclass
class Run:
    out: Path
    target: str
    sandbox: bool
    link: Link | None
    _stack: ExitStack
    notes: list[str] = field(default_factory=list)
    _written: set[str] = field(default_factory=set)  # Units and whole files.

    @cached_property
    def compiler(self) -> Compiler:
        """Started when it is first needed, which an idle update never does."""
        return self._stack.enter_context(TARGETS[self.target].compiler())

    @property
    def can_follow(self) -> bool:
        """Whether there is a translation, and we made its skeleton."""
        workspace = Workspace(self.out)
        if self.link or not workspace.state_file.is_file():
            return bool(self.link)
        trace = workspace.load().trace
        return bool(trace.units or not trace.tests) and not load_dossier(self.out).supplied

    def start(self, upstream: Upstream, recipe: Recipe, skeleton: Path | None = None) -> None:
        job = Start(self.out, self.compiler, recipe, skeleton, self.sandbox)
        inputs = upstream.inputs(".")
        with read_source(upstream.pair, upstream.root, self.out, self.sandbox, skeleton) as source:
            link = None if skeleton else upstream.link(self.out, source, recipe.only, ".", inputs)
            self._written = job.write(source, link)
        self.notes += job.notes
        self._linked(load_link(self.out))

    def update(
        self,
        source: str | Path | None,
        revision: str | None,
        mappings: Sequence[Path] | None,
        rules_first: bool | None,
        resolve: Side | None,
        traced: bool = True,
        assisted: bool = False,
    ) -> Update:
        """Prepares one. Whatever is None stays as the translation has it."""
        if resolve not in (None, *get_args(Side)):
            raise SkeletransError(f"Conflicts can be resolved for {' or '.join(get_args(Side))}, not {resolve}.")
        if not self.can_follow:
            raise SkeletransError(f"{self.out} was made from a supplied skeleton, so it cannot be updated.")
        named = str(source or source_of(self.out, self.link))
        mappings = mappings_of(self.out, self.link) if mappings is None else mappings
        rules_first = load_dossier(self.out).rules_first if rules_first is None else rules_first
        only = self.link.only if self.link else None
        recipe = Recipe(mappings, rules_first, only, traced, traced and (assisted or not rules_first))
        with open_upstream(named, revision, self.target, mappings) as upstream:
            return self.prepare(upstream, recipe, resolve, updating=True)

    def prepare(self, upstream: Upstream, recipe: Recipe, resolve: Side | None, updating: bool) -> Update:
        """Only an update trusts that the same files give the same translation, and keeps the rules' old bodies."""
        reach = self.link.reach if self.link else "."
        inputs = upstream.inputs(reach)
        is_current = updating and self.link and self.link.inputs == inputs
        if self.link and is_current and recipe.rules_first == load_dossier(self.out).rules_first:
            link = upstream.relocated(self.out, self.link)
            return Updater(self.out, link, resolve).settle() if link.conflicts else Update(self.out, link)
        compiler, updater = self.compiler, Updater(self.out, self.link, resolve)
        updater.warm_up(compiler)
        with read_source(upstream.pair, upstream.root, self.out, self.sandbox) as source:
            link = upstream.link(self.out, source, recipe.only, reach, inputs)
            return updater.follow(source, link, recipe, compiler, self.sandbox, keep_rules=updating)

    def commit(self, update: Update) -> None:
        update.commit()
        self._written = update.changed
        self._linked(update.link)

    def finish(self, assistant: Assistant | None, only_changes: bool) -> Result:
        """With `only_changes`, a model is given nothing that the source's changes did not touch."""
        if not assistant or (only_changes and not (self.link and self.link.waiting)):
            result = self._scored()
        elif self.link and self.link.conflicts and (result := self._scored()).whole_errors:
            self.notes.append("The model was not asked, because the project does not build.")
        else:
            result = self._assisted(assistant, only_changes)
        if self.link and "compiler" in vars(self):
            fit_to_machine(self.out, self.target)
        for function in result.functions:
            function.changed = not self._written.isdisjoint((function.id, function.file))
        result.notes += self.notes
        result.conflicts = self.link.conflicts if self.link else []
        return result

    def _scored(self) -> Result:
        if not self.link:
            return evaluate(self.out, sandbox=self.sandbox, compiler=self.compiler)
        ledger = Ledger(self.out)
        if not (result := ledger.result()):
            result = evaluate(self.out, sandbox=self.sandbox, compiler=self.compiler, known=ledger.known())
            ledger.record(result)
        return result

    def _assisted(self, assistant: Assistant, only_changes: bool) -> Result:
        link = self.link
        with open_port(self.out, self.compiler, self.sandbox, recall=only_changes) as port:
            if link and only_changes:
                port.dossier.deferred += port.snapshot.units.keys() - set(link.waiting)
            result = assistant(port)
            self._written |= port.changed
            if link:
                # A limit may have stopped the run before it came to these.
                untried = (unit for unit in port.snapshot.units.values() if unit.id not in port.progress.refusals)
                left = {unit.id for unit in untried if unit.status == "untranslated"}
                link.waiting = [unit for unit in link.waiting if unit in left and unit not in port.dossier.deferred]
                write_together(self.out, {LINK_FILE: to_json(link)})
                if port.is_as_committed():
                    Ledger(self.out).record(msgspec.structs.replace(result, notes=[]))
        return result

    def _linked(self, link: Link | None) -> None:
        self.link = link
        if link:
            remember(self.out, link)


def widened(run: Run, recipe: Recipe, only: Sequence[str]) -> Recipe:
    """Later runs add to what is translated, and never take from it."""
    before = (run.link.only if run.link else None) if run.can_follow else []
    patterns = list(dict.fromkeys([*before, *only])) if only and before is not None else None
    return replace(recipe, only=patterns, named=only)
