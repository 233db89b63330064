"""Access modifiers. Java's private reaches the whole top-level class, and its protected the whole package."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.plan.inheritance import Inheritance
from skeletrans.rules.java_csharp.plan.program import Program, Use, is_static

_WIDENING = ["private", "internal", "protected", "protected internal", "public"]


def widest(*levels: str) -> str:
    return (
        "protected internal"
        if {"internal", "protected"} <= set(levels) and "public" not in levels
        else max(levels, key=_WIDENING.index)
    )


class Visibility:
    def __init__(self, program: Program, inheritance: Inheritance) -> None:
        self._program, self._inheritance = program, inheritance
        self._public: set[Symbol] = set()
        exported = [symbol for symbol in program.classes if self._is_exported(symbol)]
        while exported:
            symbol = exported.pop()
            if symbol.declared and symbol not in self._public:
                self._public.add(symbol)
                exported += [*symbol.nesting, *self._exposed(symbol)]

    def _is_exported(self, symbol: Symbol) -> bool:
        open_ = all(not around.modifiers.isdisjoint(("public", "protected")) for around in symbol.nesting)
        return open_ and not self._program.in_tests(symbol)

    def _exposed(self, holder: Symbol) -> list[Symbol]:
        """C# lets a public declaration mention public types only."""
        members = [member for member in holder.members if not member.is_class and self._in_api(member)]
        members += self._inheritance.left_abstract(holder)
        variables = [variable for owner in (holder, *members) for variable in owner.parameters]
        types = [*holder.supertypes, *(member.type for member in members)]
        types += [bound for variable in variables for bound in variable.supertypes]
        return [part.symbol for type_ in types for part in type_.walk() if part.kind == "class"]

    def _in_api(self, member: Symbol) -> bool:
        known = member.is_field or member in self._program.methods
        return known and self.member(member) not in ("private", "internal")

    def type(self, symbol: Symbol) -> str:
        if symbol in self._public:
            return "public"
        if symbol.is_local_class:
            return "private"
        return "internal"

    def member(self, member: Symbol) -> str:
        if member.kind != "method":
            return self._own(member)
        fixed = self._inheritance.library_name(member)
        if fixed and self._inheritance.overridden_class_method(member):
            return "protected" if fixed.startswith("protected ") else "public"
        return widest(*(self._own(relative) for relative in self._inheritance.family.get(member, [member])))

    def _own(self, member: Symbol) -> str:
        uses = self._program.uses[member]
        if "public" in member.modifiers:
            return "public"
        if "private" in member.modifiers:
            return self.within(member, uses)
        if "protected" not in member.modifiers:
            return "internal"
        doubled = member.owner in self._inheritance.doubled
        return (
            "protected"
            if not doubled and all(self._through_subclass(member, use) for use in uses)
            else "protected internal"
        )

    def within(self, member: Symbol, uses: list[Use]) -> str:
        """`private` if C# allows all these uses of a private member, otherwise `internal`."""
        holder = member.owner
        side = self._program.in_companion(member)
        for use in uses:
            if holder not in use.holder.nesting:
                return "internal"
            depth = use.holder.nesting.index(holder)
            moved = self._program.in_companion(use.holder.nesting[depth - 1]) if depth else is_static(use.member)
            if holder.parameters and moved != side:
                return "internal"
        return "private"

    def _through_subclass(self, member: Symbol, use: Use) -> bool:
        node = use.node
        own = isinstance(node, tree.Identifier) or (
            isinstance(node, tree.MemberSelect) and tree.is_keyword(node.expression, "this", "super")
        )
        generic_static = any(around.parameters for around in use.holder.nesting) and is_static(use.member)
        return own and not generic_static and any(member.owner in around.ancestors for around in use.holder.nesting)
