"""Gets a reply: from the trajectory if it was bought before, and otherwise within the limits."""

import threading
import time
from collections.abc import Mapping

from skeletrans.agent.settings import Settings
from skeletrans.agent.trajectory import Asked, Replied, Trajectory
from skeletrans.agent.usage import Meter, count, describe, estimate_tokens
from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.core.translator import Author, NoReply, Prompt, PromptTooLong
from skeletrans.core.verdicts import Usage

_FAILURES_IN_A_ROW = 3
_PROGRESS_SECONDS = 2


class Stopped(Exception):
    """The run is ending, so nothing more is requested."""


class Asker:
    def __init__(
        self,
        name: str,
        author: Author | None,
        settings: Settings,
        trajectory: Trajectory,
        recorded: Mapping[str, Replied] = {},
    ) -> None:
        """Without an `author`, only `recorded` replies exist."""
        self.name = name
        self.stop = threading.Event()
        self.unanswered = 0
        self.last_failure = ""
        self._author, self._trajectory, self._recorded = author, trajectory, recorded
        self._slots = threading.Semaphore(settings.concurrency)
        self._failures_in_a_row = 0
        self._reported = 0.0
        usage = Usage()
        for reply in trajectory.replies.values():
            if reply.author == name and not reply.too_long:
                count(usage, reply.input_tokens, reply.output_tokens, reply.estimated)
        self.meter = Meter(settings, usage)

    def ask(self, key: str, prompt: Prompt, round_number: int) -> Replied:
        """`key` stands for the request, without whatever in it may differ from run to run."""
        if known := self._trajectory.replies.get(key):
            return known
        asked = Asked(key, prompt.task, round_number, prompt.system, prompt.text, prompt.functions)
        if not self._author:
            if key not in self._recorded:
                self.unanswered += 1
                raise NoReply("The trajectory has no reply to this prompt.")
            self._trajectory.record(asked)
            self._trajectory.record(self._recorded[key])
            return self._recorded[key]
        tokens = estimate_tokens(prompt.system + prompt.text)
        with self._slots, self.meter.reserved(tokens):
            if self.stop.is_set():
                raise Stopped
            self._trajectory.record(asked)
            try:
                replied = self._buy(self._author, key, prompt, tokens)
            except SkeletransError:
                self.stop.set()
                raise
        if time.monotonic() - self._reported > _PROGRESS_SECONDS:
            self._reported = time.monotonic()
            progress.info("  %s", describe(self.meter.usage))
        return replied

    def _buy(self, author: Author, key: str, prompt: Prompt, tokens: int) -> Replied:
        try:
            reply = author.answer(prompt)
        except PromptTooLong:
            replied = Replied(key, self.name, too_long=True)
        except NoReply as failure:
            self.unanswered += 1
            self.last_failure = str(failure)
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= _FAILURES_IN_A_ROW:
                raise SkeletransError(f"{failure} Run the same command again to resume.") from None
            raise
        else:
            text = reply.text.encode(errors="replace").decode()
            counts = (reply.input_tokens or tokens, reply.output_tokens or estimate_tokens(text))
            estimated = reply.input_tokens is None or (reply.output_tokens is None and bool(text))
            replied = Replied(key, self.name, text, reply.truncated, False, *counts, estimated)
            self.meter.add(*counts, estimated)
        self._failures_in_a_row = 0
        self._trajectory.record(replied)
        return replied
