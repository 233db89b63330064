"""Local variables: which assignments reach a read, and what is known about the value there."""

import ast
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from skeletrans.rules.python_java.code import Code
from skeletrans.rules.python_java.lattice import Lattice
from skeletrans.rules.python_java.plan.syntax import free_names, own_nodes, stored_names
from skeletrans.rules.python_java.slots import Slot
from skeletrans.rules.python_java.types import Type

# Names are chosen last, when every declaration has its place. Until then these marks stand for them.
USE, DECLARATION, END = "\ue000", "\ue004", "\ue001"
_CALL_AT_ONCE = ("map", "filter", "reduce", "sub", "assertRaises", "assertRaisesRegex", "takewhile", "dropwhile")


@dataclass(eq=False)
class Local:
    """One assignment. Those that reach the same read are one Java variable, whose facts the leader keeps."""

    name: str
    number: int
    home: object  # The node of its scope.
    slot: Slot
    leader: "Local | None" = None
    changes: bool = False  # So Java would not let a lambda capture it.
    captured: bool = False
    may_be_unset: bool = False
    outlives_loop: bool = False
    in_cell: bool = False
    in_header: bool = False  # A parameter, or the variable of a loop or a catch.
    boxed: bool = False
    spelled: str = ""  # A Java type that has no `Type`.
    origin: Callable[[Type], None] | None = None
    loop: object = None

    @property
    def root(self) -> "Local":
        return self.leader.root if self.leader else self

    @property
    def mark(self) -> str:
        return f"{USE}{self.root.number}{END}"

    @property
    def declaration(self) -> str:
        return f"{DECLARATION}{self.root.number}{END}"


@dataclass(frozen=True)
class Binding:
    locals: tuple[Local, ...]
    type: Type
    partial: bool = False  # Some path gets here without assigning it.
    alias: Callable[[], Code] | None = None  # It is no variable in Java.


Environment = dict[str, Binding]


def merged(lattice: Lattice, environments: Iterable[Environment]) -> Environment:
    every = list(environments)
    joined = {}
    for name in dict.fromkeys(name for each in every for name in each):
        found = [each[name] for each in every if name in each]
        if len(found) == len(every) and all(each is found[0] for each in found):
            joined[name] = found[0]
            continue
        reaching = sorted({local for each in found for local in each.locals}, key=lambda local: local.number)
        partial = len(found) < len(every) or any(each.partial for each in found)
        joined[name] = Binding(tuple(reaching), lattice.join(*(each.type for each in found)), partial, found[0].alias)
    return joined


@dataclass
class Loop:
    node: object
    breaks: list[Environment] = field(default_factory=list)
    continues: list[Environment] = field(default_factory=list)
    label: str = ""  # Of the block around a loop that has an `else`.


@dataclass(eq=False)
class Scope:
    node: object
    parent: "Scope | None"
    names: Counter[str] = field(default_factory=Counter)  # How often it binds each.
    shared: set[str] = field(default_factory=set)  # With a closure that would see them change.
    global_names: set[str] = field(default_factory=set)
    inspected: set[str] = field(default_factory=set)  # It tests their types.
    environment: Environment = field(default_factory=dict)
    locals: dict[Local, None] = field(default_factory=dict)  # Those that it must declare.
    loops: list[Loop] = field(default_factory=list)
    watchers: list[list[Environment]] = field(default_factory=list)  # Of the open `try` blocks: each state passed.
    result: Slot | None = None
    output: Local | None = None  # What a generator yields to.
    in_lambda: bool = False

    def holder_of(self, name: str) -> "Scope | None":
        if name in self.global_names:
            return None
        return self if name in self.names else self.parent.holder_of(name) if self.parent else None


@dataclass(frozen=True)
class Survey:
    """What the syntax of a scope says about its names."""

    names: Counter[str]
    shared: set[str]
    global_names: set[str]
    inspected: set[str]


def survey(body: list[ast.stmt] | list[ast.expr], parameters: Iterable[str]) -> Survey:
    whole = ast.Module(body, [])  # type: ignore[arg-type]
    own = list(own_nodes(whole))
    global_names = {name for node in own if isinstance(node, ast.Global) for name in node.names}
    outer = global_names | {name for node in own if isinstance(node, ast.Nonlocal) for name in node.names}
    names = Counter(name for name in (*parameters, *stored_names(*body)) if name not in outer)
    shared = {name for node in ast.walk(whole) if isinstance(node, ast.Nonlocal) for name in node.names}
    loops = [node for node in own if isinstance(node, ast.For | ast.While)]
    for closure in escaping(own):
        around = [loop for loop in loops if loop.lineno <= closure.lineno <= (loop.end_lineno or 0)]
        start = min((each.lineno, each.col_offset) for each in (closure, *around))
        later = {each.id for each in own if _stores(each) and (each.lineno, each.col_offset) >= start}  # type: ignore[attr-defined]
        later |= {each.id for node in own if _assigns(node, closure) for each in ast.walk(node) if _stores(each)}  # type: ignore[attr-defined]
        shared |= later & free_names(closure)
    tests = (node for node in ast.walk(whole) if isinstance(node, ast.Call) and isinstance(node.func, ast.Name))
    tested = (node.args[0] for node in tests if ast.unparse(node.func) in ("isinstance", "type") and node.args)
    return Survey(
        names, shared & names.keys(), global_names, {each.id for each in tested if isinstance(each, ast.Name)}
    )


def _stores(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def _assigns(node: ast.AST, closure: ast.AST) -> bool:
    """A lambda may call itself by the name that it is being given."""
    return isinstance(node, ast.Assign) and node.value is closure and isinstance(closure, ast.Lambda)


def escaping(nodes: list[ast.AST]) -> list[ast.FunctionDef | ast.Lambda | ast.GeneratorExp]:
    """The closures that may run after their statement has ended."""
    at_once: set[ast.AST] = set()
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        named = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        at_once.update(each.value for each in call.keywords if each.arg == "key")
        values = (each.value if isinstance(each, ast.Starred) else each for each in call.args)
        at_once.update(each for each in values if isinstance(each, ast.GeneratorExp) or named in _CALL_AT_ONCE)
    closures = (node for node in nodes if isinstance(node, ast.FunctionDef | ast.Lambda | ast.GeneratorExp))
    return [node for node in closures if node not in at_once]
