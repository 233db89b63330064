"""Which methods override which, and what must be virtual or open to subclassing."""

import re
from collections import defaultdict

from networkx.utils import UnionFind

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.library import Library
from skeletrans.rules.java_csharp.plan.program import Program

MOCK_ANNOTATIONS = ("org.mockito.Mock", "org.mockito.Spy")
OBJECT_OVERRIDES = {"toString": "ToString", "equals": "Equals", "hashCode": "GetHashCode"}


class Inheritance:
    def __init__(self, program: Program, library: Library) -> None:
        self._program, self._library = program, library
        self._overridden: set[Symbol] = set()
        links = UnionFind(program.methods)
        for method in program.methods:
            for other in method.overrides:
                self._overridden.add(other)
                if other in program.methods:
                    links.union(method, other)
        # A method also implements an interface that only a subclass names.
        self._satisfies: dict[Symbol, list[Symbol]] = defaultdict(list)
        for holder in program.classes:
            for wanted, found in holder.implementations:
                if found in program.methods and found is not wanted:
                    self._satisfies[found].append(wanted)
                    if wanted in program.methods:
                        links.union(found, wanted)
        families: dict[Symbol, list[Symbol]] = defaultdict(list)
        for method in program.methods:
            families[links[method]].append(method)
        self.families = list(families.values())
        self.family = {method: family for family in self.families for method in family}
        self.doubled = self._find_doubled()

    def _find_doubled(self) -> set[Symbol]:
        """The classes that tests mock or spy on, with their ancestors."""
        program = self._program
        named: list[Type] = []
        for node in program.all_nodes():
            if isinstance(node, tree.Variable) and tree.annotation(node, *MOCK_ANNOTATIONS):
                named.append(node.symbol.type)
            elif isinstance(node, tree.MethodInvocation):
                callee = node.method_select.symbol
                if callee.owner.qualified == "org.mockito.Mockito" and callee.name in ("mock", "spy"):
                    named.append(node.type)
        classes = {type_.upper.symbol for type_ in named if type_.upper.symbol.declared}
        classes.update(*(program.descendants[symbol] for symbol in list(classes)))
        return {ancestor for symbol in classes for ancestor in symbol.ancestors}

    def library_roots(self, method: Symbol) -> list[Symbol]:
        """The library methods that this one's family overrides."""
        return [
            other
            for relative in self.family.get(method, [method])
            for other in (*relative.overrides, *self._satisfies.get(relative, ()))
            if not other.owner.declared
        ]

    def library_name(self, method: Symbol) -> str | None:
        names = (self._override_name(root) for root in self.library_roots(method))
        return next((name for name in names if name), None)

    def _override_name(self, root: Symbol) -> str | None:
        if any(other.owner.qualified == "java.lang.Object" for other in (root, *root.overrides)):
            return OBJECT_OVERRIDES.get(root.name)
        return self._library.override_name(root)

    def overridden_class_method(self, method: Symbol) -> Symbol | None:
        """The nearest method that C# sees this one as overriding."""
        if method.owner.is_interface:
            return None
        for other in method.overrides:
            if not other.owner.is_interface and (other.owner.declared or self._can_override(other)):
                return other
        for above in list(method.owner.ancestors)[1:]:
            base = self._library[above].base
            if above.declared:
                inherited = self.left_abstract(above)
            elif base and not re.match(r"I[A-Z]|object$", base):
                # A class in C#, which declares the methods of the Java type's interfaces.
                inherited = [
                    other for other in method.overrides if other.owner.is_interface and other.owner in above.ancestors
                ]
            else:
                continue
            if found := next((other for other in inherited if other in method.overrides), None):
                return found
        return None

    def _can_override(self, other: Symbol) -> bool:
        return bool(self._override_name(other)) and bool(self._library[other.owner].base)

    def left_abstract(self, holder: Symbol) -> list[Symbol]:
        """Interface methods that an abstract class must declare in C#, although Java lets it stay silent."""
        parent = holder.superclass
        if holder.is_interface or not parent:
            return []
        open_ = [
            wanted
            for wanted, found in holder.implementations
            if found.abstract and found.owner.is_interface and wanted.owner not in parent.ancestors
        ]
        everything = [wanted for wanted, _ in holder.implementations]
        distinct = {
            (wanted.name, *wanted.erased_parameters): wanted
            for wanted in reversed(open_)
            if not any(wanted in other.overrides for other in everything)
            and (wanted.owner.declared or self._library[wanted.owner].to)
        }
        return list(reversed(distinct.values()))

    def is_sealed(self, holder: Symbol) -> bool:
        final = "final" in holder.modifiers or holder.kind in ("enum", "record") or not holder.name
        return final and holder not in self.doubled and not self._program.descendants[holder]

    def is_virtual(self, method: Symbol) -> bool:
        """Virtual where Java code can be seen to rely on it: overridden, doubled, or in a class made to be extended."""
        holder = method.owner
        if method.static or "private" in method.modifiers or self.is_sealed(holder):
            return False
        if method in self._overridden or holder in self.doubled:
            return True
        extensible = holder.abstract or bool(self._program.descendants[holder]) or "protected" in method.modifiers
        exported = not method.modifiers.isdisjoint(("public", "protected")) and not self._program.in_tests(holder)
        return extensible and exported and "final" not in method.modifiers and holder.kind != "enum"
