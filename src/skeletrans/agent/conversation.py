"""One task's exchanges with a model, until its answer compiles or its attempts run out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skeletrans.agent.answer import Answer
from skeletrans.agent.asking import Asker, Stopped
from skeletrans.agent.briefing import Briefer, Situation
from skeletrans.agent.gate import Gate, Review
from skeletrans.agent.reply import parse_reply
from skeletrans.agent.settings import Settings
from skeletrans.agent.snapshot import Problem, Snapshot
from skeletrans.agent.tasks import Task
from skeletrans.agent.trajectory import Replied, Trajectory, Verdict
from skeletrans.agent.usage import LimitReached, estimate_tokens
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import NoReply, PromptTooLong
from skeletrans.toolchain.cache import fingerprint

_LOOKUP_TURNS = 2


@dataclass
class Outcome:
    task: Task
    review: Review
    interruption: Exception | None = None  # Why the run cannot go on.


@dataclass(frozen=True)
class Setting:
    """What all the conversations of one step share."""

    snapshot: Snapshot
    gate: Gate
    briefer: Briefer
    asker: Asker
    trajectory: Trajectory
    settings: Settings
    round: int


def no_code(task: Task, snapshot: Snapshot) -> Problem:
    title, fence = snapshot.language.title, snapshot.dialect.fencing.labels[0]
    return Problem(task.id, f"The answer holds no {title} member with a body. Put the code in a ```{fence} block.")


class Conversation:
    def __init__(self, task: Task, shared: Setting, refusals: Sequence[Problem], budget: int) -> None:
        self._task, self._shared, self._budget = task, shared, budget
        self._open = task  # The part that still needs an answer.
        self._situation = Situation(refusals=refusals)
        self._answer = Answer()
        self._review = Review()
        self._turn = 0

    def run(self) -> list[Outcome]:
        try:
            self._converse()
        except PromptTooLong as reason:
            if len(self._open.units) < 2 or (self._shared.settings.all_at_once and self._task.kind == "translate"):
                return [self._ended(str(reason))]
            parts = (
                Conversation(half, self._shared, self._situation.refusals, self._budget) for half in self._open.halves()
            )
            return [Outcome(self._task, Review(self._review.change)), *(each for part in parts for each in part.run())]
        except NoReply as reason:
            return [self._ended(str(reason))]
        except (LimitReached, SkeletransError, Stopped) as interruption:
            return [Outcome(self._task, self._review, interruption)]
        return [Outcome(self._task, self._review)]

    def _ended(self, reason: str) -> Outcome:
        problem = Problem(self._task.id, reason)
        self._shared.trajectory.record(Verdict(self._task.id, "request", [], [problem]))
        return Outcome(self._task, Review(self._review.change, [*self._review.problems, problem]))

    def _converse(self) -> None:
        attempts, lookups = self._shared.settings.attempts, _LOOKUP_TURNS
        while attempts:
            replied = self._ask()
            reply = parse_reply(replied.text, self._shared.snapshot.dialect.fencing)
            fresh = [name for name in reply.lookups if name not in self._situation.lookups]
            self._situation.lookups += fresh
            if fresh and lookups and not reply.blocks:
                lookups -= 1
                continue
            task, snapshot = self._task, self._shared.snapshot
            homes, asked = task.homes(snapshot), self._open.keys(snapshot)
            found = self._answer.add(reply.blocks, snapshot, homes, task.kind == "declare", asked)
            still_open = self._open.units
            if found:
                self._check(replied.truncated)
            elif not replied.truncated:
                self._review.problems = [no_code(task, snapshot), *(p for p in self._review.problems if p.excerpt)]
            # Small models often run on past a complete answer, until they are cut off.
            if found and not self._review.problems and (self._review.change or not replied.truncated):
                return
            if replied.truncated and self._open.units == still_open:
                raise PromptTooLong("The reply was cut off. Raise --reply-tokens.")
            # What a truncated reply left out was not answered wrongly.
            self._situation.problems = [] if replied.truncated else self._review.problems
            attempts -= not replied.truncated

    def _ask(self) -> Replied:
        shared, change = self._shared, self._review.change
        snapshot = shared.snapshot.with_changes([change])[0] if change else shared.snapshot
        while True:
            prompt, stable = shared.briefer.brief(self._open, snapshot, self._situation, self._budget)
            self._turn += 1
            key = fingerprint([shared.asker.name, str(shared.round), str(self._turn), self._task.id, stable])
            replied = shared.asker.ask(key, prompt, shared.round)
            if not replied.too_long:
                return replied
            self._budget = min(self._budget, estimate_tokens(prompt.system + prompt.text) + 100) * 3 // 4

    def _check(self, truncated: bool) -> None:
        task, answer, snapshot = self._task, self._answer, self._shared.snapshot
        if truncated:
            answer.pieces = {key: piece for key, piece in answer.pieces.items() if not piece.malformed}
        review = self._shared.gate.review(task, answer, beyond_task=task.kind == "repair")
        written = review.change.written if review.change else set()
        self._shared.trajectory.record(Verdict(task.id, "compiler", sorted(written), review.problems))
        self._review = Review(review.change or self._review.change, review.problems)
        # What failed must not spoil the next answer, which may take another way.
        faulty = {problem.subject for problem in review.problems}
        answer.pieces = {
            key: piece
            for key, piece in answer.pieces.items()
            if not (piece.amends and faulty)
            and (faulty.isdisjoint(piece.functions) or written & piece.functions.keys())
        }
        if faulty:
            answer.supertypes.clear()
        if task.kind in ("translate", "test"):
            left = tuple(unit for unit in task.units if not written.issuperset(snapshot.units[unit].fragments))
            self._open = replace(task, units=left or task.units)
