"""How types relate: what two of them have in common, and which one Java type stands for a union."""

from collections.abc import Iterator

from skeletrans.rules.python_java.library import Library
from skeletrans.rules.python_java.types import INTEGERS, NEVER, NONE, NUMBER, OBJECT, Type, instance, union


class Lattice:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._joins: dict[tuple[Type, ...], Type] = {}

    def ancestors(self, found: Type) -> Iterator[Type]:
        if found.name == "fixed":
            yield found
            found = Type("tuple", (self.join(*found.args),))
        if found.name != "instance":
            yield from self.library.ancestors(found)
            return
        lineage = found.ref.lineage
        yield from map(instance, lineage)
        if base := lineage[-1].library_base:
            yield from self.library.ancestors(Type(base.name, tuple(slot.type for slot in lineage[-1].base_arguments)))

    def as_a(self, found: Type, wanted: Type) -> Type | None:
        """`found` seen as its ancestor of the class of `wanted`."""
        return next((up for up in self.ancestors(found) if same_class(up, wanted)), None)

    def is_exception(self, found: Type) -> bool:
        return any(up.name in ("Exception", "BaseException") for up in self.ancestors(found))

    def join(self, *types: Type) -> Type:
        if not all(each.is_closed for each in types):
            return self._join(types)
        if types not in self._joins:
            self._joins[types] = self._join(types)
        return self._joins[types]

    def _join(self, types: tuple[Type, ...]) -> Type:
        options: list[Type] = []
        for new in (option for each in types for option in each.options):
            for old in list(options):
                if merged := self.merged(old, new):
                    options.remove(old)
                    new = merged
            options.append(new)
        return union(options)

    def merged(self, first: Type, second: Type) -> Type | None:
        """None if they belong in a union, side by side."""
        if first == second:
            return first
        if first.is_numeric and second.is_numeric:
            both = first.is_integer and second.is_integer
            return max(first, second, key=lambda each: INTEGERS.index(each.name)) if both else NUMBER
        names = {first.name, second.name}
        if names == {"function"}:
            first.ref.link(second.ref)
            return first
        if names == {"function", "type"}:
            return first if first.name == "function" else second
        for one, other in ((first, second), (second, first)):
            if up := self.as_a(other, one):
                return one.with_args(map(self.join, one.args, up.args))
        if names in ({"instance"}, {"fixed"}) or (self.is_exception(first) and self.is_exception(second)):
            common = self._common((first, second))
            return common if common.name in ("instance", "tuple") or self.is_exception(common) else None
        return None

    def view(self, found: Type) -> Type:
        """What Java knows about a value of this type, if it is not null."""
        present = found.present
        if present.name == "union":
            return self._common(present.args)
        return OBJECT if present == NEVER else present

    def is_mixed(self, found: Type) -> bool:
        return found.present != NEVER and self.view(found) == OBJECT

    def _common(self, options: tuple[Type, ...]) -> Type:
        for candidate in self.ancestors(options[0]):
            views = [up for option in options if (up := self.as_a(option, candidate))]
            if len(views) == len(options):
                return candidate.with_args(map(self.join, *(view.args for view in views)))
        return OBJECT

    def kindred(self, found: Type, among: Type) -> Type | None:
        """The option of `among` that a value of `found` would be stored as."""
        return next((option for option in among.options if self.related(option, found)), None)

    def related(self, first: Type, second: Type) -> bool:
        if first.name == second.name == "function" or (first.is_numeric and second.is_numeric):
            return True
        return "function" not in (first.name, second.name) and self.merged(first, second) is not None

    def restricted(self, declared: Type, known: Type) -> Type:
        """Those options of a variable's type that it can hold where it is known to be a `known`."""
        if OBJECT in (declared, known):
            return known if declared == OBJECT else declared
        kept = []
        for option in known.options:
            kin = self.kindred(option, declared) or option
            below = not same_class(option, kin) and not option.is_numeric and self.as_a(option, kin)
            kept.append(option if below and (option.name == "instance" or not option.args) else kin)
        return union(kept)

    def completed(self, have: Type, want: Type) -> Type:
        """`have` with its holes filled and its numbers widened, so that it can be shared with a `want`."""
        if have in (NEVER, NONE):
            return self.join(have, want)
        if have.name == "union":
            return union(each if each == NONE else self.completed(each, want) for each in have.args)
        kin = self.kindred(have, want)
        if not kin or have.is_numeric:
            return kin if kin and have.is_integer and kin.name == "big" else have
        if have.name == "fixed" and kin.name != "fixed" and kin.args:
            return have.with_args(self.completed(each, kin.args[0]) for each in have.args)
        if have.name in ("type", "function") or len(have.args) != len(kin.args):
            return have
        return have.with_args(map(self.completed, have.args, kin.args))


def same_class(first: Type, second: Type) -> bool:
    lengths_agree = first.name != "fixed" or len(first.args) == len(second.args)
    return first.name == second.name and first.ref is second.ref and lengths_agree
