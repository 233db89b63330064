"""Works out the base of a translation that has none, by generating it again from the source text that it keeps."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import msgspec

from skeletrans.agent.checkpoint import load_progress
from skeletrans.agent.generation import Generated, Generator
from skeletrans.agent.java_program import JavaProgram
from skeletrans.agent.pair import Program
from skeletrans.core.base import BASE_FILE, Base, as_text, plain, plain_texts
from skeletrans.core.dossier import Dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.journal import digest
from skeletrans.core.progress import progress
from skeletrans.core.workspace import State
from skeletrans.eval.api import evaluate
from skeletrans.eval.own import edited_files
from skeletrans.languages.java.plain_folder import is_test
from skeletrans.languages.targeting.language import Language
from skeletrans.languages.targets import TARGETS
from skeletrans.merge.project import Policy, merge
from skeletrans.toolchain.cache import fingerprint


def rebuilt_base(
    out: Path, state: State, dossier: Dossier, program: Program, generator: Generator, sandbox: bool
) -> tuple[Base, Dossier]:
    """Also returns the dossier with the fingerprints that it lacks."""
    if not isinstance(program, JavaProgram):
        raise SkeletransError(f"{out / BASE_FILE} is missing. Restore it from version control.")
    progress.info("Working out what was first written into %s", out)
    test_files = {unit.file for unit in state.units if unit.in_tests}
    tests = {source for path, source in dossier.counterparts.items() if path in test_files or path.startswith("tests/")}
    tests |= {path for path in dossier.files.keys() - dossier.counterparts.values() if is_test(Path(path), ())}
    try:
        earlier = program.as_of(dossier.files, tests)
    except SkeletransError as error:
        raise SkeletransError(
            f"The code that {out} was made from does not fit the source's present build. "
            f"Update it once from the revision that it was made from, with --rev. {error}"
        ) from error
    recipe = replace(generator.recipe, rules_first=dossier.rules_first, only=None, traced=False, assisted=False)
    first = replace(generator, recipe=recipe).run(earlier)
    edited = edited_files(out, state)
    present = {path: as_text((out / path).read_bytes()) for path in state.written.keys() - edited}
    base = Base(first.base.skeleton, _generated(state, first, present), {})
    if load_progress(out).answered:
        functions = evaluate(out, sandbox=sandbox, compiler=generator.compiler).functions if edited else []
        by_hand = {function.id for function in functions if function.status == "edited"}
        units = [unit for unit in state.units if unit.status in ("model", "external") and unit.id not in by_hand]
        base.answers = {unit.id: unit.status for unit in units}
    elif dossier.inputs == fingerprint([*earlier.contents(), *recipe.mappings]):
        # No skeleton was supplied, so whatever differs in these was written by an older version of the rules.
        base.skeleton = dict(state.skeleton)
        base.generated |= {path: plain(text) for path, text in present.items() if path in state.skeleton}
    base.written = _with_answers(out, state, base, TARGETS[state.target])
    return base, msgspec.structs.replace(first.dossier, vacuous_tests=dossier.vacuous_tests, shapes={})


def _generated(state: State, first: Generated, present: Mapping[str, str]) -> dict[str, str]:
    """The old resources cannot be made again. One that was edited and has also changed has no base, so it conflicts."""
    known = {
        path: text
        for path, text in first.base.generated.items()
        if path.endswith((".cs", ".csproj")) or state.written.get(path) == digest(first.files[path])
    }
    resources = {path: text for path, text in present.items() if path not in state.skeleton}
    return resources | {path: text for path, text in known.items() if path in state.written}


def _with_answers(out: Path, state: State, base: Base, language: Language) -> dict[str, str]:
    """The amendments are in the frozen skeleton, and the bodies in the project, perhaps among a person's edits."""
    code = {path: text for path, text in base.generated.items() if path in base.skeleton}
    skeleton = {path: base.skeleton[path] for path in code}
    written = base.generated | merge(skeleton, plain_texts(state.skeleton), code, language, Policy()).files
    answered = [unit for unit in state.units if unit.id in base.answers and not unit.in_tests]
    for path in {unit.file for unit in answered if (out / unit.file).is_file()} & written.keys():
        donor = plain((out / path).read_text("utf-8", "replace"))
        keys = {key for unit in answered if unit.file == path for key in unit.fragments}
        # A donor with no other functions would be taken whole, with any field or comment that a person added.
        written[path] = language.graft(written[path], donor + "\nclass Unwanted { void Function() { } }\n", keys)
    return written
