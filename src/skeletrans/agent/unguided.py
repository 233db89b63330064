"""Prompts without the skeleton: the control that shows what it is worth.

The model sees the source and chooses its own declarations. Its functions count where they match the skeleton's.
"""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any

from skeletrans.agent.briefing import Briefer, Shown, Situation, failure_problem, within
from skeletrans.agent.snapshot import Problem, Snapshot
from skeletrans.agent.tasks import Task
from skeletrans.agent.usage import estimate_tokens
from skeletrans.agent.views import whole_source
from skeletrans.core.translator import Prompt, PromptTooLong
from skeletrans.toolchain.cache import fingerprint

_MISSING = Problem("Missing members", "The tests use members that the answer lacks, or has under other signatures.")


class UnguidedBriefer(Briefer):
    def brief(self, task: Task, snapshot: Snapshot, situation: Situation, budget: int) -> tuple[Prompt, str]:
        if task.kind not in ("translate", "repair"):
            return super().brief(task, snapshot, situation, budget)
        dossier, system = self._dossier, self._render("unguided_system", {})
        origins = [dossier.units[unit].file for unit in task.units if unit in dossier.units]
        origins += [dossier.counterparts[path] for path in task.paths(snapshot) if path in dossier.counterparts]
        fields: dict[str, list[Any]] = {"failures": [], "declarations": [], "mappings": []}
        fields["sources"] = [Shown(file, whole_source(dossier, file)) for file in dict.fromkeys(origins)]
        fields["targets"] = list(_own_code(task, snapshot)) if task.kind == "repair" else []
        fields["problems"] = self._told(situation.problems, snapshot, budget)
        stable = self._render("unguided", fields)
        if estimate_tokens(system + stable) > budget:
            raise PromptTooLong(f"It does not fit a prompt of {budget} tokens.")
        fields["problems"] += self._told(situation.refusals, snapshot, budget)
        fields["failures"] = self._told([failure_problem(test, snapshot) for test in task.failures], snapshot, budget)
        return Prompt(system, self._render("unguided", fields), task.id, task.units), fingerprint([system, stable])

    def _told(self, problems: Sequence[Problem], snapshot: Snapshot, budget: int) -> list[Problem]:
        """The gate names each function that an answer lacks, which would give the signatures away."""
        veiled = (_MISSING if each.subject in snapshot.owners and not each.excerpt else each for each in problems)
        return within(list(dict.fromkeys(veiled)), budget // 8) if self._feedback else []


def _own_code(task: Task, snapshot: Snapshot) -> Iterator[Shown]:
    """The suspects, and the members that answers added."""
    keys = set(task.keys(snapshot))
    for path in task.paths(snapshot):
        file, frozen = snapshot.outline(path), snapshot.frozen_members(path)
        spans = [(each.start, each.end) for each in file.functions if each.key in keys]
        spans += [each.extent for each in file.members if each.key not in frozen and each.scope.key in frozen]
        yield Shown(PurePosixPath(path).name, "\n\n".join(file.slice(span).decode().strip() for span in spans))
