"""What the tracks share as kinds of task: their arms, their controls, and the shape of their outcomes."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.kind import Job, Kind
from skeletrans.experiment.records import Outcome
from skeletrans.experiment.tracks.exercise import Exercise, outcome_of

CONTROLS = ("reference", "stub")


class Track(Kind):
    @abstractmethod
    def exercise(self, job: Job) -> Exercise: ...

    def check(self, translator: str, settings: Settings, options: Mapping[str, Any]) -> None:
        answered = translator == "external" or (translator != "rules" and bool(settings.model))
        if settings.held_out or settings.all_at_once or not settings.show_skeleton:
            raise SkeletransError("`held_out`, `all_at_once` and `show_skeleton` apply only to whole repositories.")
        if options["control"] not in (None, *CONTROLS):
            raise SkeletransError(f"`control` must be {' or '.join(CONTROLS)}.")
        if answered == bool(options["control"]):
            raise SkeletransError(
                "There are no rules for C or Rust. Give such a task exactly one of `model`, `command` and `control`."
            )

    def run(self, job: Job) -> Outcome:
        exercise = self.exercise(job)
        if not job.author:
            return outcome_of(exercise, [exercise.control(job.options["control"])])
        from skeletrans.experiment.tracks.attempts import Attempts

        return Attempts(exercise, job, job.author).run()
