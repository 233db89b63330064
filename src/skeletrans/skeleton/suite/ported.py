"""The declarations of the rules' translation, with their types qualified."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR, parameters
from skeletrans.languages.targeting.outline import Member, Outline
from skeletrans.languages.targeting.syntax import child, text_of
from skeletrans.skeleton.suite.declarations import Declaration
from skeletrans.skeleton.suite.java_types import ARRAY, BOXES, OBJECT, VOID, JavaType, parse_type


@dataclass(eq=False)
class PortedMember(Declaration):
    path: str = ""
    key: str = ""
    spreads: bool = False  # Its last parameter takes any number of arguments.

    def __str__(self) -> str:
        return self.key or f"{self.owner}.{self.name}"


@dataclass(eq=False)
class PortedClass:
    key: str
    path: str
    base: JavaType | None
    members: list[PortedMember] = field(default_factory=list)

    @property
    def has_instances(self) -> bool:
        return bool(self.base) or any(not member.static for member in self.members)


class Ported:
    def __init__(self, code: Mapping[str, str], support_package: str = "", starred: Collection[str] = ()) -> None:
        """`starred` are the qualified names of the functions whose last tuple, if any, is `*args`."""
        self._starred = starred
        self.support_package = support_package
        self.classes: dict[str, PortedClass] = {}
        files = {path: JAVA.parsed(text) for path, text in sorted(code.items())}
        self._known = {member.key for file in files.values() for member in file.members if member.is_type}
        self.roots = {key.partition(".")[0] for key in self._known}  # A variable of such a name would hide the package.
        for path, file in files.items():
            for holder in file.members:
                if holder.inner and not holder.is_private and file.scopes[0].key != support_package:
                    extended = child(holder.node, "superclass")
                    base = extended and self._type(text_of(extended.named_children[-1]), holder, file)
                    self.classes[holder.key] = PortedClass(
                        holder.key, path, base, list(self._members(path, holder, file))
                    )

    def lineage(self, key: str) -> list[str]:
        """A class, and then its ancestors."""
        base = self.classes[key].base if key in self.classes else None
        return [key, *self.lineage(base.name)] if base else [key]

    def members(self, key: str) -> list[PortedMember]:
        """With those that it inherits."""
        found = (member for name in self.lineage(key) if name in self.classes for member in self.classes[name].members)
        return [member for member in found if member.owner == key or member.name != CONSTRUCTOR]

    def is_support(self, found: JavaType) -> bool:
        return found.name.startswith(f"{self.support_package}.")

    def _members(self, path: str, holder: Member, file: Outline) -> Iterator[PortedMember]:
        def taken(member: Member) -> dict[str, JavaType]:
            listed = parameters(member.node)
            return {
                text_of(each.name): self._type(text_of(each.type) + ARRAY * each.dimensions, member, file)
                for each in listed
            }

        assert holder.inner
        members = [member for member in holder.inner.members if member.name and not member.is_type]
        components = taken(holder)
        for name, kind in components.items():
            yield PortedMember(holder.key, name, False, {}, kind, path=path)
        is_made_implicitly = not any(CONSTRUCTOR in member.key for member in members)
        if components or (is_made_implicitly and any("static" not in member.modifiers for member in members)):
            yield PortedMember(holder.key, CONSTRUCTOR, False, components, path=path)
        for member in (member for member in members if not member.is_private):
            is_constant = member.node.type == "enum_constant"
            result = self._type(text_of(member.type), member, file) if member.type else JavaType(holder.key)
            types = list(taken(member).values())
            if any(self.is_support(each) and each.simple_name == "Blank" for each in types):
                continue  # It makes an object without running `__init__`.
            is_starred = member.key.partition("(")[0] in self._starred and any(
                each.simple_name == "Tuple" for each in types[-1:]
            )
            yield PortedMember(
                holder.key,
                CONSTRUCTOR if CONSTRUCTOR in member.key else member.name,
                is_constant or "static" in member.modifiers,
                None if member.declarator or is_constant else taken(member),
                result,
                path=path,
                key=member.key,
                spreads=is_starred or "..." in text_of(member.node.child_by_field_name("parameters")),
            )

    def _type(self, text: str, member: Member, file: Outline) -> JavaType:
        around = [member]
        while around[-1].scope.type:
            around.append(around[-1].scope.type)
        imported = {text_of(using.named_children[0]) for using in file.usings}

        def qualified(found: JavaType) -> JavaType:
            first, dot, rest = found.name.partition(".")
            if found.name in (*BOXES, ARRAY, VOID.name) or not first[:1].isupper():
                return found
            if any(first in each.type_parameters for each in around):
                return OBJECT
            scopes = (f"{scope}.{first}" for scope in [member.key, *(each.scope.key for each in around)])
            name = next((name for name in imported if name.endswith(f".{first}")), None)
            name = name or next((name for name in scopes if name in self._known), f"java.lang.{first}")
            return JavaType(name + dot + rest, found.args)

        return parse_type(text).mapped(qualified)
