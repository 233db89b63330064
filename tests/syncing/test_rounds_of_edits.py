"""Seeded rounds of edits on both sides, with kills.

The merges, the compilers, the files and the kills are real. Only the source's reader and rules are replaced,
by a pair that prints the library's model, because they would cost seconds in each round.
"""

import os
import signal
import sys
from dataclasses import dataclass
from itertools import count
from random import Random

import pytest
from evolving import Library, edit_by_hand, lost_marks
from translations import project_files

from skeletrans.agent.checkpoint import locked
from skeletrans.agent.generation import Recipe
from skeletrans.core.dossier import Dossier, Origin
from skeletrans.core.draft import Draft
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Proposal
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import Workspace
from skeletrans.sync.linking import Upstream
from skeletrans.sync.run import open_run

ROUNDS = 10
pytestmark = pytest.mark.parametrize("warm", ["csharp", "java"], indirect=True)


@dataclass
class Printed:
    """A pair, its program, the program's translation and the translator, all in one."""

    library: Library
    language: object
    root: object
    status = "rules"

    def __post_init__(self):
        self.target = self.language.name

    def inputs(self, root):
        return root.rglob("*")

    def contents(self):
        return []

    def trace(self, earlier=None):
        return Trace([], [method.id for method in self.library.methods])

    def itself(self, *_):
        return self

    read = translate = rules = itself

    def dossier(self):
        units = {m.id: Origin(m.owner.path, 1, 1, [], m.text().partition("(")[2]) for m in self.library.methods}
        return Dossier({each.path: each.text() for each in self.library.classes}, units, {})

    def draft(self, compiler):
        code, units = {}, {}
        for each in self.library.classes:
            text = self._text(each)
            keys = [function.key for function in self.language.outline(text).functions if function.kind == "method"]
            code[self._path(each)] = self.language.stub(text, dict.fromkeys(keys, "Not translated yet."))
            units |= {
                m.id: PortedUnit(m.id, self._path(each), [key]) for m, key in zip(each.methods, keys, strict=True)
            }
        build_file = "src/Demo/Demo.csproj" if self.target == "csharp" else "pom.xml"
        settings = f"<Project>\n<!--\n{self.library.resource}-->\n<Name />\n</Project>\n"
        excerpts = {method.id: method.text() for method in self.library.methods}
        return Draft(code, {build_file: settings.encode()}, units, {}, excerpts, {path: set() for path in code})

    def propose(self, path, units, errors):
        return Proposal(next(self._text(each) for each in self.library.classes if self._path(each) == path))

    def _path(self, holder):
        return holder.path.replace(".java", self.language.suffix)

    def _text(self, holder):
        text = holder.text()
        return text if self.target == "java" else text.replace("package", "namespace").replace("static final", "const")


def follow(pair, out, resolve=None, killed_at=None):
    """Returns the update, which has been written unless it was killed."""
    upstream = Upstream(str(pair.root), pair.library.write(pair.root), pair, ())
    with open_run(out, False, pair) as run:
        if not run.can_follow:
            return run.start(upstream, Recipe())
        update = run.prepare(upstream, Recipe(), resolve, updating=True)
        if killed_at is None:
            run.commit(update)
        elif child := os.fork():
            os.waitpid(child, 0)
        else:
            commit_until_killed(update, killed_at)
    return update


def commit_until_killed(update, step):
    steps = count()

    def watch(event, _):
        if event in ("os.rename", "os.remove") and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        sys.addaudithook(watch)
        update.commit()
    finally:
        os._exit(0)


def everything(out):
    return {**project_files(out), "state": Workspace(out).state_file.read_bytes()}


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("seed", range(10))
def test_no_hand_edit_and_no_change_of_the_source_is_lost(seed, warm, tmp_path):
    random, marks, out = Random(seed), [], tmp_path / "out"
    pair = Printed(Library(random), warm, tmp_path / "source")

    def edit():
        marks.append(900_000 + len(marks))
        edit_by_hand(out, random, marks[-1], warm.suffix)

    follow(pair, out)
    for _ in range(ROUNDS):
        known = {step for method in pair.library.methods for step in method.steps}
        for _ in range(random.randint(1, 3)):
            pair.library.change()
            edit()
        before = everything(out)
        update = follow(pair, out, killed_at=random.randrange(16))
        if random.random() < 0.5:
            edit()  # Among files that are half written.
        else:
            after = before | {path: data for path, data in update.writes.items() if not path.startswith(".")}
            after["state"] = update.writes.get(".skeletrans/state.json", before["state"])
            with locked(out):
                assert everything(out) in (before, {path: data for path, data in after.items() if data is not None})
        shown = "".join(conflict.theirs for conflict in follow(pair, out).link.conflicts)
        assert lost_marks(out, marks) == []
        new = {abs(step) for method in pair.library.methods for step in method.steps if step not in known}
        assert [step for step in lost_marks(out, list(new)) if str(step) not in shown] == []
        if random.random() < 0.3:
            assert follow(pair, out, resolve="mine").link.conflicts == []


@pytest.mark.parametrize("seed", range(4))
def test_without_hand_edits_an_update_is_a_fresh_translation(seed, warm, tmp_path):
    random = Random(seed)
    pair = Printed(Library(random), warm, tmp_path / "source")
    follow(pair, tmp_path / "out")
    for number in range(ROUNDS):
        for _ in range(random.randint(1, 5)):
            pair.library.change()
        assert follow(pair, tmp_path / "out").link.conflicts == []
        follow(pair, tmp_path / f"fresh-{number}")
        assert everything(tmp_path / "out") == everything(tmp_path / f"fresh-{number}")
