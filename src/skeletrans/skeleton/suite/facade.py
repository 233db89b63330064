"""The derived classes as files: their skeleton, and the same with the bridges that compile."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from skeletrans.core.units import NOT_TRANSLATED_YET, PortedUnit
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.targeting.compiler import CompileError, located
from skeletrans.skeleton.suite.bridges import bridge
from skeletrans.skeleton.suite.declarations import Class, Declaration, print_files
from skeletrans.skeleton.suite.ported import Ported, PortedMember

_NO_MATCH = "The tests need it, and nothing in the source has a name like it."


@dataclass
class Facade:
    frozen: dict[str, str] = field(default_factory=dict)
    code: dict[str, str] = field(default_factory=dict)
    units: list[PortedUnit] = field(default_factory=list)  # Their ids are their keys.
    matches: dict[str, PortedMember] = field(default_factory=dict)  # By unit.


def build_facade(
    classes: dict[str, Class], ported: Ported, check: Callable[[Mapping[str, str]], Collection[CompileError]]
) -> Facade:
    """`check` compiles some files beside the rules'."""
    matches = bridge(classes, ported)
    reasons: dict[Declaration, str] = {}
    while True:
        files = print_files(classes, f"{ported.support_package}.NotTranslated")
        texts = {path: file.text for path, file in files.items()}
        functions = {
            each.key: (path, member)
            for path, file in files.items()
            for each, member in zip(JAVA.parsed(file.text).functions, file.functions, strict=True)
        }
        errors = located(check(texts), texts, JAVA.parsed)
        broken = {functions[e.function][1]: e for e in reversed(errors) if e.function in functions}
        if not (broken := {member: error for member, error in broken.items() if member.code is not None}):
            break
        for member, error in broken.items():
            member.code, reasons[member] = None, f"Its call of the rules' translation does not compile: {error.message}"
    facade = Facade(matches={key: matches[member] for key, (_, member) in functions.items() if member in matches})
    for key, (path, member) in functions.items():
        unit = PortedUnit(key, path, [key], status="rules")
        if member.code is None:
            unfit = key in facade.matches and f"Its types do not fit those of its match, {facade.matches[key]}."
            unit.status, unit.reason = "untranslated", reasons.get(member) or unfit or _NO_MATCH
        facade.units.append(unit)
    for path, text in texts.items():
        own = [unit for unit in facade.units if unit.file == path]
        facade.code[path] = JAVA.stub(text, {unit.id: unit.reason for unit in own if unit.reason})
        facade.frozen[path] = JAVA.stub(text, {unit.id: unit.reason or NOT_TRANSLATED_YET for unit in own})
    return facade
