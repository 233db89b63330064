"""Hands tasks to an outside translator, and puts its answers through the same gates as a model's."""

from msgspec import Struct

from skeletrans.agent.acceptance import accept
from skeletrans.agent.answer import Answer
from skeletrans.agent.briefing import Briefer, Situation, failure_problem
from skeletrans.agent.conversation import no_code
from skeletrans.agent.gate import Gate, Review
from skeletrans.agent.port import Port
from skeletrans.agent.reply import parse_reply
from skeletrans.agent.settings import Settings
from skeletrans.agent.snapshot import Problem
from skeletrans.agent.tasks import Planner, Task, TaskKind
from skeletrans.agent.trajectory import Submission, Trajectory, Verdict
from skeletrans.agent.views import look_up
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import PromptTooLong
from skeletrans.core.verdicts import FORMAT, Summary

_SHOWN_FAILURES = 5


class OpenTask(Struct):
    id: str
    kind: TaskKind
    file: str
    functions: list[str]
    prompt: str


class OpenTasks(Struct, kw_only=True):
    format: int = FORMAT
    instructions: str
    tasks: list[OpenTask]


class Feedback(Struct, kw_only=True):
    format: int = FORMAT
    accepted: bool  # All of the answer was kept, and it left out nothing that the task asked for.
    kept: list[str]  # Unit ids.
    problems: list[Problem]
    failures: list[Problem]  # Failing tests that reach what was kept.
    declarations: list[str]  # Those that the answer looked up.
    summary: Summary
    open_tasks: list[str]


class Desk:
    def __init__(self, port: Port, settings: Settings) -> None:
        self._port, self._settings = port, settings
        self._briefer = Briefer(port.snapshot.dialect, port.dossier, settings, port.checker.test_folders)

    def tasks(self, only: str | None = None, prompts: bool = True) -> OpenTasks:
        chosen = [self._find(only)] if only else self._open()
        listed = [OpenTask(t.id, t.kind, t.file, list(t.units), self._prompt(t) if prompts else "") for t in chosen]
        return OpenTasks(instructions=self._briefer.system, tasks=listed)

    def look_up(self, name: str) -> str:
        return look_up(self._port.snapshot, self._port.dossier, name, list(self._port.snapshot.code))

    def submit(self, task_id: str, text: str) -> Feedback:
        port, task = self._port, self._find(task_id)
        text = text.encode(errors="replace").decode()
        trajectory = Trajectory(port.out)
        trajectory.record(Submission(task_id, text, port.dossier.rules_first))
        reply, answer = parse_reply(text, port.snapshot.dialect.fencing), Answer()
        homes, asked = task.homes(port.snapshot), task.keys(port.snapshot)
        if answer.add(reply.blocks, port.snapshot, homes, task.kind == "declare", asked):
            review = Gate(port.snapshot, port.checker, port.dossier, "external").review(task, answer, beyond_task=True)
            if not review.change and not review.problems:
                review.problems.append(Problem(task.id, "It changes nothing that an answer may change."))
        else:
            review = Review(None, [] if reply.lookups else [no_code(task, port.snapshot)])
        trajectory.record(
            Verdict(task.id, "compiler", sorted(review.change.written if review.change else ()), review.problems)
        )
        acceptance = accept(port, [review.change] if review.change else [])
        acceptance.record(trajectory)
        kept = [unit for change in acceptance.kept for unit in change.units]
        if acceptance.kept:
            port.commit(acceptance.trial)
            port.changed.update(kept)
        problems = [*review.problems, *(problem for _, listed in acceptance.refused for problem in listed)]
        failing = [test for test in port.result.tests if test.status in ("failed", "timeout", "build_error")]
        tests = {test.id: test for test in port.state.trace.tests}
        related = [test for test in failing if not {*test.functions, *tests[test.id].units}.isdisjoint(kept)]
        return Feedback(
            accepted=bool(acceptance.kept) and not problems,
            kept=kept,
            problems=problems,
            failures=[failure_problem(test, port.snapshot) for test in related[:_SHOWN_FAILURES]],
            declarations=[self.look_up(name) for name in reply.lookups],
            summary=port.result.summary,
            open_tasks=[each.id for each in self._open()],
        )

    def _planner(self) -> Planner:
        port, settings = self._port, self._settings
        return Planner(port.snapshot, port.dossier, settings.reply_tokens, settings.prompt_tokens)

    def _unwritten(self) -> list[Task]:
        planner = self._planner()
        return [*planner.declarations(), *planner.stubs("test"), *planner.stubs("translate")]

    def _open(self) -> list[Task]:
        return [*self._unwritten(), *self._planner().repairs(self._port.result, {})]

    def _find(self, task_id: str) -> Task:
        """A task that is closed can still be answered, to improve on what was accepted."""
        listed = self._open() if task_id.startswith("repair-") else self._unwritten()
        if found := next((task for task in listed if task.id == task_id), None):
            return found
        kind, _, rest = task_id.partition("-")
        planner, snapshot = self._planner(), self._port.snapshot
        for path in snapshot.code:
            stem = planner.name("repair", path).removeprefix("repair-")
            same = stem == rest or (rest.startswith(f"{stem}-") and rest[len(stem) + 1 :].isdigit())
            if same and kind in ("declare", "test", "translate", "repair"):
                units = tuple(u.id for u in snapshot.units.values() if u.file == path and u.status != "untranslated")
                if (task := Task(task_id, "repair", path, units)).homes(snapshot):
                    return task
        raise SkeletransError(f"There is no task {task_id}. `skeletrans tasks {self._port.out} --brief` lists them.")

    def _prompt(self, task: Task) -> str:
        port = self._port
        refusals = list(dict.fromkeys(p for unit in task.units for p in port.progress.refusals.get(unit, ())))
        budget = self._settings.prompt_tokens
        while True:  # An outside translator has no known limit, so a task that is too large is still shown.
            try:
                return self._briefer.brief(task, port.snapshot, Situation(refusals=refusals), budget)[0].text
            except PromptTooLong:
                budget *= 2
