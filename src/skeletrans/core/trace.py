"""What the source's own tests did."""

from typing import Literal

from msgspec import Struct

FORMAT = 1


class TracedTest(Struct):
    """One source test, or one case of a parameterized test.

    `owner` is the qualified name of the class that ran it, with dots between nested classes, and
    `case` counts the invocations of `method` from 0. The id is `owner#method` or `owner#method[case]`.
    """

    id: str
    owner: str
    method: str
    case: int | None = None
    outcome: Literal["passed", "failed", "disabled"] = "passed"
    reason: str = ""
    units: list[str] = []
    after: list[str] = []  # The tests that must run first, when this one depends on their order.
    flaky: bool = False
    seconds: float | None = None  # How long it ran. Its translation's time limit follows from this.


class Trace(Struct):
    tests: list[TracedTest]
    units: list[str]  # Every unit outside the tests, reached or not.
    format: int = FORMAT
