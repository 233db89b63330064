"""Takes on someone else's JUnit suite as the target's tests, as RepoTransBench's task asks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from skeletrans.agent.generation import Generated
from skeletrans.agent.given_suite import Suite
from skeletrans.agent.withheld import withhold
from skeletrans.core.dossier import Dossier
from skeletrans.core.progress import progress
from skeletrans.core.trace import Trace
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import State, write_atomically
from skeletrans.eval.api import read_skeleton
from skeletrans.languages.java.targeting.compiler import JavaCompiler
from skeletrans.languages.java.targeting.pom import MAIN_FOLDER, MAIN_RESOURCES
from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.rules.python_java.support_selection import select_support
from skeletrans.skeleton.suite.conversions import helpers
from skeletrans.skeleton.suite.derivation import derive
from skeletrans.skeleton.suite.facade import Facade, build_facade
from skeletrans.skeleton.suite.ported import Ported
from skeletrans.skeleton.suite.relocation import moved_code, moved_name, moved_path

_STARRED = re.compile(r"\A[^(]*\((?:[^()]*,)?\s*\*\w")


def adopt_suite(
    suite: Suite, generated: Generated | None, dossier: Dossier, compiler: Compiler, sandbox: bool
) -> tuple[dict[str, bytes], State]:
    """The derived classes call the rules' `generated` translation. `dossier` is made to describe the result."""
    assert isinstance(compiler, JavaCompiler)
    progress.info("Deriving the classes that the tests of %s need", suite.root)
    frozen, code, units = _moved(generated, dossier)
    support, tests = dossier.support_namespace, suite.tests
    ported = Ported(frozen, support, set(_starred(units, dossier)))

    def with_support(texts: Mapping[str, str]) -> dict[str, str]:
        own = {path: text for path, text in texts.items() if not path.startswith(_folder(support))}
        own |= helpers(own.values(), support)
        return own | select_support(frozenset([*own.values(), "NotTranslated.value NotTranslated.block"]), support)

    classes = derive(tests, ported, compiler, suite.module)
    facade = build_facade(
        classes, ported, lambda new: compiler.project_errors(with_support({**code, **new}), new, suite.module)
    )
    code = with_support(code | facade.code)
    frozen = code | {
        path: text for path, text in (frozen | facade.frozen).items() if not path.startswith(_folder(support))
    }
    _describe(facade, units, dossier)
    stubbed, withheld = withhold(
        tests, frozen, list(facade.code), lambda texts: compiler.project_errors(texts, None, suite.module), dossier
    )
    resources = {
        path: data for path, data in (generated.files if generated else {}).items() if path.startswith(MAIN_RESOURCES)
    }
    files = {
        ".gitignore": b"/target/\n",
        **resources,
        **suite.assets,
        **{path: text.encode() for path, text in (tests | stubbed).items()},
    }
    with TemporaryDirectory(prefix="skeletrans-suite-") as scratch:
        for path, data in (files | {path: text.encode() for path, text in frozen.items()}).items():
            write_atomically(Path(scratch, path), data)
        _, plan = read_skeleton(Path(scratch), sandbox=sandbox, compiler=compiler)
    state = State(
        "java", [*units, *facade.units, *withheld], Trace(plan.tests, []), plan.targets, frozen | tests | stubbed, {}
    )
    return files | {path: text.encode() for path, text in code.items()}, state


def _starred(units: list[PortedUnit], dossier: Dossier) -> Iterator[str]:
    """The qualified Java names of the functions that take `*args`."""
    for unit in (unit for unit in units if _STARRED.search(dossier.excerpt(unit.id))):
        for name in (key.partition("(")[0] for key in unit.fragments):
            yield f"{name.rpartition('.')[0]}.{CONSTRUCTOR}" if unit.id.endswith("#__init__") else name


def _folder(package: str) -> str:
    return f"{MAIN_FOLDER}{package.replace('.', '/')}/"


def _moved(generated: Generated | None, dossier: Dossier) -> tuple[dict[str, str], dict[str, str], list[PortedUnit]]:
    """The skeleton, the code and the units of the rules' translation, without its tests."""
    dossier.support_namespace = moved_name(dossier.support_namespace or "support")
    dossier.counterparts = {
        moved_path(path): source for path, source in dossier.counterparts.items() if path.startswith(MAIN_FOLDER)
    }
    dossier.needs = {
        moved_path(path): list(map(moved_path, needed))
        for path, needed in dossier.needs.items()
        if path.startswith(MAIN_FOLDER)
    }
    if not generated:
        return {}, {}, []
    frozen = {path: text for path, text in generated.state.skeleton.items() if path.startswith(MAIN_FOLDER)}
    code = {path: data.decode() for path, data in generated.files.items() if path.startswith(MAIN_FOLDER)}
    units = [
        replace(unit, file=moved_path(unit.file), fragments=list(map(moved_name, unit.fragments)))
        for unit in generated.state.units
        if not unit.in_tests
    ]
    return moved_code(code | frozen), moved_code(code), units


def _describe(facade: Facade, units: list[PortedUnit], dossier: Dossier) -> None:
    """A derived function is shown with the source of its match, and its file with the likeliest module."""
    owners = {key: unit.id for unit in units for key in unit.fragments}
    needs: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for unit in facade.units:
        if match := facade.matches.get(unit.id):
            needs[unit.file][match.path] += 1
            if owners.get(match.key) in dossier.units:
                dossier.units[unit.id] = dossier.units[owners[match.key]]
    modules = sorted({*dossier.counterparts.values()} or dossier.files, key=lambda path: -len(dossier.files[path]))
    for path in facade.code:
        dossier.needs[path] = sorted(needs[path])
        by_matches = (dossier.counterparts.get(needed) for needed, _ in needs[path].most_common())
        by_name = (
            each for each in modules if Path(each).stem.replace("_", "").casefold() == Path(path).stem.casefold()
        )
        if source := next(filter(None, [*by_matches, *by_name, *modules]), None):
            dossier.counterparts[path] = source
