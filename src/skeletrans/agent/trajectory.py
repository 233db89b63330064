"""Every prompt, reply and verdict, one to a line. It is also the memory that spares a reply from being bought twice."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.agent.settings import Settings
from skeletrans.agent.snapshot import Problem
from skeletrans.core.verdicts import Result, Summary
from skeletrans.core.workspace import STATE_FOLDER

TRAJECTORY = f"{STATE_FOLDER}/trajectory.jsonl"
_SHORTEST_SECRET = 8  # Servers that need no key are given words such as `none`.


class _Event(Struct, tag_field="event", tag=str.lower):
    pass


class Run(_Event):
    author: str
    settings: Settings
    rules_first: bool


class Asked(_Event, tag="prompt"):
    key: str
    task: str
    round: int
    system: str
    text: str
    functions: tuple[str, ...] = ()


class Replied(_Event, tag="reply"):
    key: str
    author: str
    text: str = ""
    truncated: bool = False
    too_long: bool = False  # The prompt was, so there is no reply.
    input_tokens: int = 0
    output_tokens: int = 0
    estimated: bool = False


class Submission(_Event):
    task: str
    text: str
    rules_first: bool


class Verdict(_Event):
    task: str
    gate: str  # `request`, `compiler` or `tests`.
    kept: list[str]
    problems: list[Problem]


class Score(_Event):
    round: int
    passed: int
    tests: int
    untranslated: int


class Standing(_Event):
    """At the end of a round. Round 0 ends with the first answers, before any repair."""

    round: int
    summary: Summary
    compiles: bool
    stubs: int
    failures: dict[str, int]  # Tests, by cause.

    @classmethod
    def of(cls, number: int, result: Result) -> "Standing":
        compiles = not (result.whole_errors or result.compiler_codes)
        return cls(number, result.summary, compiles, len(result.left_to_translate), result.runtime_failures)


Event = Run | Asked | Replied | Submission | Verdict | Score | Standing


def without_secrets(text: str) -> str:
    if len(key := os.environ.get("OPENAI_API_KEY", "").strip()) >= _SHORTEST_SECRET:
        text = text.replace(key, "[key]")
    for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE"):
        if credentials := re.search(r"://([^/@\s]+@)", os.environ.get(name, "")):
            text = text.replace(credentials[1], "")
    return text


def read_events(file: Path) -> Iterator[Event]:
    decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)
    with file.open("rb") as lines:
        for line in lines:
            with suppress(msgspec.DecodeError, UnicodeError):  # A kill can tear the last line.
                yield decoder.decode(line)


class Trajectory:
    def __init__(self, out: Path) -> None:
        self.file = out / TRAJECTORY
        events = read_events(self.file) if self.file.exists() else ()
        self.replies = {event.key: event for event in events if isinstance(event, Replied)}
        self._turn = threading.Lock()

    def record(self, event: Event) -> None:
        line = without_secrets(msgspec.json.encode(event).decode()).encode() + b"\n"
        with self._turn, self.file.open("a+b") as file:
            file.seek(max(file.tell() - 1, 0))
            file.write(line if file.read(1) in (b"", b"\n") else b"\n" + line)
            if isinstance(event, Replied):
                file.flush()
                os.fsync(file.fileno())
                self.replies[event.key] = event
