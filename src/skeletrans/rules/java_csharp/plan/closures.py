"""What an inner, local or anonymous class takes from the code around it."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.plan.program import Program

_LOCAL_KINDS = ("local_variable", "parameter", "exception_parameter", "resource_variable", "binding_variable")


def is_inner(symbol: Symbol) -> bool:
    """A member class whose instances each have an outer one."""
    return symbol.kind == "class" and symbol.declared and symbol.owner.is_class and not symbol.static


def holder_of(member: Symbol, site: Symbol) -> Symbol | None:
    """The class around `site` whose instance a simple name refers to."""
    if "private" in member.modifiers:
        return member.owner
    return next((around for around in site.nesting if member.owner in around.ancestors), None)


class Closures:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._captured: dict[Symbol, list[Symbol]] = {}
        self._has_outer: dict[Symbol, bool] = {}

    def _within(self, holder: Symbol) -> list[tuple[Symbol, tree.Node]]:
        inside = [node.symbol for node in self._program.classes[holder].walk() if isinstance(node, tree.Class)]
        return [(site, node) for site in inside for _, node in self._program.code(site)]

    def _constructed(self, holder: Symbol) -> list[Symbol]:
        """The project's classes, declared outside this one, whose constructors it calls."""
        called = [node.symbol.owner for _, node in self._within(holder) if node.symbol.kind == "constructor"]
        return [other for other in called if other.declared and holder not in other.nesting]

    def captured(self, holder: Symbol) -> list[Symbol]:
        if not holder.is_local_class:
            return []
        if holder not in self._captured:
            self._captured[holder] = []
            nodes = [node for _, node in self._within(holder)]
            own = {node.symbol for node in nodes if isinstance(node, tree.Variable)}
            used = [
                node.symbol for node in nodes if isinstance(node, tree.Identifier) and node.symbol.kind in _LOCAL_KINDS
            ]
            used += [variable for other in self._constructed(holder) for variable in self.captured(other)]
            self._captured[holder] = [variable for variable in dict.fromkeys(used) if variable not in own]
        return self._captured[holder]

    def has_outer(self, holder: Symbol) -> bool:
        if not holder.is_local_class:
            return is_inner(holder)
        if holder not in self._has_outer:
            self._has_outer[holder] = False
            self._has_outer[holder] = holder.type.outer is not None and (
                any(self._reaches_out(holder, site, node) for site, node in self._within(holder))
                or any(self.has_outer(other) for other in self._constructed(holder))
            )
        return self._has_outer[holder]

    @staticmethod
    def _reaches_out(holder: Symbol, site: Symbol, node: tree.Node) -> bool:
        if isinstance(node, tree.MemberSelect) and node.identifier in ("this", "super"):
            return node.expression.type.symbol in holder.nesting[1:]
        member = node.symbol
        if not isinstance(node, tree.Identifier) or member.kind not in ("field", "method") or member.static:
            return False
        return not tree.is_keyword(node, "this", "super") and holder_of(member, site) in holder.nesting[1:]

    @staticmethod
    def type_parameters(holder: Symbol) -> list[Symbol]:
        """Those of the method that a local class is hoisted out of."""
        return list(holder.owner.parameters) if holder.is_local_class else []
