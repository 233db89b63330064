"""A section of a report, as plain data. The report draws it as HTML and as Markdown, and escapes every text."""

from dataclasses import dataclass, field
from typing import Literal

Unit = Literal["rate", "number"]  # A rate runs from 0 to 1, and is shown in percent.


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None = None  # With `high`, an interval.
    high: float | None = None


@dataclass(frozen=True)
class Bars:
    title: str
    bars: dict[str, Estimate]  # By label. Values may be negative.
    unit: Unit = "rate"


@dataclass(frozen=True)
class Stacks:
    title: str
    stacks: dict[str, dict[str, int]]  # By label, the count of each part.


@dataclass(frozen=True)
class Lines:
    title: str
    x_label: str
    series: dict[str, list[tuple[float, float]]]
    unit: Unit = "rate"


@dataclass(frozen=True)
class Shaded:
    """A cell whose colour follows a rate."""

    text: str
    rate: float


@dataclass(frozen=True)
class Table:
    title: str
    columns: list[str]
    rows: list[list[str | Shaded]]


Figure = Bars | Stacks | Lines | Table


@dataclass(frozen=True)
class Section:
    title: str
    text: str = ""
    figures: list[Figure] = field(default_factory=list)
