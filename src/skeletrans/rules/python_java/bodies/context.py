"""The state of one pass over one unit."""

import ast
import traceback
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from skeletrans.rules.python_java.bodies.scopes import Environment, Local, Scope, survey
from skeletrans.rules.python_java.code import Code, Statement, Unsupported
from skeletrans.rules.python_java.plan.evidence import seen
from skeletrans.rules.python_java.plan.program import OPEN, Program
from skeletrans.rules.python_java.plan.symbols import Attribute, Class, Function, Space, Step, Variable
from skeletrans.rules.python_java.slots import Slot
from skeletrans.rules.python_java.spelling import class_name, java_type
from skeletrans.rules.python_java.types import NEVER, NONE, OBJECT, Type, mentions

T = TypeVar("T")
Handlers = Mapping[type[ast.AST], Callable[["Body", Any], Any]]


@dataclass(eq=False)
class Memory:
    """What one pass over a unit leaves for the next."""

    kept: dict[Hashable, Any] = field(default_factory=dict)
    locals: list[Local] = field(default_factory=list)
    cautious: bool = False  # javac refused the plain form, so every type is spelled out.


@dataclass
class Part:
    """A statement or an expression that is left to a stub of its own."""

    java_name: str
    node: ast.AST
    parameters: dict[str, Type]
    fault: Unsupported


