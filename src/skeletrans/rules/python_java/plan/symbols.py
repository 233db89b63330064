"""What a Python program declares."""

import ast
from dataclasses import dataclass, field
from functools import cached_property

from skeletrans.core.units import SourceUnit
from skeletrans.languages.python.project import Module
from skeletrans.rules.python_java.plan.syntax import own_nodes, without_docstring
from skeletrans.rules.python_java.slots import Slot
from skeletrans.rules.python_java.types import Type

CAPTURED = "^"  # Follows the name under which a local class keeps a variable of its function.
CLASS_HOOKS = {
    **dict.fromkeys(("setUpClass", "setup_class", "setUpModule", "setup_module"), "BeforeAll"),
    **dict.fromkeys(("tearDownClass", "teardown_class", "tearDownModule", "teardown_module"), "AfterAll"),
}
TEST_HOOKS = {
    **dict.fromkeys(("setUp", "setup_method", "setup_function"), "BeforeEach"),
    **dict.fromkeys(("tearDown", "teardown_method", "teardown_function"), "AfterEach"),
}


@dataclass(eq=False)
class Space:
    """A module, and the Java class that holds its functions and variables."""

    module: Module
    names: dict[str, "Symbol"] = field(default_factory=dict)
    contents: list["Declared"] = field(default_factory=list)
    classes: list["Class"] = field(default_factory=list)  # Nested and local ones too.
    package: str = ""
    java_name: str = ""
    has_tests: bool = False

    @property
    def space(self) -> "Space":
        return self

    @property
    def qualified(self) -> str:
        return f"{self.package}.{self.java_name}"

    @property
    def in_tests(self) -> bool:
        return self.module.in_tests

    @property
    def runs_on_import(self) -> bool:
        return any(isinstance(each, Step) and each.is_block and not each.is_main for each in self.contents)


@dataclass(eq=False)
class Parameter:
    node: ast.arg
    default: ast.expr | None
    kind: str
    slot: Slot
    is_watched: bool = False  # Its slot has every type that it had in the tests.
    holder: "Step | None" = None  # Keeps a default that Python evaluates only once.

    @property
    def name(self) -> str:
        return self.node.arg

    @property
    def optional(self) -> bool:
        return self.default is not None or self.kind in ("rest", "named")


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef
    space: Space
    owner: "Class | None"
    unit: SourceUnit | None  # None for what a decorator such as `dataclass` would have generated.
    kind: str  # function, method, static, class, getter, setter, constructor or nested.
    receiver: str  # The name of `self` or `cls`.
    parameters: list[Parameter]
    result: Slot
    decorators: dict[str, ast.expr]  # By qualified name.
    java_name: str = ""
    fault: str = ""
    overrides: "Function | None" = None
    copy_of: "Function | None" = None  # In a base that its class cannot extend.
    overridden: bool = False
    used_outside: bool = False
    is_test: bool = False
    disabled: str = ""

    @property
    def name(self) -> str:
        return self.node.name

    @cached_property
    def is_generator(self) -> bool:
        return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(self.node))

    @cached_property
    def is_abstract(self) -> bool:
        """It is marked so, and has nothing to inherit."""
        is_marked = any(name.startswith("abc.") for name in self.decorators)
        in_protocol = self.owner is not None and "typing.Protocol" in self.owner.markers
        is_empty = all(isinstance(each, ast.Pass | ast.Raise) for each in without_docstring(self.node.body))
        is_enforced = self.owner is not None and any(
            "abc.ABC" in each.markers or each.node.keywords for each in self.owner.lineage
        )
        return (in_protocol or (is_marked and is_enforced)) and is_empty and self.kind in ("method", "getter", "setter")

    @cached_property
    def takes_class(self) -> bool:
        """A class method needs to be told its class only if there is more than one that it could be."""
        return (
            self.kind == "class"
            and self.name not in CLASS_HOOKS
            and bool(self.owner and (self.owner.subclasses or self.overrides))
        )


@dataclass(eq=False)
class Variable:
    """Of a module or a class: a static field."""

    name: str
    space: Space
    owner: "Class | None"
    slot: Slot
    steps: list["Step"] = field(default_factory=list)  # Those that assign it.
    reassigned: bool = False
    lazy: bool = False  # Its value is not translated, so it is kept where it cannot fail its neighbours.
    java_name: str = ""


