"""Writes a task's prompt, with as much context as its budget allows."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from skeletrans.agent.dialects.base import Dialect
from skeletrans.agent.settings import Settings
from skeletrans.agent.snapshot import Problem, Snapshot
from skeletrans.agent.tasks import Task
from skeletrans.agent.templates import Templates
from skeletrans.agent.usage import estimate_tokens
from skeletrans.agent.views import declarations, look_up, marked_line, source_view, target_view, whole_source
from skeletrans.core.dossier import Dossier
from skeletrans.core.translator import Prompt, PromptTooLong
from skeletrans.core.units import NOT_TRANSLATED_YET
from skeletrans.core.verdicts import TestVerdict
from skeletrans.languages.targeting.outline import Member
from skeletrans.toolchain.cache import fingerprint

LAST_ATTEMPT = " Last attempt: "
_BUILT_IN = Path(__file__).parent / "prompts"
_MESSAGE_LENGTH = 800
_TEST_LINES = 30
_SMALL_FILE = 1200  # Tokens. Such a source is shown whole, whatever the task.


class Shown(NamedTuple):
    path: str
    text: str


class Wanted(NamedTuple):
    key: str
    note: str


@dataclass
class Situation:
    """What has happened in a task so far."""

    problems: Sequence[Problem] = ()
    refusals: Sequence[Problem] = ()  # From an earlier round.
    lookups: list[str] = field(default_factory=list)


class Briefer:
    def __init__(self, dialect: Dialect, dossier: Dossier, settings: Settings, test_folders: Sequence[str]) -> None:
        self._dossier, self._feedback, self._test_folders = dossier, settings.feedback, tuple(test_folders)
        self._dialect, self._words = dialect, dialect.language.lexicon.words
        names = {"source": dialect.source, "target": dialect.language.title, "fence": dialect.fencing.labels[0]}
        self._render = Templates(_BUILT_IN, settings, names).render
        self.system = self._render("system", {"packages": list(settings.packages)})

    def brief(self, task: Task, snapshot: Snapshot, situation: Situation, budget: int) -> tuple[Prompt, str]:
        """Also returns a fingerprint of the prompt without what tests printed, which may differ from run to run."""
        for thrift in range(3):
            fields = self._essentials(task, snapshot, situation, thrift)
            # The messages of tests have a share of their own, so that their length decides nothing else.
            share = budget // 5 if task.failures or situation.refusals else 0
            room = budget - share - estimate_tokens(self.system + self._render(task.kind, fields))
            if room > (budget // 8 if thrift < 2 else 0):
                break
        else:
            raise PromptTooLong(f"It does not fit a prompt of {budget} tokens.")
        room -= 100  # For the headings.
        for section, text in self._extras(task, snapshot, situation, fields):
            if (size := estimate_tokens(text) + 1) <= room:
                fields[section].append(text)
                room -= size
        stable = self._render(task.kind, fields)
        if self._feedback and share:
            failures = [failure_problem(test, snapshot) for test in task.failures]
            fields["failures"] = within(failures, share * 2 // 3)
            fields["problems"] = [*fields["problems"], *within(situation.refusals, share // 3)]
        text = self._render(task.kind, fields) if share else stable
        return Prompt(self.system, text, task.id, task.units), fingerprint([self.system, stable])

    def visible(self, snapshot: Snapshot, in_tests: bool) -> list[str]:
        return [path for path in snapshot.code if in_tests or not path.startswith(self._test_folders)]

    def _essentials(self, task: Task, snapshot: Snapshot, situation: Situation, thrift: int) -> dict[str, Any]:
        """Each step of `thrift` leaves out more of the files around the task's functions."""
        keys = task.keys(snapshot)
        sources = list(self._sources(task, snapshot, thrift))
        names = None
        if thrift:
            spellings = {
                _folded(word) for unit in task.units for word in self._words(self._dossier.excerpt(unit).encode())
            }
            members = (member for path in task.paths(snapshot) for member in snapshot.outline(path).members)
            names = {member.name for member in members if _folded(member.name) in spellings}
        targets = []
        for path in task.paths(snapshot):
            file, frozen = snapshot.outline(path), snapshot.frozen_members(path)
            helpers = [each for member in file.members if member.key not in frozen for each in member.functions]
            used = self._words(b" ".join(file.slice(each.body) for each in file.functions if each.key in keys))
            shown = [
                *keys,
                *(each.key for each in helpers if not used.isdisjoint(each.key.replace("(", ".").split("."))),
            ]
            if path in self._dossier.files and path != task.file:  # A given test, which is withheld.
                given = snapshot.language.parsed(self._dossier.files[path])
                targets.append(Shown(path, target_view(snapshot.language, given, [], keys, names)))
                continue
            to_write, kept = ([], shown) if task.kind == "repair" else (keys, [])
            targets.append(Shown(path, target_view(snapshot.language, file, to_write, kept, names)))
        return {
            "sources": sources,
            "targets": targets,
            "functions": list(self._wanted(task, snapshot)),
            "problems": within(situation.problems, 2500 >> thrift) if self._feedback else [],
            "failures": [],
            "declarations": [],
            "mappings": [],
        }

    def _sources(self, task: Task, snapshot: Snapshot, thrift: int) -> Iterator[Shown]:
        dossier = self._dossier
        by_file = defaultdict(list)
        for unit in task.units:
            if unit in dossier.units:
                by_file[dossier.units[unit].file].append(unit)
        for path in task.paths(snapshot):
            if path in dossier.counterparts:
                by_file.setdefault(dossier.counterparts[path], [])
        unmatched = not task.units or any(unit not in dossier.units for unit in task.units)
        for file, units in by_file.items():
            whole = whole_source(dossier, file)
            covered = sum(len(dossier.excerpt(unit)) for unit in units) > len(whole) / 2
            if thrift < 2 and (unmatched or (not thrift and (covered or estimate_tokens(whole) < _SMALL_FILE))):
                yield Shown(file, whole)
            else:
                yield Shown(file, source_view(self._dialect, dossier, file, units, with_fields=thrift < 2))

    def _wanted(self, task: Task, snapshot: Snapshot) -> Iterator[Wanted]:
        seen = set()
        for unit in (snapshot.units[name] for name in task.units):
            reason = unit.reason.partition(LAST_ATTEMPT)[0]
            notes = [] if reason in ("", NOT_TRANSLATED_YET) else [f"Why it is open: {reason}"]
            if unit.id in self._dossier.units and not self._dossier.excerpt(unit.id):
                notes.append(f"{self._dialect.source} generates it, as {unit.id}.")
            for key in unit.fragments or [unit.id]:
                if key not in seen:
                    seen.add(key)
                    yield Wanted(key, " ".join(notes))

    def _extras(
        self, task: Task, snapshot: Snapshot, situation: Situation, fields: dict[str, Any]
    ) -> Iterator[tuple[str, str]]:
        """The most useful first."""
        dossier, own = self._dossier, task.paths(snapshot)
        visible = self.visible(snapshot, task.file.startswith(self._test_folders))
        for name in situation.lookups:
            yield "declarations", look_up(snapshot, dossier, name, visible)
        direct = self._words("\n".join(map(dossier.excerpt, task.units)).encode())
        around = self._words("\n".join(file.text for file in [*fields["targets"], *fields["sources"]]).encode())
        apis = sorted({api for unit in task.units if unit in dossier.units for api in dossier.units[unit].apis})
        templates = self._words(" ".join(dossier.mappings[api] for api in apis).encode())
        needed = {path for mine in own for path in dossier.needs.get(mine, ())}
        candidates = []
        for name, found in snapshot.types.items():
            for path, member in found:
                if path in own or member.scope.type or name in situation.lookups:
                    continue
                spellings = {each.name for each in member.walk() if each.is_type} | {name.removeprefix("I")}
                ranks = [bool(spellings & direct), bool(spellings & around), path in needed, name in templates]
                if any(ranks) and path in visible:
                    is_support = member.scope.key == dossier.support_namespace
                    candidates.append((len(ranks) if is_support else ranks.index(True), path, member))
        yield from (("mappings", f"`{api}`: `{dossier.mappings[api]}`") for api in apis)
        mentioned = {_folded(word) for word in direct | templates}
        for _, path, member in sorted(candidates, key=lambda each: (each[0], each[2].key)):
            text = declarations(snapshot.language, snapshot.code[path], member.key)
            if estimate_tokens(text) > _SMALL_FILE or member.scope.key == dossier.support_namespace:
                names = frozenset(each.name for each in member.walk() if _folded(each.name) in mentioned)
                if member.inner and names <= {member.name} and _has_no_instances(member):
                    continue
                text = declarations(snapshot.language, snapshot.code[path], member.key, False, names | {member.name})
            yield "declarations", text


