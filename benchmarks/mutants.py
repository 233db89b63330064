"""Do translated tests keep their power? Mutates Java code, and checks that the C# tests notice what Java's do.

A mutant counts if a Java test catches it and that test's translation passes without it. It is kept only if its
function is translated and every such test fails in C# too. Mutants that hang in Java are not drawn.
"""

import argparse
import random
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import tree_sitter_java
from tree_sitter import Language, Parser, Query, QueryCursor

from skeletrans import api
from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import Workspace
from skeletrans.languages.java.reader import read_project

HANG_SECONDS = 3
JAVA = Language(tree_sitter_java.language())
SITES = Query(
    JAVA, "[(binary_expression operator: _ @site) (true) @site (false) @site (decimal_integer_literal) @site]"
)
CHANGES = {
    "==": "!=",
    "!=": "==",
    "<": ">=",
    ">": "<=",
    "<=": ">",
    ">=": "<",
    "&&": "||",
    "||": "&&",
    "-": "+",
    "*": "+",
}
CHANGES |= {"true": "false", "false": "true", "0": "1", "1": "2", "2": "3"}


def sites(project: Path) -> list[tuple[Path, int, int, bytes]]:
    found = []
    for file in read_project(project).main.sources:
        nodes = QueryCursor(SITES).captures(Parser(JAVA).parse(file.read_bytes()).root_node).get("site", [])
        changes = ((node, CHANGES.get(node.text.decode())) for node in nodes)
        found += [(file, node.start_byte, node.end_byte, change.encode()) for node, change in changes if change]
    return sorted(found)


def surviving_tests(project: Path, out: Path, baseline: Workspace, passing: set[str], left: int) -> list[str] | None:
    """Those that catch the mutant in Java and miss it in C#. None if it does not count."""
    try:
        failed = [test for test in api.trace(project, timeout=HANG_SECONDS).tests if test.outcome == "failed"]
    except SkeletransError:
        return None
    catching = passing & {test.id for test in failed}
    if not catching or any("did not finish" in test.reason for test in failed):
        return None
    if api.translate(project, out).summary.untranslated > left:
        return ["(the mutant is not translated)"]
    # They failed in the source, so they were skipped. Score them as the original's tests.
    workspace = Workspace(out)
    state, original = workspace.load(), baseline.load()
    state.trace = msgspec.structs.replace(original.trace, tests=[t for t in original.trace.tests if t.id in catching])
    state.tests = original.tests
    workspace.save(state)
    return [test.id for test in api.evaluate(out, timeout=5).tests if test.status not in ("failed", "timeout")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", type=Path, nargs="+", help="each is copied, so it must build on its own")
    parser.add_argument("--each", type=int, default=25, help="mutants for each project")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    counted = kept = 0
    for original in args.projects:
        with TemporaryDirectory() as folder:
            scratch = Path(folder).resolve()
            project = Path(shutil.copytree(original, scratch / original.name, ignore=shutil.ignore_patterns(".git")))
            result = api.translate(project, scratch / "baseline")
            passing = {test.id for test in result.tests if test.status == "passed"}
            candidates = sites(project)
            random.Random(args.seed).shuffle(candidates)
            wanted = counted + args.each
            while candidates and counted < wanted:
                file, start, end, change = candidates.pop()
                text = file.read_bytes()
                file.write_bytes(text[:start] + change + text[end:])
                baseline = Workspace(scratch / "baseline")
                survivors = surviving_tests(project, scratch / "out", baseline, passing, result.summary.untranslated)
                file.write_bytes(text)
                if survivors is not None:
                    counted, kept = counted + 1, kept + (not survivors)
                    line = text.count(b"\n", 0, start) + 1
                    print(f"{file.name}:{line} -> {change.decode()}: {survivors[:3] or 'caught'}", flush=True)
    print(f"{kept} of {counted} mutants fail in C# every test that catches them in Java")


if __name__ == "__main__":
    main()
