"""An index of the source program: its declarations, and where each is used."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from skeletrans.languages.java import tree
from skeletrans.languages.java.frontend import Analysis
from skeletrans.languages.java.source_file import SourceFile
from skeletrans.languages.java.symbols import Symbol


@dataclass(frozen=True)
class Use:
    node: tree.Node
    holder: Symbol  # The class around the use.
    member: tree.Node  # The member of that class around it.


def is_static(member: tree.Node) -> bool:
    return member.static if isinstance(member, tree.Block) else member.symbol.static


class Program:
    def __init__(self, analysis: Analysis) -> None:
        self.files = analysis.files
        self.unit_of = analysis.unit_of
        self.classes: dict[Symbol, tree.Class] = {}
        self.methods: dict[Symbol, tree.Method] = {}
        self.variables: dict[Symbol, tree.Variable] = {}
        self.file_of: dict[Symbol, SourceFile] = {}
        self.nodes: dict[tree.Node, list[tree.Node]] = {}  # Per member, without the insides of its local classes.
        self.uses: dict[Symbol, list[Use]] = defaultdict(list)
        self.writes: dict[Symbol, list[Use]] = defaultdict(list)
        self.descendants: dict[Symbol, list[Symbol]] = defaultdict(list)
        self.hosts: dict[Symbol, tree.Node] = {}  # The member whose body declares a local class.
        for file in self.files:
            for declaration in file.classes:
                self._index(declaration, file)

    def _index(self, declaration: tree.Class, file: SourceFile) -> None:
        holder = declaration.symbol
        self.classes[holder], self.file_of[holder] = declaration, file
        for ancestor in list(holder.ancestors)[1:]:
            self.descendants[ancestor].append(holder)
        for member in declaration.members:
            if isinstance(member, tree.Class):
                self._index(member, file)
                continue
            self.nodes[member] = list(member.walk(tree.Class))
            for node in self.nodes[member]:
                match node:
                    case tree.Class():
                        self.hosts[node.symbol] = member
                        self._index(node, file)
                    case tree.Method():
                        self.methods[node.symbol] = node
                    case tree.Variable():
                        self.variables[node.symbol] = node
                    case tree.Identifier() | tree.MemberSelect() | tree.MemberReference() | tree.NewClass():
                        self.uses[node.symbol].append(Use(node, holder, member))
                    case tree.Assignment(variable=target) | tree.CompoundAssignment(variable=target):
                        self.writes[tree.bare(target).symbol].append(Use(node, holder, member))
                    case tree.Unary() if node.operator.endswith("CREMENT"):
                        self.writes[tree.bare(node.expression).symbol].append(Use(node, holder, member))

    def code(self, holder: Symbol) -> Iterator[tuple[tree.Node, tree.Node]]:
        """Each node directly in a class, with the member around it."""
        for member in self.classes[holder].members:
            for node in self.nodes.get(member, ()):
                yield member, node

    def all_nodes(self) -> Iterator[tree.Node]:
        for nodes in self.nodes.values():
            yield from nodes

    def in_tests(self, holder: Symbol) -> bool:
        return self.file_of[holder].in_tests

    def is_plain_enum(self, symbol: Symbol) -> bool:
        """Constants and nothing else, which is all that a C# enum can hold."""
        if symbol.kind != "enum" or not symbol.declared or len(symbol.supertypes) > 1:
            return False
        return all(
            (isinstance(member, tree.Method) and member.generated and member.symbol.kind == "constructor")
            or (
                isinstance(member, tree.Variable)
                and member.symbol.kind == "enum_constant"
                and isinstance(member.initializer, tree.NewClass)
                and not member.initializer.class_body
            )
            for member in self.classes[symbol].members
        )

    def in_companion(self, member: Symbol) -> bool:
        """C# gives each instantiation of a generic type its own statics, so they move to a plain static class."""
        holder = member.enclosing
        static = is_static(self.hosts[member]) if member in self.hosts else member.static
        return bool(holder and holder.declared and holder.parameters and static)
