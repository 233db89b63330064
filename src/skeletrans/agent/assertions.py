"""Refuses a written test that asks less than its source."""

import re
from dataclasses import dataclass

_NUMBER = re.compile(r"(?<![\w.])\d[\d_]*(?:\.\d+)?(?=[lLfFdDmMuU]?\b)")


@dataclass(frozen=True)
class Demands:
    """What a test asks, as far as its text shows."""

    assertions: int
    values: list[str]  # Of a source: the expected values that it writes out, strings in double quotes.
    text: str  # Of a target: where to look for those values.
    decides_outcome: bool  # It skips, or says that it passed.
    always_true: bool
    catches: bool  # A source that expects an exception counts, because its translation may have to catch that.
    returns: bool
    needs_behaviour: bool = False  # A guess at whether default values would fail it, for when that was not measured.


def weakenings(source: Demands, target: Demands) -> list[str]:
    found = []
    if target.assertions < source.assertions:
        found.append(f"The source makes {source.assertions} assertions, and this makes {target.assertions}.")
    if lost := [value for value in dict.fromkeys(source.values) if not _has(target, value)]:
        found.append(f"The source asserts with {', '.join(lost[:5])}, and this does not.")
    if target.decides_outcome and not source.decides_outcome:
        found.append("It declares its own outcome.")
    if target.always_true and not source.always_true:
        found.append("One of its assertions is always true.")
    if target.catches and not source.catches:
        found.append("It catches exceptions, and the source does not.")
    if target.returns and not source.returns:
        found.append("It returns early, and the source does not.")
    return found


def _numbers(code: str) -> set[float]:
    return {float(number.replace("_", "")) for number in _NUMBER.findall(code)}


def _has(target: Demands, value: str) -> bool:
    return value[1:-1] in target.text if value.startswith('"') else _numbers(value) <= _numbers(target.text)
