"""A Python project that has been read, and the rules' version of it."""

import ast
import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from skeletrans.agent.pair import Earlier, Translated
from skeletrans.core.dossier import Dossier, Origin
from skeletrans.core.draft import Draft
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Translator
from skeletrans.instrument.python import trace_python
from skeletrans.languages.python.project import PythonProject, read_python_project
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.rules.python_java.engine import Task, Translation, translate_program
from skeletrans.rules.python_java.library import Library
from skeletrans.rules.python_java.plan.program import Observed
from skeletrans.rules.python_java.plan.symbols import Function, Step, Variable
from skeletrans.rules.python_java.plan.syntax import without_docstring
from skeletrans.rules.python_java.printer import print_file
from skeletrans.rules.python_java.translator import RulesTranslator
from skeletrans.skeleton.python_java import build_skeleton, needs
from skeletrans.toolchain.cache import fingerprint


class PythonProgram:
    def __init__(self, root: Path, scratch: Path, sandbox: bool) -> None:
        self._scratch, self._sandbox = scratch, sandbox
        self._project = read_python_project(root)
        self._traced: tuple[Trace, Observed] | None = None
        self.root = self._project.root

    def contents(self) -> list[Path | str]:
        code = (part for module in self._project.modules for part in (module.path, module.text))
        return [*code, *(self.root / path for path in self._project.resources)]

    def trace(self, earlier: Earlier | None = None, timeout: float | None = None) -> Trace:
        """Every test runs every time, since any of them may show a type."""
        self._traced = self._traced or trace_python(self._project, self._scratch, self._sandbox, timeout)
        return self._traced[0]

    def translate(self, mappings: Sequence[Path], trace: Callable[[], Trace]) -> Translated:
        trace()
        traced = self.trace()
        assert self._traced
        return _Translated(self._project, translate_program(self._project, Library(mappings), self._traced[1], traced))

    def vacuous_tests(self) -> list[str] | None:
        from skeletrans.skeleton.python import vacuous_in_python

        return vacuous_in_python(self._project, self._scratch, self._sandbox)


@dataclass(frozen=True)
class _Translated:
    project: PythonProject
    translation: Translation

    def dossier(self) -> Dossier:
        translation = self.translation
        dossier = source_dossier(self.project)
        for part in (each for each in translation.units() if each.id not in dossier.units):
            whole = dossier.units[part.id.rpartition("<part-")[0]]
            dossier.units[part.id] = Origin(
                part.file, part.first_line, part.last_line, [], fingerprint([whole.fingerprint, part.id])
            )
        for task in translation.tasks.values():
            if isinstance(task.subject, Function | Step) and task.subject.unit:
                origin = dossier.units[task.subject.unit.id]
                origin.context = fingerprint([origin.context, *_relied_on(translation, task)])
        used = needs({file: print_file(file, translation.names, filled=True) for file in translation.files})
        dossier.counterparts = {file.path: file.source for file in translation.files}
        dossier.needs = {path: sorted(needed - {path}) for path, needed in used.items()}
        dossier.support_namespace = translation.support_package
        return dossier

    def draft(self, compiler: Compiler) -> Draft:
        return build_skeleton(self.translation, compiler)

    def rules(self) -> Translator:
        return RulesTranslator(self.translation)

    def declined(self) -> set[str]:
        return {
            each.unit
            for file in self.translation.files
            for each in file.declaration.walk()
            if each.declined and each.unit
        }

    def unmapped(self) -> list[tuple[str, int]]:
        return self.translation.unmapped()


def _relied_on(translation: Translation, task: Task) -> list[str]:
    """The types in its own signature, and in those of what it uses."""

    def types(subject: object) -> str:
        if isinstance(subject, Function):
            return " ".join(str(slot.type) for slot in (subject.result, *(each.slot for each in subject.parameters)))
        return str(subject.slot.type) if isinstance(subject, Variable) else ""

    return [types(task.subject), *sorted(f"{each.name} {types(each)}" for each in task.uses)]


def source_dossier(project: PythonProject) -> Dossier:
    units = {
        unit.id: Origin(unit.file, unit.first_line, unit.last_line, fingerprint=_fingerprint(node))
        for module in project.modules
        for node, unit in module.unit_of.items()
    }
    return Dossier({module.path: module.text for module in project.modules}, units, {})


def _fingerprint(node: ast.stmt) -> str:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node = copy.copy(node)
        node.name, node.body = "", without_docstring(node.body)
    return fingerprint([ast.dump(node)])
