"""Java as scoring writes it."""

import re
from collections.abc import Iterator

from skeletrans.languages.harness.dialect import Amendment, Dialect
from skeletrans.languages.harness.frame import using_amendments, using_routes
from skeletrans.languages.java.scoring import bodies
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR, parameter_types
from skeletrans.languages.targeting.outline import Function, Member
from skeletrans.languages.targeting.pairing import Addition, Pairing

_IMPORT = re.compile(r"\s*import\s+(?:static\s+)?([^;]*)")
_SUPPORT = re.compile(r"(?:^|\.)(?:support\.[A-Z]|NotTranslated$)")


class JavaDialect(Dialect):
    language, lines = JAVA, bodies.LINES
    hollow = staticmethod(bodies.hollow)
    hollow_file = staticmethod(bodies.hollow_file)
    probed_stub = staticmethod(bodies.probed_stub)
    probed = staticmethod(bodies.probed)
    is_inlined = staticmethod(bodies.is_inlined)
    guard = staticmethod(bodies.guard)

    def acts_unnamed(self, member: Member) -> bool:
        """A method need not say that it overrides one."""
        start, end = member.scope.type.supertypes if member.scope.type else (0, 0)
        is_virtual = member.node.type == "method_declaration" and member.modifiers.isdisjoint(("static", "private"))
        return member.acts_unnamed or member.local_key == f"{CONSTRUCTOR}()" or (is_virtual and start < end)

    def describe(self, function: Function) -> tuple[str, tuple[str, ...] | None]:
        member = function.member
        if function.kind in ("initializer", "constant"):
            return member.name, None
        if function.kind == "block":
            return "<static>" if "static" in member.modifiers else "<instance>", ()
        return CONSTRUCTOR if function.kind == "constructor" else member.name, tuple(parameter_types(member.node))

    def is_support(self, function: Function) -> bool:
        return bool(_SUPPORT.search(function.member.scope.key))

    def added_usings(self, pairing: Pairing) -> Iterator[Amendment]:
        return using_amendments(pairing, using_routes(pairing))

    def imported(self, pairing: Pairing, using: bytes) -> list[set[Addition]]:
        found = _IMPORT.match(JAVA.lexicon.without_comments(using).decode(errors="replace"))
        name = "".join(found[1].split()) if found else ""

        def provides(member: Member) -> bool:
            spelt = f"{member.scope.key}.{member.name}"
            is_inside = member.is_type and name.startswith(f"{spelt}.")
            return name == spelt or is_inside or (not member.scope.type and name == f"{member.scope.key}.*")

        choices = [{addition} for addition in pairing.additions if provides(addition.member)]
        own = (member for _, member in pairing.base_members.values())
        in_skeleton = choices and any(name in (f"{each.scope.key}.{each.name}", f"{each.scope.key}.*") for each in own)
        return [] if in_skeleton else choices

    def added_path(self, path: str) -> str:
        return f"added-code/{path}"


DIALECT = JavaDialect()
