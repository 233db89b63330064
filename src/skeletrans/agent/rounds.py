"""The graph that lets a model finish a translation: plan a step, ask, and keep what loses nothing."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypedDict, get_args

import msgspec
from langgraph.graph import END, START, StateGraph
from langsmith import tracing_context

from skeletrans.agent.acceptance import Acceptance, accept
from skeletrans.agent.asking import Asker, Stopped
from skeletrans.agent.briefing import LAST_ATTEMPT, Briefer
from skeletrans.agent.checkpoint import Progress
from skeletrans.agent.conversation import Conversation, Outcome, Setting
from skeletrans.agent.gate import Gate
from skeletrans.agent.held_out import visible
from skeletrans.agent.port import Port, Trial
from skeletrans.agent.settings import Settings
from skeletrans.agent.snapshot import Problem
from skeletrans.agent.tasks import Planner, Task, TaskKind
from skeletrans.agent.trajectory import Run, Score, Standing, Trajectory
from skeletrans.agent.unguided import UnguidedBriefer
from skeletrans.agent.usage import LimitReached, describe
from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress

# Declarations and tests come first, so that they are frozen when the bodies are written.
_STEPS: tuple[TaskKind, ...] = get_args(TaskKind)
_DECLARING_ROUNDS = 2  # No test says when a declaration is good enough, so these are not retried to the end.
_KEPT_PROBLEMS = 3


class Position(TypedDict):
    """The graph's state stays this small: the code is in the port, which is also the checkpoint."""

    steps: int