@dataclass(eq=False)
class Step:
    """A statement of a module or a class body that is no declaration."""

    node: ast.stmt
    space: Space
    owner: "Class | None"
    unit: SourceUnit | None
    variables: list[Variable]  # Those that it is the first to assign.
    value: ast.expr | None = None  # If it only gives each of them this first value.
    is_main: bool = False

    @property
    def is_block(self) -> bool:
        return self.value is None


@dataclass(eq=False)
class Attribute:
    """One name in a family of classes, held by the instances, by the classes, or by both."""

    name: str
    owner: "Class"
    slot: Slot
    on_instances: bool = False
    statics: dict["Class", Variable] = field(default_factory=dict)
    java_name: str = ""
    getter: str = ""
    setter: str = ""
    may_be_absent: bool = False  # The program asks whether it is set, so a flag goes with it.
    read_outside: bool = False
    written_outside: bool = False


@dataclass(eq=False)
class Class:
    node: ast.ClassDef
    space: Space
    outer: "Class | None"
    local_to: SourceUnit | None = None
    around: ast.AST | None = None  # The function that a local class is declared in.
    kind: str = "class"  # Or record or enum.
    base: "Class | None" = None
    library_base: Type | None = None
    base_arguments: list[Slot] = field(default_factory=list)
    other_bases: list[Type] = field(default_factory=list)  # Which Java does not know of.
    markers: set[str] = field(default_factory=set)  # The bases and decorators that Java has no class for.
    subclasses: list["Class"] = field(default_factory=list)
    names: dict[str, "Symbol"] = field(default_factory=dict)
    setters: dict[str, Function] = field(default_factory=dict)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    contents: list["Declared"] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)  # Of a data class or a named tuple.
    constants: dict[str, ast.expr] = field(default_factory=dict)  # Of an enum.
    staged: bool = False  # Of the top of a family: `__init__` is a method, as Java's constructors cannot say it.
    member_names: set[str] = field(default_factory=set)  # Of the top of a family: the Java methods of all of it.
    fault: str = ""
    has_tests: bool = False
    package: str = ""
    java_name: str = ""

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def qualified(self) -> str:
        around = self.outer.qualified if self.outer else self.space.qualified if self.local_to else self.package
        return f"{around}.{self.java_name}"

    @property
    def lineage(self) -> list["Class"]:
        return [self, *(self.base.lineage if self.base else ())]

    @property
    def top(self) -> "Class":
        return self.lineage[-1]

    @property
    def family(self) -> list["Class"]:
        """Itself and its descendants, each after its base."""
        return [self, *(each for subclass in self.subclasses for each in subclass.family)]

    @property
    def is_container(self) -> bool:
        return bool(self.top.base_arguments)

    @property
    def is_exception(self) -> bool:
        return self.top.library_base is not None and not self.is_container

    @property
    def is_tuple(self) -> bool:
        return "typing.NamedTuple" in self.top.markers

    @property
    def is_abstract(self) -> bool:
        inherited = (self.method(each.name) for cls in self.lineage for each in cls.functions)
        return any(each and each.is_abstract for each in inherited)

    @property
    def functions(self) -> list[Function]:
        return [each for each in self.contents if isinstance(each, Function)]

    def find(self, name: str) -> "Symbol | None":
        return next((each.names[name] for each in self.lineage if name in each.names), None)

    def method(self, name: str) -> Function | None:
        found = self.find(name)
        return found if isinstance(found, Function) else None

    def attribute(self, name: str) -> Attribute | None:
        return next((each.attributes[name] for each in self.lineage if name in each.attributes), None)


@dataclass(frozen=True)
class Imported:
    """A dotted name that has not been looked up yet."""

    path: str
    member: str = ""


@dataclass(frozen=True, eq=False)
class Alias:
    """A name for a class, a function or a type, which is replaced wherever it is used."""

    value: ast.expr
    space: Space
    owner: Class | None = None


Declared = Function | Class | Step
Symbol = Space | Function | Class | Variable | Imported | Alias | str  # A string names something in a library.
