"""Which initializers can stay on their fields.

C# runs field initializers before the base constructor, and lets them see neither `this` nor a block.
"""

from collections.abc import Callable, Iterator, Sequence

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.plan.closures import Closures
from skeletrans.rules.java_csharp.plan.program import Program, is_static

_MUTATORS = ("add", "put", "set", "append", "push", "offer", "remove", "clear", "register", "increment", "getAnd")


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
        if self._affects_others(holder, members) if static else self._is_seen_early(holder):
            return list(members)
        for index, member in enumerate(members):
            if isinstance(member, tree.Block) or (not static and self._uses_instance(member, holder)):
                return list(members[index:])
        return []

    def _reached(self, start: Sequence[tree.Node], follow: Callable[[Symbol], bool]) -> Iterator[tree.Node]:
        """The nodes of these members, and of the methods that they lead to."""
        pending, seen = list(start), set[Symbol]()
        while pending:
            for node in self._program.nodes[pending.pop()]:
                yield node
                if node.symbol in self._program.methods and node.symbol not in seen and follow(node.symbol):
                    seen.add(node.symbol)
                    pending.append(self._program.methods[node.symbol])

    def _affects_others(self, holder: Symbol, members: Sequence[tree.Node]) -> bool:
        """Without a static constructor, C# waits for the first use of a field. That shows if other classes change."""
        eager = [
            m
            for m in members
            if not (isinstance(m, tree.Variable) and isinstance(m.initializer, tree.LambdaExpression))
        ]
        for node in self._reached(eager, lambda method: True):
            match node:
                case tree.Assignment(variable=changed) | tree.CompoundAssignment(variable=changed):
                    pass
                case tree.MethodInvocation(tree.MemberSelect(changed, name)) if name.startswith(_MUTATORS):
                    pass
                case tree.Unary(changed) if node.operator.endswith("CREMENT"):
                    pass
                case _:
                    continue
            field = changed.symbol
            if field.kind == "field" and field.static and field.owner.declared and field.owner is not holder:
                return True
        return False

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
        reached = self._reached(pending if overriding else [], lambda method: method.owner in bases)
        return any(node.symbol in overriding for node in reached)
