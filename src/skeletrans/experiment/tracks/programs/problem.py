"""A C program, and the cases that its translation must get right."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from skeletrans.experiment.tracks.exercise import Target

InputMode = Literal["argv", "stdin", "none"]
Seconds = Annotated[int, Meta(ge=1, le=3600)]

DEFAULT_SECONDS = 10


class Case(Struct, forbid_unknown_fields=True):
    input: str = ""
    output: str | None = None  # None: whatever the C program prints.


class Program(Struct):
    code: str
    input: InputMode
    cases: list[Case]
    target: Target
    seconds: int  # Of processor time, for each case.
    trimmed_lines: bool = False  # The expected outputs were recorded without the space at each line's ends.
    measured: str = ""  # The part of the code that features describe, if that is not all of it.
