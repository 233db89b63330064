"""A C# skeleton and a translation of it, ready to be scored."""

from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import Diagnostic
from skeletrans.core.verdicts import EngineName
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.csharp.compiler import Compiler
from skeletrans.languages.csharp.outline import outline
from skeletrans.languages.csharp.scoring import frame
from skeletrans.languages.csharp.scoring.blame import Blamed, Text, find_faults
from skeletrans.languages.csharp.scoring.bodies import probed_stub
from skeletrans.languages.csharp.scoring.builder import Builder, origin, plain
from skeletrans.languages.csharp.scoring.composer import Composer
from skeletrans.languages.csharp.scoring.native import Native
from skeletrans.languages.csharp.scoring.project import Project, Solution, read_solution
from skeletrans.languages.csharp.scoring.requests import Reply, Request
from skeletrans.languages.csharp.scoring.workers import Workers
from skeletrans.languages.csharp.stubs import string_literal
from skeletrans.languages.scoring import Attempt, FoundTest, Limits, Part, Sources
from skeletrans.languages.targeting.edits import apply
from skeletrans.languages.targeting.outline import Outline
from skeletrans.languages.targeting.pairing import Pairing
from skeletrans.toolchain import nunit
from skeletrans.toolchain.cache import fingerprint
from skeletrans.toolchain.dotnet import dotnet


@contextmanager
def open_subject(
    sources: Sources, compiler: Compiler, *, sandbox: bool, workers: int, megabytes: int
) -> Iterator["CSharpSubject"]:
    solution = read_solution(sources.skeleton)
    framework, packages, notes = libraries_of(solution)
    with ExitStack() as stack:
        name = stack.enter_context(TemporaryDirectory(prefix="skeletrans-eval-", ignore_cleanup_errors=True))
        scratch, programs = Path(name).resolve(), Path(name).resolve() / "programs"
        programs.mkdir()
        libraries = [*framework, *packages]
        pool = Workers(scratch, programs, libraries, solution.data, size=workers, megabytes=megabytes, sandbox=sandbox)
        stack.callback(pool.close)
        builder = Builder(compiler, solution, framework, packages, programs)
        try:
            subject = CSharpSubject(sources, builder, pool, Native(solution, framework, packages, scratch, sandbox))
        except SkeletransError as error:
            raise SkeletransError(" ".join([str(error), *notes])) from error
        subject.notes += notes
        yield subject