def _has_no_instances(holder: Member) -> bool:
    """Java says so with a private constructor."""
    made = [each for each in holder.walk() if each.scope.type is holder and each.name == holder.name]
    return "static" in holder.modifiers or ("final" in holder.modifiers and all(each.is_private for each in made))


def _folded(name: str) -> str:
    return re.sub(r"^(?:get|set|is)(?=.)", "", name.replace("_", "").casefold())


def within(problems: Sequence[Problem], tokens: int) -> list[Problem]:
    """The first problem is cut to fit, and later ones are left out."""
    kept: list[Problem] = []
    for problem in problems:
        if estimate_tokens(repr(problem)) > tokens:
            problem = Problem(problem.subject, problem.message[: max(tokens, 0) * 2])
            if kept and estimate_tokens(repr(problem)) > tokens:
                break
        tokens -= estimate_tokens(repr(problem))
        kept.append(problem)
    return kept


def failure_text(test: TestVerdict) -> str:
    where = f" At {test.location}." if test.location else ""
    return f"{test.cause}: {test.message.strip()[:_MESSAGE_LENGTH]}{where}"


def failure_problem(test: TestVerdict, snapshot: Snapshot) -> Problem:
    """With the function in which it failed and, if that is not the test, the test too."""
    excerpts = []
    if test.location and test.location.file in snapshot.code:
        excerpts.append(marked_line(snapshot.outline(test.location.file), test.location.line, _TEST_LINES))
    owner = test.id.partition("[")[0]
    for unit in snapshot.units.values():
        is_its_own = unit.in_tests and unit.id.partition("(")[0] == owner
        if is_its_own and not (test.location and test.location.file == unit.file):
            file = snapshot.outline(unit.file)
            bodies = (file.slice((each.start, each.end)) for each in file.functions if each.key in unit.fragments)
            excerpts += ["\n".join(body.decode().splitlines()[:_TEST_LINES]) for body in bodies]
    return Problem(test.id, failure_text(test), "\n\n".join(excerpts))
