"""Where a figure's values go on the page."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from skeletrans.experiment.figures import Bars, Lines, Stacks, Table

_MOST_STEPS = 5
_NUMBER = re.compile(r"(about |< )?[-+$]?\d[\d,.]*%?( (to|of|±) \S+)?|unknown|no result|")


@dataclass(frozen=True)
class Axis:
    ticks: Sequence[float]

    def at(self, value: float) -> float:
        """In percent of its length."""
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


def axis_over(values: Sequence[float]) -> Axis:
    """With round ticks, which are whole if the values are."""
    low, high = min(values, default=0), max(values, default=1)
    span = high - low or 1
    power = 10.0 ** floor(log10(span / _MOST_STEPS))
    step = next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= _MOST_STEPS)
    step = max(step, 1) if all(isinstance(value, int) for value in values) else step
    first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
    return Axis([index * step for index in range(first, max(last, first + 1) + 1)])


def bar_axis(figure: Bars) -> Axis:
    values = [value for each in figure.bars.values() for value in (each.value, each.low, each.high) if value]
    return axis_over([0.0, *values, *([1.0] if figure.unit == "rate" else [])])


def line_axes(figure: Lines) -> tuple[Axis, Axis]:
    points = [point for series in figure.series.values() for point in series]
    whole_range = [0.0, 1.0] if figure.unit == "rate" else []
    return axis_over([x for x, _ in points]), axis_over([*(y for _, y in points), *whole_range])


def stack_layout(figure: Stacks) -> tuple[list[str], int]:
    """The parts, largest first, and the length of the longest stack."""
    totals = sum(map(Counter, figure.stacks.values()), Counter[str]())
    return [name for name, _ in totals.most_common()], max(
        (sum(each.values()) for each in figure.stacks.values()), default=0
    )


def numeric_columns(table: Table) -> set[int]:
    return {
        index
        for index, cells in enumerate(zip(*table.rows, strict=False))
        if index and all(not isinstance(cell, str) or _NUMBER.fullmatch(cell) for cell in cells)
    }