class CSharpSubject:
    """Implements `languages.scoring.Subject`."""

    def __init__(self, sources: Sources, builder: Builder, workers: Workers, native: Native) -> None:
        self.notes: list[str] = []
        self._builder, self._workers, self._native = builder, workers, native
        self._solution = solution = native.solution
        files = solution.sources(sources.skeleton) if sources.frozen is None else sources.frozen
        main = files_of(solution, solution.main, files)
        self._test_stubs: list[str] = []  # They have the first probe numbers.
        self._tests = {
            path: self._with_probed_stubs(path, text, sources.test_stubs.get(path, ()))
            for path, text in files_of(solution, solution.tests, files).items()
        }
        translated = solution.sources(sources.translated)
        self._translation = {path: text for path, text in translated.items() if _is_main(solution, path, text)}
        self._generated = main[frame.GENERATED]
        skeleton = {path: outline(text) for path, text in main.items()}
        pairing = Pairing(skeleton, _donor_outlines(skeleton, self._translation))
        self._composer = Composer(self._amend(pairing), sources.scored, self._test_stubs)
        self.parts: dict[str, Part] = {key: self._composer.part(key) for key in self._composer.slots}
        self._errors: Mapping[str, list[Diagnostic]] = {}
        self._free: dict[EngineName, set[str]] = {}  # The parts that an engine provides unasked.

    @cached_property
    def fingerprint(self) -> str:
        frame_texts = [file.source.decode() for file in self._composer.pairing.base.values()]
        data = [part for item in sorted(self._solution.data.items()) for part in item]
        tools = [nunit.worker(), *self._native.framework, *self._native.packages]
        options = repr((self._solution.main.options, self._solution.tests.options, self._native.sandbox))
        return fingerprint([*frame_texts, *plain(self._tests).values(), *data, *map(str, tools), options])

    def build(self, withheld: Set[str]) -> Mapping[str, list[Diagnostic]]:
        slots = {key: slot for key, slot in self._composer.slots.items() if key not in withheld}
        self._errors = self._builder.build_gated(self._composer, list(slots))
        guards = self._composer.guards.keys()
        self._free["fast"] = {key for key in slots.keys() - self._errors.keys() if guards.isdisjoint(slots[key].needs)}
        self._free["native"] = {key for key, slot in slots.items() if slot.unchanged}
        return self._errors

    def whole_errors(self, engine: EngineName) -> list[Diagnostic]:
        files = {**self._translation, frame.GENERATED: self._generated}
        main = {path: Text(path, text.encode()) for path, text in files.items()}
        if engine == "native":
            return self._native.build(plain(main), plain(self._tests))
        return self._builder.check_whole(main, self._tests)

    def attempt(self, engine: EngineName, tests: Sequence[TargetTest], needed: Set[str], limits: Limits) -> Attempt:
        present = self._free[engine] | needed
        request = self._request("run", tests, limits, present)
        if engine == "native":
            return self._native.attempt(plain(self._composer.compose(present)), plain(self._tests), request)
        if broken := sorted(needed & self._errors.keys()):
            return Attempt.not_built(self._errors[broken[0]][0])
        return self._workers.ask(request, self._builder.gated).attempt

    def passes_hollow(self, tests: Sequence[TargetTest], limits: Limits) -> bool:
        request = self._request("run", tests, limits)
        attempt = self._workers.ask(request, self._builder.hollow).attempt
        if attempt.outcome == "unsupported":
            attempt = self._native.attempt(plain(self._hollow), plain(self._tests), request)
        return attempt.outcome == "passed"

    def find_tests(self, limits: Limits) -> list[FoundTest]:
        listing = self._workers.ask(self._request("describe", [], limits), self._builder.hollow)
        if listing.attempt.outcome != "passed":
            raise SkeletransError(f"Could not list the skeleton's tests: {listing.attempt.message}")
        found = {}
        for fixture, method, has_cases, disabled, *labels in listing.rows:
            cases = self._cases(TargetTest(fixture, method), limits) if has_cases and not disabled else []
            for case, reason in enumerate(cases) if cases else [(None, disabled)]:
                target = TargetTest(fixture, method, case)
                found[target] = FoundTest(target, tuple(labels), reason)
        return list(found.values())

    def _cases(self, test: TargetTest, limits: Limits) -> list[str]:
        """Why each case is disabled, if it is. A case source may call the translation, so the longer list counts."""
        usable = self.parts.keys() - self._errors.keys()
        replies: list[Reply] = [
            self._workers.ask(self._request("describe", [test], limits), self._builder.hollow),
            self._workers.ask(self._request("describe", [test], limits, usable), self._builder.gated),
        ]
        # A source that fails part of the way had at least one more case.
        listings = [[row[0] for row in each.rows] + [""] * (each.attempt.outcome != "passed") for each in replies]
        if replies[1].attempt.outcome == "passed" and replies[0].attempt.outcome != "passed":
            listings[0].pop()
        return max(listings, key=len)

    def _request(
        self,
        verb: Literal["run", "describe"],
        tests: Sequence[TargetTest],
        limits: Limits,
        present: Set[str] | None = None,
    ) -> Request:
        closed = set(range(len(self._test_stubs)))
        if present is not None:
            closed |= self._composer.closed(present)
        return Request(verb, self._solution.tests.options.assembly, tests, self._composer.names, closed, limits)

    def _with_probed_stubs(self, path: str, text: str, keys: Collection[str]) -> Text:
        edits = []
        for function in (file := outline(text)).functions if keys else ():
            if function.key in keys:
                edits.append(probed_stub(path, file, function, len(self._test_stubs)))
                self._test_stubs.append(function.key)
        return Text(path, text.encode(), edits)

    def _amend(self, pairing: Pairing) -> Pairing:
        """Builds the hollow program, with each amendment that it can bear."""

        def build(chosen: Sequence[frame.Amendment]) -> Blamed[frame.Amendment]:
            self._hollow = frame.hollow_program(pairing.base, chosen)
            errors = self._builder.build_hollow(self._hollow, self._tests)
            return [(error, [each for each in chosen if each is origin(self._hollow, error)]) for error in errors]

        proposed = frame.amendments(pairing)
        refused = find_faults(proposed, build)
        self.notes += [f"Left out {each.description}: {errors[0].message}" for each, errors in refused.items()]
        edits = frame.edits_by_path(each for each in proposed if each not in refused)
        amended = {path: outline(apply(pairing.base[path].source, edits[path]).decode()) for path in edits}
        return Pairing({**pairing.base, **amended}, pairing.donor) if amended else pairing


def libraries_of(solution: Solution) -> tuple[tuple[Path, ...], list[Path], list[str]]:
    """The test framework, the packages, and why any could not be restored."""
    framework = nunit.nunit(solution.nunit_version or nunit.VERSION).assemblies
    packages, notes = _restore(solution)
    json_library = dotnet().sdk / "Newtonsoft.Json.dll"  # The test SDK's package brings it to a test project.
    if solution.test_sdk and all(path.name != json_library.name for path in packages):
        framework += (json_library,)
    return framework, packages, notes


def _restore(solution: Solution) -> tuple[list[Path], list[str]]:
    """A project often lists packages that it never uses, so only the compiler can say whether one is missed."""
    try:
        return nunit.restore(solution.packages) if solution.packages else [], []
    except SkeletransError as error:
        return [], [str(error)]


def files_of(solution: Solution, project: Project, files: Mapping[str, str]) -> dict[str, str]:
    generated = [f"global using {name};\n" for name in dict.fromkeys(project.usings)]
    for friend in project.friends:
        name = string_literal(solution.tests.options.assembly if "$(" in friend else friend)
        generated.append(f"[assembly: System.Runtime.CompilerServices.InternalsVisibleTo({name})]\n")
    own = {path: text for path, text in sorted(files.items()) if solution.project_of(path) is project}
    return {**own, frame.GENERATED: "".join(generated) + "\n"}


def _is_main(solution: Solution, path: str, text: str) -> bool:
    """A translation may be laid out differently from its skeleton."""
    project = solution.project_of(path)
    return project is solution.main if project else "NUnit.Framework" not in text and "[Test" not in text


def _donor_outlines(skeleton: Mapping[str, Outline], translation: Mapping[str, str]) -> dict[str, Outline]:
    outlines = {}
    for path, text in translation.items():
        base = skeleton.get(path)
        types = [member for member in base.members if not member.scope.type] if base else []
        # A type keeps its identity if the translation of its file chose another namespace.
        homes = {each.name: each.scope.key for each in types if sum(each.name == other.name for other in types) == 1}
        outlines[path] = base if base and base.source == text.encode() else outline(text, homes)
    return outlines
