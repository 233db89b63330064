"""The C# name of every namespace, type and member."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import count

from skeletrans.languages.java.symbols import BOXES, Symbol, Type
from skeletrans.rules.java_csharp.library import Library
from skeletrans.rules.java_csharp.plan.accessors import Accessors
from skeletrans.rules.java_csharp.plan.inheritance import Inheritance
from skeletrans.rules.java_csharp.plan.program import Program
from skeletrans.rules.java_csharp.spelling import camel, pascal

_OBJECT_MEMBERS = ("GetType", "Finalize", "MemberwiseClone", "ReferenceEquals")
_ENUMERATION_MEMBERS = ("Name", "Ordinal", "Values")


def _first_free(candidates: list[str], free: Callable[[str], bool]) -> str:
    numbered = (f"{candidates[-1]}{number}" for number in count(2))
    return next(name for group in (candidates, numbered) for name in group if free(name))


def _type_name(symbol: Symbol) -> str:
    return symbol.name if re.fullmatch(r"[A-Z]\w*", symbol.name) else pascal(symbol.name)


def interface_name(symbol: Symbol) -> str:
    name = _type_name(symbol)
    return name if re.match(r"I[A-Z][a-z]", name) else f"I{name}"


class Names:
    def __init__(self, program: Program, inheritance: Inheritance, library: Library, default_namespace: str) -> None:
        self._program, self._inheritance, self._library = program, inheritance, library
        self.of: dict[Symbol, str] = {}
        self.companions: dict[Symbol, str] = {}  # The static class beside a generic type.
        self.views: dict[Symbol, str] = {}  # The interface that stands for a generic type with wildcards.
        self.properties: set[Symbol] = set()  # Getters.
        self.getter_of: dict[Symbol, Symbol] = {}  # Fields that became automatic properties.
        self.setter_of: dict[Symbol, Symbol] = {}
        self.field_of: dict[Symbol, Symbol] = {}  # The reverse of both.
        self.claims: dict[Symbol, dict[str, list[Symbol]]] = defaultdict(dict)
        self.top_level: dict[str, list[Symbol]] = defaultdict(list)
        self._name_type_variables()
        self._name_types()
        self._name_namespaces(default_namespace)
        self._name_members()
        self.overload_marks = self._mark_constructors()

    def namespace(self, symbol: Symbol) -> str:
        return self.of[symbol.nesting[-1].owner]

    def _claim(self, holder: Symbol, name: str, symbol: Symbol) -> str:
        self.claims[holder].setdefault(name, []).append(symbol)
        return name

    def _name_type_variables(self) -> None:
        """One that hides another gets a number, since a hoisted class has to name both."""
        for owner in (*self._program.classes, *self._program.methods):
            hidden, around = set[str](), owner
            while around.owner is not around and not around.static:
                around = around.owner
                hidden.update(variable.name for variable in around.parameters)
            for variable in owner.parameters:
                if variable.name in hidden:
                    taken = hidden | {other.name for other in owner.parameters}
                    variable.name = next(f"{variable.name}{n}" for n in count(2) if f"{variable.name}{n}" not in taken)

    def _name_types(self) -> None:
        for symbol in self._program.classes:
            if not symbol.name:
                wanted = "Anonymous" + _type_name(symbol.supertypes[-1].symbol)
            elif symbol.kind == "annotation_type":
                wanted = f"{_type_name(symbol)}Attribute"
            else:
                wanted = interface_name(symbol) if symbol.is_interface else _type_name(symbol)
            self.of[symbol] = self._claim_type(symbol, [wanted])
        for symbol in self._program.classes:
            if symbol.parameters:
                plain, own = _type_name(symbol), self.of[symbol]
                self.companions[symbol] = self._claim_type(symbol, [plain, f"{plain}s"]) if symbol.is_interface else own
                candidates = [f"I{own}", f"IAny{own}"]
                self.views[symbol] = own if symbol.is_interface else self._claim_type(symbol, candidates)

    def _claim_type(self, symbol: Symbol, candidates: list[str]) -> str:
        holder = symbol.enclosing or symbol.owner
        name = _first_free(candidates, lambda name: name not in self.claims[holder] and name != self.of.get(holder))
        if not symbol.enclosing:
            self.top_level[name].append(symbol)
        return self._claim(holder, name, symbol)

    def _name_namespaces(self, default: str) -> None:
        packages = {symbol.owner.qualified: symbol.owner for symbol in self._program.classes if not symbol.enclosing}
        for qualified, package in packages.items():
            parts = qualified.split(".") if qualified else []
            segments = []
            for index, part in enumerate(parts):
                parent = packages.get(".".join(parts[:index]))
                clashes = (parent and pascal(part) in self.claims[parent]) or part == "system"
                segments.append(pascal(part) + ("Types" if clashes else ""))
            self.of[package] = ".".join(segments) or default
        self.namespaces = sorted({self.of[package] for package in packages.values()})

    def _name_members(self) -> None:
        accessors = Accessors(self._program, self._inheritance)
        families = [family for family in self._inheritance.families if family[0].kind == "method"]
        wishes = {family[0]: accessors.property_name(family) for family in families}
        # Names that a library fixes come first, and then those that nothing else could carry.
        for family in sorted(families, key=lambda f: (not self._inheritance.library_name(f[0]), bool(wishes[f[0]]))):
            self._name_family(family, wishes[family[0]])
        for getter in self._program.methods:
            field = accessors.backing_field(getter) if getter in self.properties else None
            if field and field not in self.getter_of:
                self.getter_of[field], self.field_of[getter], self.of[field] = getter, field, self.of[getter]
                if setter := accessors.setter(field):
                    self.setter_of[field], self.field_of[setter] = setter, field
        for field in self._program.variables:
            if field.is_field and field not in self.of:
                self._name_field(field)

    def _mark_constructors(self) -> dict[Symbol, str]:
        """A constructor cannot be renamed, so one that collides takes an extra parameter of this type."""
        seen: Counter[tuple[object, ...]] = Counter()
        marks: dict[Symbol, str] = {}
        for constructor in self._program.methods:
            if constructor.kind == "constructor":
                key = (constructor.owner, *self._signature(constructor))
                seen[key] += 1
                marks |= {constructor: f"Overload{seen[key]}"} if seen[key] > 1 else {}
        return marks

    def _name_family(self, family: list[Symbol], as_property: str | None) -> None:
        first = family[0]
        fixed = self._inheritance.library_name(first)
        if fixed:
            name = fixed.split()[-1]
            is_property = "get" in fixed.split()[:-1]
        elif as_property and all(self._is_free(as_property, method, is_method=False) for method in family):
            name, is_property = as_property, True
        else:
            plain = pascal(first.name)
            hint = "".join(pascal(name.rpartition(".")[2]) for name in first.erased_parameters[:1])
            candidates = [plain, f"{plain}{hint}" if hint else f"Get{plain}", f"{plain}Value"]
            name = _first_free(candidates, lambda name: all(self._is_free(name, method, True) for method in family))
            is_property = False
        for method in family:
            self.of[method] = self._claim(method.owner, name, method)
        if is_property:
            self.properties.update(family)

    def _name_field(self, field: Symbol) -> None:
        constant = field.kind == "enum_constant" or (field.static and "final" in field.modifiers)
        plain, hidden = pascal(field.name), "_" + camel(field.name)
        if field.kind == "enum_constant":
            candidates = [plain, f"{plain}Value"]
        else:
            candidates = [plain, hidden] if constant or "private" not in field.modifiers else [hidden]
        name = _first_free(candidates, lambda name: self._is_free(name, field, is_method=False))
        self.of[field] = self._claim(field.owner, name, field)

    def _relatives(self, holder: Symbol) -> Iterator[Symbol]:
        yield from holder.ancestors
        yield from self._program.descendants[holder]

    def _is_free(self, name: str, member: Symbol, is_method: bool) -> bool:
        holder = member.owner
        if self._program.is_plain_enum(holder):
            return name not in self.claims[holder]
        own_names = (self.of[holder], self.companions.get(holder), "_outer", *(p.name for p in holder.parameters))
        enumeration = holder.type.inherits("java.lang.Enum") and name in _ENUMERATION_MEMBERS
        if name in own_names or name in _OBJECT_MEMBERS or enumeration:
            return False
        for relative in self._relatives(holder):
            for other in self.claims[relative].get(name, ()):
                if is_method and other.kind == "method" and other not in self.properties:
                    if relative is holder and self._signature(other) == self._signature(member):
                        return False
                elif relative is holder or not (other.is_field and member.is_field and other.name == member.name):
                    return False
        return True

    def _signature(self, method: Symbol) -> list[str]:
        """Two Java types can be one in C#, and then overloads collide. So do tests, which are found by name."""
        if any(found.type.name.endswith("Test") for found in self._program.methods[method].annotations):
            return ["a test"]

        def key(type_: Type) -> str:
            upper = type_.upper
            if upper.kind == "array":
                return key(upper.element) + "[]"
            if type_.kind == "variable":
                return type_.symbol.name
            return upper.name if upper.name in BOXES else self._library[upper.symbol].to.partition("<")[0] or upper.name

        return [key(parameter) for parameter in method.type.arguments]

    def visible_members(self, holder: Symbol, name: str) -> list[Symbol]:
        """What a simple name means inside a class, if it means a member or a nested type."""
        for around in holder.nesting:
            for above in around.ancestors:
                inherited = above is around or around.is_interface or not above.is_interface
                if inherited and (found := self.claims[above].get(name)):
                    return found
        return []