class Rounds:
    def __init__(self, port: Port, asker: Asker, trajectory: Trajectory, settings: Settings) -> None:
        self.notes: list[str] = []
        self._port, self._asker, self._trajectory, self._settings = port, asker, trajectory, settings
        briefer = Briefer if settings.show_skeleton else UnguidedBriefer
        self._briefer = briefer(port.snapshot.dialect, port.dossier, settings, port.checker.test_folders)
        self._tasks: list[Task] = []
        self._outcomes: list[Outcome] = []
        if port.progress.author != asker.name:
            port.progress = Progress(asker.name, answered=port.progress.answered)

    def run(self) -> None:
        last = self._settings.rounds * len(_STEPS)
        graph = StateGraph(Position)
        graph.add_node("plan", self._plan)
        graph.add_node("ask", self._ask)
        graph.add_node("accept", self._accept)
        graph.add_edge(START, "plan")
        graph.add_conditional_edges("plan", lambda state: "ask" if self._tasks else END)
        graph.add_edge("ask", "accept")
        graph.add_edge("accept", "plan")
        portable = msgspec.structs.replace(self._settings, conventions=None, prompts=None)
        self._trajectory.record(Run(self._asker.name, portable, self._port.dossier.rules_first))
        try:
            with tracing_context(enabled=False):
                graph.compile().invoke({"steps": self._port.progress.steps}, {"recursion_limit": 3 * last + 10})
        except LimitReached as limit:
            self.notes.append(str(limit))
        else:
            if self._port.result.exit_status and self._port.progress.steps > last - len(_STEPS):
                self.notes.append(
                    f"All {self._settings.rounds} rounds are used. Go on with more --rounds, or another --model."
                )
        progress.info("In all: %s", describe(self._asker.meter.usage))

    def _plan(self, state: Position) -> Position:
        """Moves on to the next step that has tasks."""
        port, settings = self._port, self._settings
        for steps in range(state["steps"], settings.rounds * len(_STEPS)):
            finished, step = divmod(steps, len(_STEPS))
            if (finished, _STEPS[step]) == (0, "repair") or (finished and not step):
                self._trajectory.record(Standing.of(finished, port.result))
            planner = Planner(port.snapshot, port.dossier, settings.reply_tokens, settings.prompt_tokens)
            match _STEPS[step]:
                case "declare":
                    self._tasks = planner.declarations() if finished < _DECLARING_ROUNDS else []
                case "repair":
                    self._tasks = planner.repairs(visible(port.result, settings), port.progress.tried)
                case "test" | "translate" as kind:
                    self._tasks = planner.stubs(kind, settings.all_at_once and kind == "translate")
            if self._tasks:
                progress.info("Round %d, %s: %d tasks", finished + 1, _STEPS[step], len(self._tasks))
                return {"steps": steps}
        self._tasks = []
        return state

    def _ask(self, state: Position) -> Position:
        port, settings = self._port, self._settings
        gate = Gate(port.snapshot, port.checker, port.dossier, "model")
        number = state["steps"] // len(_STEPS) + 1
        shared = Setting(port.snapshot, gate, self._briefer, self._asker, self._trajectory, settings, number)
        # Wider than the limit on requests, so that compiling one reply never delays the next request.
        pool = ThreadPoolExecutor(settings.concurrency * 8)
        try:
            conversations = (
                Conversation(task, shared, self._refusals(task), settings.prompt_tokens) for task in self._tasks
            )
            running = [pool.submit(conversation.run) for conversation in conversations]
            _ = port.result  # The score to beat, worked out while the model thinks.
            self._outcomes = [outcome for future in running for outcome in future.result()]
        except BaseException as error:
            self._asker.stop.set()
            if isinstance(error, KeyboardInterrupt):
                progress.info("Keeping the replies that are under way. The same command resumes.")
            raise
        finally:
            pool.shutdown(cancel_futures=True)
        return state

    def _refusals(self, task: Task) -> list[Problem]:
        earlier = self._port.progress.refusals
        return list(dict.fromkeys(problem for unit in task.units for problem in earlier.get(unit, ())))

    def _accept(self, state: Position) -> Position:
        port, outcomes = self._port, self._outcomes
        changes = [outcome.review.change for outcome in outcomes if outcome.review.change]
        acceptance = accept(port, changes, only_if_useful=True, seen=lambda result: visible(result, self._settings))
        acceptance.record(self._trajectory)
        interruptions = [
            each.interruption for each in outcomes if each.interruption and not isinstance(each.interruption, Stopped)
        ]
        if self._asker.last_failure and not self._asker.meter.calls and not changes:
            interruptions.append(SkeletransError(f"{self._asker.last_failure} Run the same command again to resume."))
        trial = acceptance.trial
        if not interruptions:
            port.progress.steps = state["steps"] + 1
            trial = self._remember(acceptance)
        port.commit(trial)
        port.changed.update(unit for change in acceptance.kept for unit in change.units)
        summary = trial.result.summary
        self._trajectory.record(
            Score(state["steps"] // len(_STEPS) + 1, summary.passed, summary.tests, summary.untranslated)
        )
        progress.info("%d of %d tests pass; %d functions are left", summary.passed, summary.tests, summary.untranslated)
        if interruptions:
            raise min(interruptions, key=lambda error: isinstance(error, LimitReached))
        return {"steps": port.progress.steps}

    def _remember(self, acceptance: Acceptance) -> Trial:
        """Notes what went wrong, for the next round's prompts and for whoever reads the result."""
        memory, trial = self._port.progress, acceptance.trial
        for task in self._tasks:
            for unit in task.units:
                memory.refusals.pop(unit, None)
                if task.kind == "repair":
                    memory.tried[unit] = memory.tried.get(unit, 0) + 1
        units = dict(trial.snapshot.units)
        for outcome in self._outcomes:
            for unit in outcome.task.units:
                subjects = {*units[unit].fragments, outcome.task.id, "the amendment"}
                self._note(unit, [problem for problem in outcome.review.problems if problem.subject in subjects])
        for change, problems in acceptance.refused:
            for unit in change.units:
                self._note(unit, problems)
        for name, problems in memory.refusals.items():
            if name in units and units[name].status == "untranslated":
                reason = units[name].reason.partition(LAST_ATTEMPT)[0] + LAST_ATTEMPT + problems[0].message
                units[name] = msgspec.structs.replace(units[name], reason=reason)
        for function in trial.result.functions:
            function.reason = units[function.id].reason
        return replace(trial, snapshot=replace(trial.snapshot, units=units))

    def _note(self, unit: str, problems: Sequence[Problem]) -> None:
        if problems:
            self._port.progress.refusals[unit] = list(problems[:_KEPT_PROBLEMS])
