"""Names the tests that JUnit ran, and holds what is known of each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from skeletrans.core.trace import TracedTest
from skeletrans.instrument.class_table import ClassTable
from skeletrans.instrument.history import rough_seconds
from skeletrans.instrument.junit_run import Node


@dataclass(eq=False)
class Observed:
    test: TracedTest
    node: Node
    hits: set[int]  # With those of its containers: class set-up, constructors, argument sources.

    @property
    def test_class(self) -> str:
        """The class to ask JUnit for, which may be a suite or the one around the test's own."""
        return self.node.lineage()[0].owner


def hits_of(node: Node) -> set[int]:
    return {hit for level in node.lineage() for hit in level.hits}


def observe(nodes: Iterable[Node], table: ClassTable) -> list[Observed]:
    named: dict[Node, tuple[str, str]] = {}
    seen: set[tuple[str, str]] = set()
    for node in nodes:
        # A class runs twice when a suite lists it too.
        is_vintage = "[engine:junit-vintage]" in node.uid
        identity = (_name(node)[0], node.uid.rpartition("/" if is_vintage else "[engine:")[2])
        if identity not in seen:
            seen.add(identity)
            owner, method = _name(node)
            named[node] = table.source_name(owner.replace(".", "/")), method
    totals = Counter(named.values())
    counts: dict[tuple[str, str], int] = defaultdict(int)
    observed = []
    for node, (owner, method) in named.items():
        is_case = totals[owner, method] > 1 or node.is_generated or node.name.startswith(f"{method}[")
        case = counts[owner, method] if is_case else None
        counts[owner, method] += 1
        test_id = f"{owner}#{method}" if case is None else f"{owner}#{method}[{case}]"
        reason = node.reason.encode(errors="replace").decode()  # Java strings may hold half a surrogate pair.
        test = TracedTest(
            test_id, owner, method, case, node.outcome or "failed", reason, seconds=rough_seconds(node.seconds)
        )
        observed.append(Observed(test, node, hits_of(node)))
    return observed


def _name(node: Node) -> tuple[str, str]:
    lineage = node.lineage()
    owner = next(level.owner for level in reversed(lineage) if level.owner)
    # The outermost method, because a dynamic test may name any source that it likes.
    if declared := next((level for level in lineage if level.method), None):
        return declared.owner or owner, declared.method
    return owner, re.split(r"[\[(]", node.name)[0] or node.name
