"""The Java skeleton of a Python project: declarations and tests that compile, with a stub for each body."""

from skeletrans.core.draft import Draft
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import refusal
from skeletrans.core.units import NOT_TRANSLATED_YET, Diagnostic, PortedUnit
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.java.targeting.pom import project_files
from skeletrans.languages.python.project import PythonProject
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.rules.python_java.concessions import MOST_STEPS
from skeletrans.rules.python_java.engine import Task, Translation
from skeletrans.rules.python_java.printer import Printed, print_file
from skeletrans.rules.python_java.spelling import resource_path
from skeletrans.rules.python_java.support_selection import select_support
from skeletrans.rules.python_java.target import File
from skeletrans.rules.python_java.translator import RulesTranslator
from skeletrans.skeleton.filling import FileFilling

_MOST_ROUNDS = 16


def build_skeleton(translation: Translation, compiler: Compiler) -> Draft:
    project = translation.program.project
    filled, support = _compiling(translation, compiler)
    printed = {file: print_file(file, translation.names, filled=False) for file in translation.files}
    code = {file.path: each.text for file, each in printed.items()} | support
    build_files = project_files(project.name, translation.program.package)
    draft = Draft(
        dict(sorted(code.items())),
        _resources(project) | {path: text.encode() for path, text in build_files.items()},
        _units(translation, printed),
        translation.test_methods,
        _excerpts(translation),
        needs(filled),
    )
    translator = RulesTranslator(translation)
    for file, each in filled.items():
        if file.in_tests and draft.open_units(file.path):
            FileFilling(draft, file.path, translator, compiler).run(checked=each.text)
    return draft


def needs(printed: dict[File, Printed]) -> dict[str, set[str]]:
    paths = {file.qualified: file.path for file in printed}
    return {file.path: {paths[name] for name in each.uses if name in paths} for file, each in printed.items()}


def _compiling(translation: Translation, compiler: Compiler) -> tuple[dict[File, Printed], dict[str, str]]:
    """What javac refuses is written again with every type spelled out, and if it still does, is declined."""
    for _ in range(_MOST_ROUNDS):
        printed = {file: print_file(file, translation.names, filled=True) for file in translation.files}
        texts = {file.path: each.text for file, each in printed.items()}
        support = select_support(
            ["NotTranslated.value NotTranslated.block", *texts.values()], translation.support_package
        )
        if not (errors := compiler.check(texts | support)):
            return printed, support
        if not _concede(errors, {file.path: each for file, each in printed.items()}):
            break
        translation.assemble()
    error = errors[0]
    raise SkeletransError(f"The skeleton does not compile: {error.file}:{error.line}: {error.code} {error.message}")


def _concede(errors: list[Diagnostic], printed: dict[str, Printed]) -> bool:
    """Whether anything is left to give way."""
    blamed = {}
    for error in reversed(errors):
        owner = printed[error.file].owner_of(error.line) if error.file in printed else None
        if (
            owner
            and isinstance(task := owner.task, Task)
            and len(task.refusals.get(owner.first_header, ())) < MOST_STEPS
        ):
            blamed[task, owner.first_header] = error
    retried = {task for task, _ in blamed if not task.memory.cautious}
    for (task, header), error in blamed.items():
        task.memory.cautious = True
        if task not in retried:
            task.refusals.setdefault(header, []).append(refusal(error))
    return bool(blamed)


def _resources(project: PythonProject) -> dict[str, bytes]:
    """A data file belongs to the main code if it is in one of its packages."""
    packages = {module.path.rpartition("/")[0] for module in project.modules if not module.in_tests} - {""}
    tested = {module.path.rpartition("/")[0] for module in project.modules if module.in_tests} - packages - {""}

    def is_main(path: str) -> bool:
        return any(path.startswith(f"{each}/") for each in packages) and not any(
            path.startswith(f"{each}/") for each in tested
        )

    return {resource_path(path, not is_main(path)): (project.root / path).read_bytes() for path in project.resources}


def _excerpts(translation: Translation) -> dict[str, str]:
    lines = {module.path: module.text.split("\n") for module in translation.program.project.modules}
    return {each.id: "\n".join(lines[each.file][each.first_line - 1 : each.last_line]) for each in translation.units()}


def _units(translation: Translation, printed: dict[File, Printed]) -> dict[str, PortedUnit]:
    """A unit with no function of its own, such as an alias or a field of a data class, is whole in the skeleton."""
    paths = {file.source: file.path for file in reversed(printed)}
    anywhere = min((file.path for file in printed), default="")
    units = {
        each.id: PortedUnit(each.id, paths.get(each.file, anywhere), [], each.in_tests, "rules")
        for each in translation.units()
    }
    for file, skeleton in printed.items():
        outline = JAVA.outline(skeleton.text)
        for member in (each for each in file.declaration.walk() if each.unit):
            unit, function = units[member.unit], outline.at(skeleton.offsets[member])
            if member.form == "plain":
                unit.status, unit.reason = "untranslated", member.declined
            elif function and (not unit.fragments or unit.file == file.path):
                unit.file, unit.status = file.path, "untranslated"
                unit.reason = member.declined or unit.reason or NOT_TRANSLATED_YET
                unit.fragments.append(function.key)
    return units
