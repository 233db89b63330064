"""Counts tokens and money, and keeps them within their limits."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from skeletrans.agent.settings import Settings
from skeletrans.core.verdicts import Usage

_BYTES_PER_TOKEN = 3  # Code usually has more, so this errs towards too many tokens. A tokenizer needs a download.


class LimitReached(Exception):
    """The next request could exceed a limit."""


def estimate_tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // _BYTES_PER_TOKEN + 1


def describe(usage: Usage) -> str:
    cost = "cost unknown" if usage.cost is None else f"${usage.cost:.4f}"
    about = "about " if usage.estimated else ""
    return f"{usage.replies} replies, {about}{usage.input_tokens:,} tokens in and {usage.output_tokens:,} out, {cost}"


class Meter:
    """`usage` starts from what earlier runs spent, so that a limit covers the whole job."""

    def __init__(self, settings: Settings, usage: Usage) -> None:
        self.usage = usage
        self.calls = 0  # By this run.
        self._settings = settings
        self._promised: list[int] = []  # The prompt tokens of each request under way.
        self._changed = threading.Condition()
        usage.cost = settings.cost(usage.input_tokens, usage.output_tokens)

    @contextmanager
    def reserved(self, prompt_tokens: int) -> Iterator[None]:
        """Holds back enough for the longest reply. Waits for other requests if their unused share may make room."""
        with self._changed:
            while limit := self._exceeded([*self._promised, prompt_tokens]):
                if not self._promised:
                    raise LimitReached(
                        f"Stopped at the limit of {limit}, which the next prompt and a reply of"
                        f" {self._settings.reply_tokens:,} tokens could exceed. Raise it and run the command again."
                    )
                self._changed.wait()
            self._promised.append(prompt_tokens)
        try:
            yield
        finally:
            with self._changed:
                self._promised.remove(prompt_tokens)
                self._changed.notify_all()

    def add(self, input_tokens: int, output_tokens: int, estimated: bool) -> None:
        with self._changed:
            self.calls += 1
            count(self.usage, input_tokens, output_tokens, estimated)
            self.usage.cost = self._settings.cost(self.usage.input_tokens, self.usage.output_tokens)

    def _exceeded(self, prompts: list[int]) -> str:
        settings = self._settings
        sent = self.usage.input_tokens + sum(prompts)
        received = self.usage.output_tokens + len(prompts) * settings.reply_tokens
        if settings.max_tokens is not None and sent + received > settings.max_tokens:
            return f"{settings.max_tokens:,} tokens"
        if settings.max_cost is not None and (settings.cost(sent, received) or 0) > settings.max_cost:
            return f"${settings.max_cost:g}"
        return ""


def count(usage: Usage, input_tokens: int, output_tokens: int, estimated: bool) -> None:
    usage.replies += 1
    usage.input_tokens += input_tokens
    usage.output_tokens += output_tokens
    usage.estimated |= estimated
