"""Runs one test class, or part of one, to its end, whatever its tests do to the JVM."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from skeletrans.instrument.runner_process import RunnerProcess, Stopped

Outcome = Literal["passed", "failed", "disabled"]

_OUTCOMES: dict[str, Outcome] = {"SUCCESSFUL": "passed", "FAILED": "failed", "ABORTED": "disabled"}
_GENERATED = re.compile(r"(.*/\[(?:test-template-invocation|dynamic-test|dynamic-container):#)(\d+)\]")
# JUnit announces generated cases one at a time, so those after a crash are asked for blindly.
_CASES_AFTER_A_CRASH = 2000


@dataclass(eq=False)
class Node:
    """A test or a container of tests, named by JUnit's unique id."""

    uid: str
    parent: "Node | None" = None
    is_test: bool = False
    owner: str = ""
    method: str = ""
    name: str = ""
    children: list["Node"] = field(default_factory=list)
    hits: set[int] = field(default_factory=set)
    outcome: Outcome | None = None
    reason: str = ""
    hung: bool = False
    seconds: float = 0

    @property
    def is_generated(self) -> bool:
        return _GENERATED.fullmatch(self.uid) is not None

    def lineage(self) -> list["Node"]:
        """From the outermost container down to this node."""
        return [*self.parent.lineage(), self] if self.parent else [self]

    def leaves(self) -> Iterator["Node"]:
        """Tests, and the test methods that gave no cases for a reason."""
        if not self.children and (self.is_test or (self.method and self.outcome != "passed")):
            yield self
        for child in self.children:
            yield from child.leaves()

    def settle(self, outcome: Outcome, reason: str, hung: bool = False) -> None:
        """Gives an outcome to this node and to whatever under it has none."""
        if self.outcome is None:
            self.outcome, self.reason, self.hung = outcome, reason, hung
        for child in self.children:
            if outcome == "passed":
                child.settle("disabled", "JUnit did not run it.")
            else:
                child.settle(outcome, reason, hung)


def run_tests(process: RunnerProcess, test_class: str, selectors: Sequence[str] = ()) -> list[Node]:
    """The tests of a class in the order that they ran, or those of them that `selectors` name."""
    run = _Run(test_class)
    remaining = list(selectors) or [test_class]
    while remaining:
        remaining = run.attempt(process, remaining)
    tests = list(run.root.leaves())
    if not tests and run.root.outcome == "failed":
        return [
            Node(test_class, run.root, True, method="initializationError", outcome="failed", reason=run.root.reason)
        ]
    return tests


class _Run:
    def __init__(self, test_class: str) -> None:
        # The root takes what runs during discovery, such as JUnit 4's parameter methods.
        self.root = Node("", owner=test_class)
        self._nodes = {"": self.root}
        self._open = [self.root]

    def attempt(self, process: RunnerProcess, selectors: list[str]) -> list[str]:
        """Returns what is still to run, when the JVM was lost on the way."""
        self._open = [self.root]
        try:
            for event in process.run(selectors):
                self._record(event)
        except Stopped as stopped:
            culprit = self._open[-1]
            if culprit.outcome is not None:  # A runner that cannot be filtered has repeated it.
                culprit = self.root
            culprit.settle("failed", str(stopped), stopped.hung)
            return [leaf.uid for leaf in self.root.leaves() if leaf.outcome is None] + _later_cases(culprit)
        return []

    def _record(self, event: list[Any]) -> None:
        match event:
            case ["node", uid, parent_uid, is_test, owner, method, name] if uid not in self._nodes:
                parent = self._nodes[parent_uid]
                self._nodes[uid] = Node(uid, parent, is_test, owner, method, name)
                parent.children.append(self._nodes[uid])
            case ["started", uid, hits]:
                self._open[-1].hits.update(hits)
                self._open.append(self._nodes[uid])
                self._nodes[uid].seconds = -time.monotonic()
            case ["finished", uid, hits, status, reason]:
                node = self._nodes[uid]
                node.hits.update(hits)
                node.seconds += time.monotonic()
                node.settle(_OUTCOMES[status], reason)
                self._open = [other for other in self._open if other is not node]
            case ["skipped", uid, reason]:
                self._nodes[uid].settle("disabled", reason or "It is disabled.")
            case ["done", error]:
                broken = next((engine.reason for engine in self.root.children if engine.outcome == "failed"), error)
                self.root.settle("failed" if broken else "passed", broken)


def _later_cases(culprit: Node) -> list[str]:
    selectors = []
    for node in reversed(culprit.lineage()):
        if generated := _GENERATED.fullmatch(node.uid):
            first = int(generated[2]) + 1
            stem = generated[1]
            # A factory may mix tests and containers, which share one count.
            stems = {stem, re.sub(r"dynamic-\w+:#$", "dynamic-test:#", stem), re.sub(r"-test:#$", "-container:#", stem)}
            selectors += [f"{kind}{n}]" for kind in sorted(stems) for n in range(first, first + _CASES_AFTER_A_CRASH)]
    return selectors
