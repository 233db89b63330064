"""A simulation, with no model: does the loop recover from faulty replies, and only through its feedback?

A scripted endpoint replies with the rules' translation. In 30% of its first replies one function is corrupted,
and stays so until a prompt that asks for it carries its compiler error, or a failure of a test that it breaks.

Usage: python benchmarks/model_repair.py JAVA_PROJECT [--seed N]
"""

import argparse
import math
import os
import random
import re
import shutil
import sys
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans import api
from skeletrans.agent.chat import ChatModel
from skeletrans.agent.finishing import finish
from skeletrans.agent.port import Port, open_port
from skeletrans.agent.tasks import Planner
from skeletrans.agent.trajectory import TRAJECTORY, Score, read_events
from skeletrans.languages.csharp.compiler import Compiler
from skeletrans.languages.targeting.edits import Edit, apply
from skeletrans.languages.targeting.syntax import descendants, text_of

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from scripted_model import Endpoint, Reference, Request

SHARE = 0.3
SETTINGS = {"reply_tokens": 2000, "concurrency": 4, "rounds": 5}
COMPILE_FAULTS = {
    "unknown name": "_ = undefinedValue;",
    "unknown member": '_ = "text".length();',
    "unknown type": "ArrayDeque2 queue = null;",
    "wrong type": 'int count = "text";',
    "syntax": "if (true {",
}
RUNTIME_FAULTS = {
    "wrong logic": [(" == ", " != "), (" != ", " == "), (" && ", " || "), (" < ", " >= "), (" + 1", " + 2")],
    "null reference": [("{", "{ _ = ((object)null).ToString();")],
    "index out of range": [("{", "{ _ = (new int[0])[Environment.ProcessorCount];")],
}


@dataclass
class Fault:
    kind: str
    bodies: dict[str, str]
    breaks: set[str] = field(default_factory=set)  # Tests. None breaks if it does not compile.


class Saboteur:
    """Makes faults, and measures which tests each one breaks."""

    def __init__(self, reference: Reference, port: Port, chance: random.Random) -> None:
        self.reference, self.port, self.chance = reference, port, chance
        self.passing = {test.id for test in port.result.tests if test.status == "passed"}
        self.reached = Counter(unit for test in port.result.tests if test.id in self.passing for unit in test.functions)

    def usable(self, key: str) -> bool:
        owners = self.port.snapshot.owners.get(key, [])
        tested = any(self.reached[unit.id] and not unit.in_tests for unit in owners)
        return tested and self.reference.body(key).lstrip().startswith("{")

    def broken_by(self, bodies: dict[str, str]) -> set[str]:
        code = dict(self.port.snapshot.code)
        for path in {self.reference.functions[key][0] for key in bodies}:
            file = self.reference.files[path]
            edits = [Edit(*each.body, bodies[each.key].encode()) for each in file.functions if each.key in bodies]
            code[path] = apply(file.source, edits).decode()
        result = self.port.try_out(replace(self.port.snapshot, code=code)).result
        failing = {test.id for test in result.tests if test.status == "failed"}
        return set() if result.whole_errors else failing & self.passing

    def mutants(self, body: str, kind: str) -> list[str]:
        return [body.replace(old, new, 1) for old, new in RUNTIME_FAULTS[kind] if old in body]

    def fault(self, keys: list[str], kind: str) -> Fault:
        keys = self.chance.sample(keys, len(keys))
        if kind in COMPILE_FAULTS:
            return Fault(kind, {keys[0]: self.reference.body(keys[0]).replace("{", "{ " + COMPILE_FAULTS[kind], 1)})
        candidates = [{key: body} for key in keys for body in self.mutants(self.reference.body(key), kind)]
        for bodies in candidates[:3]:
            if breaks := self.broken_by(bodies):
                return Fault(kind, bodies, breaks)
        return self.fault(keys, "null reference" if kind == "wrong logic" else "unknown name")

    def pair(self) -> Fault:
        """A predicate is inverted, and one of its callers makes up for it. Mending either alone loses passes."""
        functions = {key: function for key, (_, function) in self.reference.functions.items() if self.usable(key)}
        for key, predicate in functions.items():
            adapted = {
                other: self.with_calls_inverted(other, predicate.member.name) for other in functions.keys() - {key}
            }
            callers = sorted(other for other, body in adapted.items() if body != self.reference.body(other))
            if text_of(predicate.member.type) != "bool" or not predicate.member.name or len(callers) < 2:
                continue
            inverted = re.sub(r"\breturn ([^;]+);", r"return !(\1);", self.reference.body(key))
            for caller in callers[:2]:
                both = self.broken_by(bodies := {key: inverted, caller: adapted[caller]})
                if both and all(self.broken_by({one: body}) - both for one, body in bodies.items()):
                    return Fault("two functions", bodies, both)
        raise SystemExit("This project has no predicate with two callers that the tests tell apart.")

    def with_calls_inverted(self, key: str, name: str) -> str:
        path, function = self.reference.functions[key]
        calls = [
            Edit(node.start_byte, node.end_byte, b"(!%s)" % node.text)
            for node in (descendants(function.node) if f"{name}(" in self.reference.body(key) else ())
            if node.type == "invocation_expression" and text_of(node.children[0]).rpartition(".")[2] == name
        ]
        return apply(self.reference.files[path].source, calls, function.body).decode()


