"""C# as scoring writes it."""

from collections.abc import Iterator, Mapping

from skeletrans.languages.csharp.edits import header_edits
from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.csharp.outline import outline
from skeletrans.languages.csharp.scoring import bodies
from skeletrans.languages.csharp.signatures import parameter_types
from skeletrans.languages.harness.dialect import Amendment, Dialect, Placed
from skeletrans.languages.harness.frame import using_amendments, using_routes
from skeletrans.languages.targeting.edits import Edit
from skeletrans.languages.targeting.outline import Function, Member, Outline
from skeletrans.languages.targeting.pairing import Addition, Pairing
from skeletrans.languages.targeting.syntax import child

GENERATED = "Generated.cs/"  # No real file has this name. It holds the global usings.


class CSharpDialect(Dialect):
    language, lines = CSHARP, bodies.LINES
    hollow = staticmethod(bodies.hollow)
    guard = staticmethod(bodies.guarded)

    def probed_stub(self, ours: Placed, number: int, hidden: bool = False) -> list[Edit]:
        error = f"A syntax error hides {ours.function.key}" if hidden else ""
        return [bodies.probed_stub(ours.path, ours.file, ours.function, number, error)]

    def probed(self, ours: Placed, theirs: Placed, number: int) -> list[Edit]:
        edit = bodies.probed(ours.path, ours.file, ours.function, theirs.path, theirs.file, theirs.function, number)
        # An indexer's parameters stand outside its accessors.
        return [edit, *(header_edits(ours.function, theirs.function) if ours.function.kind == "accessor" else ())]

    def acts_unnamed(self, member: Member) -> bool:
        return member.acts_unnamed or member.key.endswith((".ctor()", "~()"))

    def donor_outline(self, text: str, base: Outline | None) -> Outline:
        """A type keeps its identity if the translation of its file chose another namespace."""
        types = [member for member in base.members if not member.scope.type] if base else []
        homes = {each.name: each.scope.key for each in types if sum(each.name == other.name for other in types) == 1}
        return outline(text, homes)

    def describe(self, function: Function) -> tuple[str, tuple[str, ...] | None]:
        name = "<init>" if function.kind == "constructor" else function.member.name
        if function.kind in ("accessor", "property"):
            name = f"{function.key.rpartition('.')[2]} {name}"
        elif function.key.endswith(".cctor()"):
            name = "<static>"
        return name, None if function.kind == "initializer" else tuple(parameter_types(function.member.node))

    def is_support(self, function: Function) -> bool:
        return function.member.scope.key.rpartition(".")[2] == "NotTranslated"

    def declarations(self, pairing: Pairing) -> list[Amendment]:
        """A using may name a namespace that only added types live in."""

        def declared(files: Mapping[str, Outline]) -> set[str]:
            return {scope.key for file in files.values() for scope in file.scopes if scope.key and not scope.type}

        def declaration(name: str) -> Edit:
            escaped = ".".join(f"@{part}" for part in name.split("."))
            return Edit(end, end, f"\nnamespace {escaped} {{ }}".encode())

        end = len(pairing.base[GENERATED].source)
        names = sorted(declared(pairing.donor) - declared(pairing.base))
        return [Amendment(f"the namespace {name}", GENERATED, declaration(name)) for name in names]

    def added_usings(self, pairing: Pairing) -> Iterator[Amendment]:
        routes = using_routes(pairing) | {(path, GENERATED) for path in pairing.donor.keys() - pairing.base.keys()}
        return using_amendments(
            pairing,
            routes,
            lambda using, source, target: source == target or bool(child(using, "global")) == (target == GENERATED),
        )

    def imported(self, pairing: Pairing, using: bytes) -> list[set[Addition]]:
        return [set(types)] if (types := pairing.added_types_in(using)) else []

    def added_path(self, path: str) -> str:
        return f"{path}/added"


DIALECT = CSharpDialect()
