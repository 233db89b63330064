"""Which initializers can stay on their fields.

C# runs field initializers before the base constructor, and lets them see neither `this` nor a block.
"""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.plan.closures import Closures
from skeletrans.rules.java_csharp.plan.program import Program, is_static


class Initializers:
    def __init__(self, program: Program, closures: Closures) -> None:
        self._program, self._closures = program, closures

    def deferred(self, holder: Symbol, static: bool) -> list[tree.Node]:
        """The initializers that run in a constructor: all from the first that has to."""
        members = [
            member
            for member in self._program.classes[holder].members
            if is_static(member) == static
            and (
                isinstance(member, tree.Block)
                or (isinstance(member, tree.Variable) and member.initializer and member.symbol.constant is None)
            )
        ]
        if not static and self._is_seen_early(holder):
            return list(members)
        for index, member in enumerate(members):
            if isinstance(member, tree.Block) or (not static and self._uses_instance(member, holder)):
                return list(members[index:])
        return []

    def _uses_instance(self, member: tree.Node, holder: Symbol) -> bool:
        captured = self._closures.captured(holder) if holder.name else []
        for node in self._program.nodes[member]:
            symbol = node.symbol
            if isinstance(node, tree.Identifier) and symbol.kind in ("field", "method") and not symbol.static:
                return True
            if isinstance(node, tree.MemberSelect) and node.identifier in ("this", "super"):
                return True
            if symbol in captured or (symbol.kind == "constructor" and self._closures.has_outer(symbol.owner)):
                return True
        return False

    def _is_seen_early(self, holder: Symbol) -> bool:
        """Whether a base constructor may run a method of this class, which then sees fields that are not set yet."""
        bases = [
            above for above in holder.ancestors if above.declared and above is not holder and not above.is_interface
        ]
        pending = [
            member
            for base in bases
            for member in self._program.classes[base].members
            if not isinstance(member, tree.Class) and member.symbol.kind != "method" and not is_static(member)
        ]
        overriding = {overridden for method in holder.members for overridden in method.overrides}
        seen: set[Symbol] = set()
        while pending and overriding:
            for node in self._program.nodes[pending.pop()]:
                if node.symbol in overriding:
                    return True
                if node.symbol.owner in bases and node.symbol in self._program.methods and node.symbol not in seen:
                    seen.add(node.symbol)
                    pending.append(self._program.methods[node.symbol])
        return False
