"""Breaks one function at a time, and compares the fast engine's verdicts with the native one's.

For each fault, both engines score a few tests that reach the function and a few that do not. Those that
do not must also keep the verdict that they had before. Exits with 1 on any difference.
"""

import argparse
import random
import sys
from collections import Counter
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import scoring_projects

from skeletrans.core.verdicts import Result, TestVerdict
from skeletrans.core.workspace import State, Workspace
from skeletrans.eval.api import evaluate
from skeletrans.languages.csharp.scoring import faults as csharp_faults
from skeletrans.languages.java.scoring import faults as java_faults
from skeletrans.languages.targets import TARGETS

TESTS_OF_EACH_KIND = 3
FAULTS = {"csharp": csharp_faults.FAULTS, "java": java_faults.FAULTS}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    scoring_projects.add_arguments(parser)
    parser.add_argument("--verdicts", type=int, default=200)
    parser.add_argument("--timeout", type=float, default=4)
    args = parser.parse_args()
    chance = random.Random(args.seed)
    statuses, differences, strays, faults = Counter(), 0, 0, 0
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        outs = scoring_projects.copies(args, Path(scratch))
        if len(targets := {Workspace(out).load().target for out in outs}) != 1:
            parser.error("name translations into one language")
        (target,) = targets
        options = {"cache": False, "compiler": stack.enter_context(TARGETS[target].compiler()), "timeout": args.timeout}
        projects = [(out, Workspace(out).load(), evaluate(out, **options)) for out in outs]
        for fault in cycle(FAULTS[target].names):
            if statuses.total() >= args.verdicts:
                break
            out, state, before = chance.choice(projects)
            file, key, reaching, others = choose(chance, state, before)
            scoring_projects.keep_tests(out, state, reaching + others)
            original = (out / file).read_bytes()
            (out / file).write_bytes(FAULTS[target].inject(original.decode(), key, fault).encode())
            fast, native = (evaluate(out, engine=engine, **options).tests for engine in ("fast", "native"))
            (out / file).write_bytes(original)
            faults += 1
            statuses.update(test.status for test in native)
            print(f"{out.name}: {fault} in {key}: {dict(Counter(test.status for test in native))}", flush=True)
            unbroken = {test.id: verdict(test) for test in before.tests}
            for ours, theirs in zip(fast, native, strict=True):
                if verdict(ours) != verdict(theirs):
                    differences += 1
                    print(f"  DIFFERENT\n    fast   {ours}\n    native {theirs}")
                if ours.id in others and verdict(ours) != unbroken[ours.id]:
                    strays += 1
                    print(f"  CHANGED WITHOUT REACHING IT\n    {ours}")
    print(f"{faults} faults, {statuses.total()} verdicts {dict(statuses)}")
    print(f"{differences} differ between the engines; {strays} changed without reaching the fault")
    return int(bool(differences or strays))


def choose(chance: random.Random, state: State, before: Result) -> tuple[str, str, list[str], list[str]]:
    scoring_projects.complete_traces(state, {test.id: test.functions for test in before.tests})
    passing = [test for test in before.tests if test.status == "passed" and not test.flaky]
    reached = {unit for test in passing for unit in test.functions}
    functions = [(unit, key) for unit in state.units if unit.id in reached for key in unit.fragments]
    unit, key = chance.choice([(unit, key) for unit, key in functions if not key.endswith(("=", ">"))])
    owners = {each.id for each, fragment in functions if fragment == key}
    groups = [[test.id for test in passing if owners.isdisjoint(test.functions) == apart] for apart in (False, True)]
    reaching, others = (chance.sample(group, min(len(group), TESTS_OF_EACH_KIND)) for group in groups)
    return unit.file, key, reaching, others


def verdict(test: TestVerdict) -> tuple[str, bool, str]:
    return test.status, test.vacuous, test.cause


if __name__ == "__main__":
    sys.exit(main())
