"""The agent for one exercise: it asks, judges, and asks again with the feedback."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langsmith import tracing_context

from skeletrans.agent.snapshot import Problem
from skeletrans.agent.trajectory import Replied, Verdict
from skeletrans.core.progress import progress
from skeletrans.core.translator import Author
from skeletrans.experiment.kind import Job
from skeletrans.experiment.records import Outcome
from skeletrans.experiment.tracks.correspondent import Correspondent, code_blocks
from skeletrans.experiment.tracks.exercise import Exercise, Judgement, outcome_of

_ANSWER_FILES = {"rust": "answer.rs", "python": "answer.py"}


class Position(TypedDict):
    attempt: int


class Attempts:
    def __init__(self, exercise: Exercise, job: Job, author: Author) -> None:
        self._exercise, self._job = exercise, job
        self._correspondent = Correspondent(author, job.settings, job.output)
        self._replies: list[Replied] = []
        self._judgements: list[Judgement] = []

    def run(self) -> Outcome:
        graph = StateGraph(Position)
        graph.add_node("ask", self._ask)
        graph.add_node("judge", self._judge)
        graph.add_edge(START, "ask")
        graph.add_edge("ask", "judge")
        graph.add_conditional_edges("judge", self._after_judging)
        with tracing_context(enabled=False):
            graph.compile().invoke({"attempt": 1}, {"recursion_limit": 2 * self._job.settings.attempts + 2})
        metrics = self._exercise.first_answer_metrics(self._blocks(self._replies[0]))
        return outcome_of(self._exercise, self._judgements, self._correspondent.usage, metrics)

    def _ask(self, state: Position) -> Position:
        fields = {**self._exercise.fields(), "target": self._exercise.target}
        repair = {"previous": "", "feedback": ""}
        if self._judgements and self._job.settings.feedback:
            repair = {"previous": "\n".join(self._blocks(self._replies[-1])), "feedback": self._judgements[-1].feedback}
        ask, name, attempt = self._correspondent.ask, self._job.name, state["attempt"]
        replied = ask(self._exercise.template, fields | repair, name, attempt)
        if replied.too_long and repair["previous"]:
            replied = ask(self._exercise.template, fields | repair | {"previous": ""}, name, attempt)
        self._replies.append(replied)
        return state

    def _judge(self, state: Position) -> Position:
        name, replied = self._job.name, self._replies[-1]
        # With no room for the repair's prompt, the last answer stands.
        judgement = self._judgements[-1] if replied.too_long and self._judgements else self._judgement(replied)
        self._judgements.append(judgement)
        problems = [] if judgement.reason == "success" else [Problem(judgement.reason, judgement.feedback)]
        gate = "tests" if judgement.builds else "compiler"
        self._correspondent.trajectory.record(Verdict(name, gate, [] if problems else [name], problems))
        progress.info("Attempt %d: %s", state["attempt"], judgement.reason)
        return {"attempt": state["attempt"] + 1}

    def _after_judging(self, state: Position) -> str:
        last, settings = self._judgements[-1], self._job.settings
        # Even being asked again would tell an author that the tests fail.
        over = last.reason == "success" if settings.test_feedback else last.builds
        return END if over or self._replies[-1].too_long or state["attempt"] > settings.attempts else "ask"

    def _judgement(self, replied: Replied) -> Judgement:
        tests, target = self._exercise.tests, self._exercise.target
        if replied.too_long:
            return Judgement("prompt_too_long", tests)
        judgement = Judgement("no_code", tests, feedback=f"The reply holds no code. Put it in a ```{target} block.")
        if blocks := self._blocks(replied):
            (self._job.output / _ANSWER_FILES[target]).write_text("\n".join(blocks), "utf-8")
            judgement = self._exercise.judge(blocks)
        # Small models often run on past a complete answer, so a cut alone is no failure.
        if replied.truncated and not judgement.builds:
            return Judgement("truncated", tests, feedback="The reply was cut off. Send less text, and only code.")
        return judgement

    def _blocks(self, replied: Replied) -> list[str]:
        return code_blocks(replied.text, self._exercise.target)