class Faulty:
    def __init__(self, reference: Reference, faults: list[Fault]) -> None:
        self.reference, self.left = reference, list(faults)

    def __call__(self, request: Request) -> str:
        problems, failures = request.section("What was wrong"), request.section("Failing tests")
        keys, mended = request.keys, []
        for fault in list(self.left):
            asked = [key for key in fault.bodies if key in keys]
            has_error = any(f"### {key}\n\nCS" in problems for key in asked)
            has_failure = any(f"### {test}\n" in failures for test in fault.breaks)
            if asked and (has_failure if fault.breaks else has_error):
                self.left.remove(fault)
                mended += fault.bodies
        wrong = {key: body for fault in self.left for key, body in fault.bodies.items()}
        return self.reference.reply(list(dict.fromkeys([*keys, *mended])), wrong)


def run(name: str, blank: Path, script: Faulty, compiler: Compiler, **options: bool) -> None:
    out = shutil.copytree(blank, blank.with_name(name))
    settings = api.Settings(**SETTINGS, **options)
    with Endpoint(script) as endpoint, open_port(out, compiler, True) as port:
        os.environ.update(endpoint.environment)
        summary = finish(port, ChatModel("scripted", settings), settings).summary
    scores = [event for event in read_events(out / TRAJECTORY) if isinstance(event, Score)]
    steps = ", ".join(f"{score.round}:{score.passed}" for score in scores)
    print(f"{name}: {summary.passed} of {summary.tests} with {summary.model_calls} replies. Round:passed {steps}")
    print(f"  faults left: {[fault.kind for fault in script.left]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chance = random.Random(args.seed)
    with TemporaryDirectory() as folder, Compiler() as compiler:
        correct, blank = Path(folder, "reference"), Path(folder, "blank")
        summary = api.translate(args.project, correct).summary
        print(f"rules: {summary.passed} of {summary.tests}, {summary.untranslated} functions untranslated", flush=True)
        api.translate(args.project, blank, translator="external")
        reference = Reference(correct)
        with open_port(blank, compiler, True) as port:
            tasks = Planner(port.snapshot, port.dossier, SETTINGS["reply_tokens"], 16_000).stubs("translate")
            replies = [task.keys(port.snapshot) for task in tasks]
        with open_port(correct, compiler, True) as port:
            saboteur = Saboteur(reference, port, chance)
            faults = [saboteur.pair()]
            spoiled = [keys for keys in replies if not faults[0].bodies.keys().isdisjoint(keys)]
            others = [
                usable for keys in replies if keys not in spoiled and (usable := list(filter(saboteur.usable, keys)))
            ]
            kinds = [*RUNTIME_FAULTS, "wrong logic", *COMPILE_FAULTS]
            chosen = chance.sample(others, math.ceil(SHARE * len(replies)) - len(spoiled))
            chance.shuffle(kinds)
            faults += [saboteur.fault(keys, kinds[index % len(kinds)]) for index, keys in enumerate(chosen)]
        kinds = [fault.kind for fault in faults]
        print(f"corrupted: {len(chosen) + len(spoiled)} of {len(replies)} replies: {dict(Counter(kinds))}")
        run("uncorrupted", blank, Faulty(reference, []), compiler)
        run("feedback", blank, Faulty(reference, faults), compiler)
        run("control", blank, Faulty(reference, faults), compiler, feedback=False)


if __name__ == "__main__":
    main()
