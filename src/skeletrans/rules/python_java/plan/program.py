"""The whole program: its modules, how names resolve in them, and what the tests showed."""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping
from functools import cached_property, partial

from skeletrans.languages.python.project import PythonProject
from skeletrans.rules.python_java.lattice import Lattice
from skeletrans.rules.python_java.library import Library
from skeletrans.rules.python_java.plan.symbols import (
    CAPTURED,
    Alias,
    Class,
    Function,
    Imported,
    Space,
    Symbol,
    Variable,
)
from skeletrans.rules.python_java.slots import Agenda, Signature, Slot
from skeletrans.rules.python_java.types import FLOAT, NEVER, OBJECT, Type, instance, stored, union

Observed = Mapping[str, Mapping[tuple[int, int, int, int], str]]

# Once nothing more follows from the evidence, unknown types are guessed from their uses, and then left open.
EVIDENCE, GUESSING, OPEN = range(3)


class Program:
    def __init__(self, project: PythonProject, library: Library, observed: Observed, trust_floats: bool) -> None:
        self.project, self.library, self.observed = project, library, observed
        self.lattice, self.agenda = Lattice(library), Agenda()
        self.spaces = {module.name: Space(module) for module in project.modules}
        self.local_classes: dict[ast.AST, Class] = {}
        self.nested: list[Function] = []
        self.fresh_defaults: set[ast.expr] = set()  # Those of data classes, which are made anew for each call.
        self.classes_by_name: dict[str, Class] = {}
        self.observed_types: dict[tuple[str, Type], Type] = {}
        self.phase = EVIDENCE
        self.package = ""
        self.reshaped = False  # A declaration changed its form, so every body must be read again.
        # An int passed as an annotated float becomes a double, unless the tests show that it gets printed as an int.
        self.trust_floats, self.made_doubles, self.shows_ints = trust_floats, False, False

    @cached_property
    def asserts(self) -> bool:
        """Whether the main code can raise an AssertionError, which in Java is no exception."""
        texts = (module.text for module in self.project.modules if not module.in_tests)
        return any(re.search(r"\bassert\b|AssertionError", text) for text in texts)

    @cached_property
    def classes(self) -> list[Class]:
        """Not to be asked for before every module is bound."""
        return [each for space in self.spaces.values() for each in space.classes]

    @property
    def holders(self) -> list[Space | Class]:
        return [*self.spaces.values(), *self.classes]

    @property
    def functions(self) -> Iterator[Function]:
        for holder in self.holders:
            yield from (each for each in holder.contents if isinstance(each, Function))

    def slot(self, space: Space, declared: Type = NEVER) -> Slot:
        made = Slot(self.agenda, partial(self._grown, space.in_tests, declared))
        made.add(declared)
        return made

    def local_slot(self) -> Slot:
        return Slot(self.agenda, self._grown_local)

    def signature(self, space: Space) -> Signature:
        return Signature(partial(self.slot, space))

    def _grown_local(self, old: Type, new: Type) -> Type:
        joined = self.lattice.join(old, new)
        return joined if joined.is_integer else stored(joined)

    def _grown(self, in_tests: bool, declared: Type, old: Type, new: Type) -> Type:
        new = self._as_declared(new, declared) if self.trust_floats else new
        return self.lattice.join(old, stored(new if in_tests else self.without_test_classes(new)))

    def _as_declared(self, found: Type, declared: Type) -> Type:
        if found.name == "union":
            return union(self._as_declared(option, declared) for option in found.args)
        kin = self.lattice.kindred(found, declared)
        if kin == FLOAT:
            self.made_doubles |= found != FLOAT
            return FLOAT
        if kin and found.args and len(kin.args) == len(found.args):
            return found.with_args(map(self._as_declared, found.args, kin.args))
        return found

    def without_test_classes(self, found: Type) -> Type:
        if found.name == "instance" and found.ref.space.in_tests:
            visible = (up for up in self.lattice.ancestors(found) if up.name != "instance" or not up.ref.space.in_tests)
            return next(visible, OBJECT)
        return found.with_args(map(self.without_test_classes, found.args)) if found.args else found

    def lookup(self, space: Space, name: str, owner: Class | None = None) -> Symbol | None:
        found = (owner and (owner.names.get(name) or self.beside(owner, name))) or space.names.get(name)
        return self.followed(found) if found else name if hasattr(builtins, name) else None

    def beside(self, cls: Class, name: str) -> Symbol | None:
        """The class itself, or what it sees of the function that it is local to."""
        if captured := cls.names.get(name + CAPTURED):
            return captured
        if name == "__class__":
            return cls
        neighbours = (each for each in cls.space.classes if cls.around and each.around is cls.around)
        return next((each for each in neighbours if each.name == name), None)

    def resolve(self, node: ast.expr, space: Space, owner: Class | None = None) -> Symbol | None:
        """What a name or a dotted name stands for, where that is known without types."""
        match node:
            case ast.Name(name):
                return self.lookup(space, name, owner)
            case ast.Attribute(value, name) if holder := self.resolve(value, space, owner):
                return self.member(holder, name)
        return None

    def member(self, holder: Symbol, name: str) -> Symbol | None:
        match holder:
            case Space():
                return self.followed(Imported(holder.module.name, name))
            case Class() if found := holder.find(name):
                return self.followed(found)
            case str():
                return self.followed(Imported(holder, name))
        return None

    def followed(self, symbol: Symbol, passed: tuple[Symbol, ...] = ()) -> Symbol | None:
        if isinstance(symbol, Alias) and isinstance(symbol.value, ast.Name | ast.Attribute):
            return self.resolve(symbol.value, symbol.space, symbol.owner) or symbol
        if not isinstance(symbol, Imported):
            return symbol
        space = self.spaces.get(symbol.path)
        found = space.names.get(symbol.member) if space and symbol not in passed else None
        if found and (followed := self.followed(found, (*passed, symbol))):
            return followed
        path = f"{symbol.path}.{symbol.member}".strip(".")
        return self.spaces.get(path) or (None if space else self.library.canonical(path))

    def library_name(self, node: ast.expr, space: Space) -> str:
        """Of a decorator or a base, without its arguments. Empty if it is the program's own."""
        inner = node.func if isinstance(node, ast.Call) else node.value if isinstance(node, ast.Subscript) else node
        found = self.resolve(inner, space)
        return found.replace("typing_extensions.", "typing.") if isinstance(found, str) else ""

    def class_type(self, symbol: Symbol | None) -> Type | None:
        if isinstance(symbol, Class):
            return instance(symbol)
        return self.library.class_named(symbol) if isinstance(symbol, str) else None

    def constant(self, node: ast.expr, space: Space, owner: Class | None = None) -> ast.expr:
        """The expression behind the name of a variable that is assigned once."""
        found = self.resolve(node, space, owner)
        if isinstance(found, Variable) and not found.reassigned and found.steps and (value := found.steps[0].value):
            return value
        return node
