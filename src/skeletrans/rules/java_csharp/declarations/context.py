"""What the members of one class share while it is translated."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.comments import documentation, plain_comment
from skeletrans.rules.java_csharp.plan.whole import Plan
from skeletrans.rules.java_csharp.scope import Handlers, Scope
from skeletrans.rules.java_csharp.target import File, Member, Unsupported
from skeletrans.rules.java_csharp.type_names import TypeNames


def words(*parts: str | bool | None) -> str:
    return " ".join(part for part in parts if isinstance(part, str) and part)


def delegates(constructor: tree.Method) -> bool:
    """Whether it opens with `this(...)`."""
    call = tree.constructor_call(constructor)
    return bool(call and call.method_select.symbol.owner is constructor.symbol.owner)


class ClassContext:
    def __init__(self, plan: Plan, handlers: Handlers, file: File, symbol: Symbol) -> None:
        self.plan, self.handlers, self.file, self.symbol = plan, handlers, file, symbol
        self.node = plan.program.classes[symbol]
        self.source = plan.program.file_of[symbol]
        self.types = TypeNames(plan, file, symbol)
        self.name = plan.names.of[symbol]
        self.deferred = {static: plan.initializers.deferred(symbol, static) for static in (False, True)}
        self.constructors = [
            m for m in self.node.members if isinstance(m, tree.Method) and m.symbol.kind == "constructor"
        ]
        # A lone constructor runs the deferred initializers itself. Several share a method.
        self.initializes_in_constructor = bool(symbol.name) and sum(not delegates(m) for m in self.constructors) == 1
        written = sorted(
            (member for member in self.node.members if not member.generated), key=lambda member: member.start
        )
        ends = [self.node.start, *(member.end for member in written)]
        self._gaps: dict[tree.Node, int] = dict(zip(written, ends, strict=False))

    def scope(self, static: bool = False) -> Scope:
        return Scope(self.plan, self.handlers, self.file, self.symbol, static)

    def comments(self, node: tree.Node, parameters: Mapping[str, str] | None = None) -> list[str]:
        """Those above a member, and one that follows it on its last line."""
        if node not in self._gaps:
            return []
        source, start = self.source, self._gaps[node]
        above = [
            c
            for c in source.comments(start, node.start)
            if start == self.node.start or source.line(c.start) > source.line(start)
        ]
        beside = [c for c in source.comments(node.end, node.end + 8) if source.line(c.start) == source.line(node.end)]
        return comment_lines(
            [comment.text for comment in above], parameters or {}, [comment.text for comment in beside]
        )

    @contextmanager
    def translating(self, member: Member, scope: Scope, nodes: Sequence[tree.Node]) -> Iterator[None]:
        """Gives a member to the units of these nodes. If the rules decline it, only those are lost."""
        member.units = [unit.id for node in nodes if (unit := self.plan.program.unit_of.get(node))]
        try:
            yield
        except Unsupported as reason:
            if any(around.is_local_class for around in self.symbol.nesting):
                raise
            member.declined, member.omitted = str(reason), not member.units
        else:
            member.helpers = scope.hoisted


def comment_lines(above: list[str], parameters: Mapping[str, str], beside: Sequence[str] = ()) -> list[str]:
    javadoc = next((text for text in reversed(above) if text.startswith("/**") and text != "/**/"), None)
    plain = [line for text in (*above, *beside) if text is not javadoc for line in plain_comment(text)]
    return plain + (documentation(javadoc, parameters) if javadoc else [])
