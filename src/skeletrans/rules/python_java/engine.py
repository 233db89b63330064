"""Translates a whole program: reads every body again and again, until no type grows any more."""

import ast
from collections import Counter
from copy import copy, deepcopy
from dataclasses import dataclass, field, replace

from skeletrans.core.trace import Trace
from skeletrans.core.units import SourceUnit
from skeletrans.languages.python.project import PythonProject
from skeletrans.rules.python_java import concessions
from skeletrans.rules.python_java.bodies.context import Body, Memory
from skeletrans.rules.python_java.code import Unsupported
from skeletrans.rules.python_java.declarations import classes, initializers, junit, methods
from skeletrans.rules.python_java.declarations.files import Part, files_of
from skeletrans.rules.python_java.handlers import HANDLERS
from skeletrans.rules.python_java.library import Library
from skeletrans.rules.python_java.plan.program import EVIDENCE, GUESSING, OPEN, Observed, Program
from skeletrans.rules.python_java.plan.symbols import Class, Function, Space, Step, Variable
from skeletrans.rules.python_java.plan.syntax import own_nodes
from skeletrans.rules.python_java.plan.whole import make_plan
from skeletrans.rules.python_java.printer import Names
from skeletrans.rules.python_java.support_selection import support_names
from skeletrans.rules.python_java.target import Declaration, File, Member
from skeletrans.rules.python_java.types import NEVER, OBJECT

Subject = Function | Step | Class | Space
_MOST_PASSES = 80  # Over one subject, in one phase. Types are finite, so this only guards against a fault of ours.


@dataclass(eq=False)
class Task:
    subject: Subject
    memory: Memory = field(default_factory=Memory)
    parts: list[Part] = field(default_factory=list)
    faults: list[Unsupported] = field(default_factory=list)
    uses: set[Function | Variable] = field(default_factory=set)
    refusals: dict[str, list[str]] = field(default_factory=dict)  # By header, each reason that javac has given.

    @property
    def members(self) -> list[Member]:
        return list(Declaration("", self.parts).walk())