class Body:
    def __init__(
        self, program: Program, handlers: Handlers, memory: Memory, space: Space, owner: Class | None = None
    ) -> None:
        self.program, self.lattice, self.library = program, program.lattice, program.library
        self._handlers, self.memory = handlers, memory
        self.space, self.owner = space, owner
        self.home: Space | Class = owner or space  # The Java class that the code is written in.
        self.function: Function | None = None
        self.subject: Function | Step | None = None
        self.was_reached = True  # By the source's tests.
        self.is_exercised = True  # They ran the statement too.
        self.parts: list[Part] = []
        self.replaced: dict[ast.expr, Code] = {}
        self.in_class_body = False
        self.lines: list[Statement] = []
        self.scope = Scope(None, None)
        self.live = True
        self.conditional = False  # The expression may not be evaluated, so nothing with an effect can precede it.
        self.effects = 0  # How many calls the statement has made so far.
        self.has_read = False  # It has read something that a call could change.
        self.expects_type_error = False
        self.widens = True  # What is passed may widen the types of parameters and containers.
        self.probes_attributes = False  # An AttributeError would be handled.
        self.in_anonymous_class = False
        self.handling: list[Local] = []  # The exceptions of the open `except` blocks.
        self.faults: list[Unsupported] = []
        self.uses: set[Function | Variable] = set()
        self.temporaries: list[Local] = []
        self.copies: dict[tuple[int, Local], Local] = {}  # Those that the statement has made for its lambdas.
        self.last_line = 0  # Comments up to here have been written.

    @property
    def environment(self) -> Environment:
        return self.scope.environment

    @environment.setter
    def environment(self, value: Environment) -> None:
        self.scope.environment = value

    def expression(self, node: ast.expr) -> Code:
        if node in self.replaced:
            return self.replaced[node]
        before, has_read = self.effects, self.has_read
        code: Code = self._handle(node)
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp):
            code = self._with_evidence(code, node)
        effects = self.effects > before
        is_state = isinstance(node, ast.Attribute | ast.Subscript | ast.Call) or ".value" in code.text[-6:]
        self.has_read |= bool(code.text) and (
            is_state or (isinstance(code.symbol, Variable) and code.symbol.reassigned)
        )
        return code.but(effects=effects, first=not (before or self.conditional or (has_read and effects)))

    def _with_evidence(self, code: Code, node: ast.expr) -> Code:
        observed = self.seen(node)
        if observed and code.place and not mentions(observed, "object"):
            # A container may have been filled under another name, and an attribute set by one.
            for option in observed.options:
                if (
                    code.type == NEVER
                    or isinstance(code.symbol, Attribute)
                    or (option.args and self.lattice.kindred(option, code.type))
                ):
                    code.place(option)
            if self.program.agenda.current in self.program.agenda.pending:
                code = code.but(type=self.lattice.completed(code.type, observed) if code.type != NONE else NONE)
        if code.type == NEVER and self.program.phase == OPEN and code.text:
            if code.place:
                code.place(OBJECT)
            code = code.but(type=OBJECT)
        return code.but(seen=observed) if observed else code

    def statement(self, node: ast.stmt) -> None:
        self._handle(node)

    def _handle(self, node: ast.AST) -> Any:
        if type(node) not in self._handlers:
            raise Unsupported(f"Python's {type(node).__name__} has no translation.")
        try:
            return self._handlers[type(node)](self, node)
        except (AssertionError, AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
            # A fault of ours costs one function, and never the whole translation.
            where = traceback.extract_tb(error.__traceback__)[-1]
            raise Unsupported(f"The rules failed on a {type(node).__name__}, in {where.name}: {error!r}") from error

    def seen(self, node: object) -> Type | None:
        return seen(self.program, node, self.space, OBJECT)

    def remember(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self.memory.kept:
            self.memory.kept[key] = make()
        found: T = self.memory.kept[key]
        return found

    def slot(self, *key: Hashable) -> Slot:
        return self.remember(("slot", *key), self.program.local_slot)

    def note(self, local: Local, fact: str) -> None:
        """A fact that is learned late changes code that is already written."""
        if not getattr(local.root, fact):
            setattr(local.root, fact, True)
            if local.number >= 0:
                self.program.agenda.revisit()

    def fault_since(self, known: int = 0) -> str:
        """A fault is often caused by an earlier one, which is the one to report."""
        return str(self.faults[known]) if self.faults[known:] else ""

    def java(self, found: Type, boxed: bool = False) -> str:
        return java_type(self.lattice, found, boxed)

    def visible(self, classes: Iterable[Class]) -> list[Class]:
        """The main code cannot name a test's classes."""
        return [each for each in classes if self.space.in_tests or not each.space.in_tests]

    def static(self, holder: Space | Class, name: str) -> str:
        is_near = holder is self.home and not self.in_anonymous_class
        return name if is_near else f"{class_name(holder)}.{name}"

    def emit(self, *statements: Statement) -> None:
        self.lines.extend(statements)

    @contextmanager
    def changed(self, **values: object) -> Iterator[None]:
        before = {name: getattr(self, name) for name in values}
        self.__dict__.update(values)
        try:
            yield
        finally:
            self.__dict__.update(before)

    @contextmanager
    def assuming(self, environment: Environment) -> Iterator[None]:
        """For an operand that is only evaluated sometimes. What it assigns stays assigned."""
        before, self.environment = self.environment, dict(environment)
        try:
            with self.changed(conditional=True):
                yield
        finally:
            assigned = self.environment.items()
            fresh = {name: each for name, each in assigned if name not in before or each.locals != before[name].locals}
            self.environment = before | fresh

    def new_scope(self, node: object, body: list[ast.stmt] | list[ast.expr], parameters: list[str]) -> Scope:
        found = self.remember(("survey", node), lambda: survey(body, parameters))
        visible = {name: each for name, each in self.environment.items() if name not in found.names}
        return Scope(node, self.scope, found.names, found.shared, found.global_names, found.inspected, visible)

    def inline_scope(self, node: object, names: list[str]) -> Scope:
        """It has names of its own in Python, but is no block in Java."""
        scope = self.new_scope(node, [], names)
        scope.locals = self.scope.locals
        return scope

    @contextmanager
    def within(self, scope: Scope) -> Iterator[list[Statement]]:
        """Yields the scope's own block."""
        with self.changed(scope=scope, lines=[], live=True, conditional=False, effects=0, has_read=False, copies={}):
            yield self.lines