class Translation:
    def __init__(self, program: Program, trace: Trace) -> None:
        make_plan(program)
        self.program, self.test_methods = program, junit.find_tests(program, trace)
        self._reached = {unit for test in trace.tests for unit in test.units}
        holders = program.holders
        steps = [each for holder in holders for each in holder.contents if isinstance(each, Step)]
        defaults = [each.holder for function in program.functions for each in function.parameters if each.holder]
        subjects: list[Subject] = [*steps, *defaults, *holders, *program.functions]
        self.tasks = {subject: Task(subject) for subject in subjects}
        self.support_package = f"{program.package}.support"
        self.files: list[File] = []
        for program.phase in (EVIDENCE, GUESSING, OPEN):
            if program.phase == OPEN:
                self._leave_open()
            self._settle()
        self.assemble()

    @property
    def names(self) -> Names:
        library = self.program.library.imports | dict.fromkeys(support_names(), self.support_package)
        return Names(library, frozenset(file.qualified for file in self.files))

    def _leave_open(self) -> None:
        for function in (*self.program.functions, *self.program.nested):
            for each in function.parameters:
                each.slot.add(OBJECT if each.slot.type == NEVER else NEVER)
        self.program.phase = GUESSING
        self._settle()
        self.program.phase = OPEN
        for function in (*self.program.functions, *self.program.nested):
            returns = any(isinstance(node, ast.Return) and node.value for node in own_nodes(function.node))
            if function.result.type == NEVER and (returns or function.node.returns) and not function.is_test:
                function.result.add(OBJECT)

    def _settle(self) -> None:
        agenda, passes = self.program.agenda, Counter[Task]()
        agenda.pending = dict.fromkeys(self.tasks.values())
        while agenda.pending:
            task = next(iter(agenda.pending))
            del agenda.pending[task]
            if isinstance(task, Task) and passes[task] < _MOST_PASSES:
                passes[task] += 1
                self._run(task)
            if self.program.reshaped and not agenda.pending:
                self.program.reshaped, agenda.pending = False, dict.fromkeys(self.tasks.values())

    def _run(self, task: Task) -> None:
        subject = task.subject
        self.program.agenda.current = task
        owner = subject if isinstance(subject, Class) else None if isinstance(subject, Space) else subject.owner
        cx = Body(self.program, HANDLERS, task.memory, subject.space, owner)
        if isinstance(subject, Function | Step) and subject.unit:
            runs_anyway = isinstance(subject, Step) and not subject.is_main
            cx.was_reached = cx.is_exercised = runs_anyway or subject.unit.id in self._reached
        cx.subject = subject if isinstance(subject, Function | Step) else None
        match subject:
            case Function():
                task.parts = [*methods.function_members(cx, subject)]
            case Step():
                task.parts = initializers.step_members(cx, subject)
            case _:
                unassigned = [each for each in subject.names.values() if isinstance(each, Variable) and not each.steps]
                task.parts = classes.class_frame(cx, subject) if isinstance(subject, Class) else []
                task.parts += [Member(f"{initializers.declaration_of(cx, each)};") for each in unassigned]
        task.faults, task.uses = [*cx.faults, *(each.fault for each in cx.parts)], cx.uses
        for part in (*task.parts, *task.members):
            part.task = task
        concessions.apply(task.parts, task.refusals)

    def assemble(self) -> None:
        """Visibility and finality depend on every use, so everything is written once more."""
        self._isolate_failing_values()
        self._settle()
        self._blame_originals()
        spaces = self.program.spaces.values()
        self.files = [file for space in spaces for file in files_of(space, lambda each: self.tasks[each].parts)]

    def _blame_originals(self) -> None:
        """A copy of a mixin's method has no unit of its own, so the original answers for it."""
        for function in (each for each in self.program.functions if each.copy_of):
            reason = next((each.declined for each in self.tasks[function].members if each.declined), "")
            for member in self.tasks[function.copy_of or function].members:
                member.declined = member.declined or (reason if member.unit else "")

    def _isolate_failing_values(self) -> None:
        """A variable whose value may reach a stub gets a class of its own, which Java only loads when it is read."""
        failing = {
            task.subject
            for task in self.tasks.values()
            if task.refusals or any(each.declined and not each.part for each in task.members)
        }
        while True:
            failing |= {each for step in failing if isinstance(step, Step) for each in step.variables}  # type: ignore[misc]
            more = {task.subject for task in self.tasks.values() if task.uses & failing} - failing
            if not more:
                break
            failing |= more
        for step in failing:
            if isinstance(step, Step) and step.value and len(step.variables) == 1:
                step.variables[0].lazy = True

    def units(self) -> list[SourceUnit]:
        """The source's, and one for each part that was set aside."""
        parts = (member.part for task in self.tasks.values() for member in task.members)
        return [*self.program.project.units(), *filter(None, parts)]

    def unmapped(self) -> list[tuple[str, int]]:
        uses = Counter(fault.api for task in self.tasks.values() for fault in task.faults if fault.api)
        return sorted(uses.items(), key=lambda item: (-item[1], item[0]))


def _with_own_trees(project: PythonProject) -> PythonProject:
    """Planning rewrites them."""
    modules = [copy(each) for each in project.modules]
    for each in modules:
        each.tree, each.body, each.unit_of = deepcopy((each.tree, each.body, each.unit_of))
    return replace(project, modules=modules)


def translate_program(project: PythonProject, library: Library, observed: Observed, trace: Trace) -> Translation:
    def attempt(trust_floats: bool) -> Translation:
        return Translation(Program(_with_own_trees(project), library, observed, trust_floats), trace)

    first = attempt(trust_floats=True)
    return attempt(trust_floats=False) if first.program.shows_ints else first
