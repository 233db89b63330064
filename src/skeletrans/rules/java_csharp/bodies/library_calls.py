"""Calls, constructors and fields of libraries, through the mapping tables."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import BOXES, Symbol, Type, infer
from skeletrans.rules.java_csharp.bodies.conversions import convert, copied_array, typed, value_as
from skeletrans.rules.java_csharp.bodies.members import Receiver
from skeletrans.rules.java_csharp.bodies.templates import fill
from skeletrans.rules.java_csharp.library import Found, Library, MemberMapping, describe
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Code, Precedence, Statement, Unsupported, cast, listed
from skeletrans.rules.java_csharp.type_names import PLACEHOLDER, representative

_BUILT_IN = ("java.lang.Object", "java.lang.Record", "java.lang.Enum", "Array", "org.mockito.MockitoAnnotations")
COLLECTOR = "java.util.stream.Collector"


@dataclass
class Call:
    """A use of a member, with the signature that javac instantiated for it."""

    member: Symbol
    signature: Type
    result: Type
    arguments: Sequence[tree.Node] = ()
    spread: Type | None = None
    receiver: Receiver | None = None
    broken: bool = False  # The source starts a new line at the dot.
    # Set when the call is a whole statement: what must run before it is added here.
    before: list[Statement] | None = None

    def parameter(self, index: int) -> Type:
        spreads = self.spread and index >= len(self.signature.arguments) - 1
        return self.spread if self.spread and spreads else self.signature.arguments[index]


def is_mapped(library: Library, member: Symbol, receiver: Type | None) -> bool:
    """Whether a table, or a rule of the engine, covers this library member."""
    owners = {member.owner.qualified, *(other.owner.qualified for other in member.overrides)}
    if (
        member.constant is not None
        or (member.name in ("class", "length") and member.is_field)
        or not owners.isdisjoint(_BUILT_IN)
    ):
        return True
    found = find(library, member, receiver)
    return bool(found and not found.mapping.decline)


def find(library: Library, member: Symbol, receiver: Type | None) -> Found | None:
    found = library.member(member, receiver)
    function = next(
        (m for m in (member, *member.overrides) if m.owner.function is m and library[m.owner].delegate), None
    )
    if not found and function and library[member.owner].delegate:
        return Found(MemberMapping("{this}({args})"), member.owner)
    return found


def library_call(scope: Scope, call: Call, items: Code | None = None, as_base: bool = False) -> Code:
    found = find(scope.plan.library, call.member, call.receiver.type if call.receiver else None)
    if not found or found.mapping.decline:
        reason = f": {found.mapping.decline}" if found else "."
        raise Unsupported(f"{describe(call.member)} has no mapping{reason}")
    if call.receiver and (collected := _inline_collector(scope, call, call.receiver)):
        return collected
    template = _base_member(scope, call, found.mapping) or _choose(scope, call, found.mapping)
    if as_base:
        if not (arguments := re.fullmatch(r"new \{new\}(\(.*\))", template)):
            raise Unsupported(f"{describe(call.member)} cannot be called from a subclass.")
        template = "base" + arguments[1]
    if "{items}" in template and items is None:
        with scope.block():
            name = scope.fresh("items")
            return Code(f"{name} => {library_call(scope, call, Code(name)).text}", Precedence.ASSIGNMENT, untyped=True)
    values = _Values(scope, call, found, template, items)
    return fill(scope.types.library(template), values.get, call.broken)


def _inline_collector(scope: Scope, call: Call, stream: Receiver) -> Code | None:
    if call.member.name != "collect" or len(call.arguments) != 1:
        return None
    factory = tree.bare(call.arguments[0])
    if not isinstance(factory, tree.MethodInvocation) or factory.type.name != COLLECTOR:
        return None
    select = factory.method_select
    found = scope.plan.library.member(select.symbol)
    if not found or "{items}" not in found.mapping.value:
        return None
    items, element = stream.code, representative(factory.type.arguments[0])
    seen = stream.type.as_super(call.member.owner)
    if seen and seen.arguments and scope.types(seen.arguments[0]) != scope.types(element):
        items = Code(f"{items.primary}.Cast<{scope.types(element)}>()")
    inner = Call(select.symbol, select.type, factory.type, factory.arguments, factory.spread, broken=call.broken)
    values = _Values(scope, inner, found, found.mapping.value, items)
    template = scope.types.library(found.mapping.value).replace("{items}", "{this}")
    return fill(template, lambda key: items if key == "this" else values.get(key), call.broken)


def class_literal(node: tree.Node) -> Type | None:
    node = tree.bare(node)
    return node.expression.type if isinstance(node, tree.MemberSelect) and node.identifier == "class" else None


def compares_natively(scope: Scope, type_: Type) -> bool:
    """Whether .NET's `Equals` on this type is Java's."""
    plain = representative(type_)
    if plain.primitive or plain.name in BOXES:
        return plain.unboxed not in ("float", "double")
    return plain.kind == "class" and (
        plain.name == "java.lang.String" or (plain.symbol.declared and not _has_library_base(plain))
    )


def _has_library_base(type_: Type) -> bool:
    return type_.inherits("java.util.Collection") or type_.inherits("java.util.Map")


def _is_built_text(node: tree.Node) -> bool:
    """A string that cannot be null."""
    return isinstance(node.constant, str) or (
        isinstance(tree.bare(node), tree.Binary) and node.type.name == "java.lang.String"
    )


def _base_member(scope: Scope, call: Call, mapping: MemberMapping) -> str | None:
    """An extension method cannot be called on `base`, so `super.m()` uses the member that an override would replace."""
    if not call.receiver or call.receiver.code.text != "base" or call.member.kind != "method":
        return None
    name = None if call.member.owner.is_interface else scope.plan.library.override_name(call.member)
    if mapping.base or not name:
        return mapping.base
    return f"{{this}}.{name.split()[-1]}{'' if 'get' in name.split()[:-1] else '({args})'}"


def _choose(scope: Scope, call: Call, mapping: MemberMapping) -> str:
    if mapping.literal and call.arguments and class_literal(call.arguments[0]):
        return mapping.literal
    if mapping.text and call.arguments and _is_built_text(call.arguments[0]):
        return mapping.text
    if mapping.exact and call.member.kind == "constructor":
        return (
            mapping.exact
            if call.result.arguments and compares_natively(scope, call.result.arguments[0])
            else mapping.value
        )
    if mapping.statement and call.before is not None:
        return mapping.statement
    if mapping.exact and call.arguments:
        first = call.arguments[0].type
        if call.receiver:
            seen = call.receiver.type.as_super(call.member.owner)
            other = seen.arguments[0] if seen and seen.arguments else None
        else:
            other = call.arguments[1].type if len(call.arguments) > 1 and not first.upper.symbol.declared else None
        if (
            other
            and compares_natively(scope, first)
            and scope.types(first).rstrip("?") == scope.types(other).rstrip("?")
        ):
            return mapping.exact
    if not mapping.value:
        raise Unsupported(f"{describe(call.member)} has no mapping for this use.")
    return mapping.value


def _has_effects(scope: Scope, node: tree.Node) -> bool:
    for part in node.walk(tree.LambdaExpression, tree.Class):
        if isinstance(part, tree.Assignment | tree.CompoundAssignment) or part.operator.endswith("CREMENT"):
            return True
        if isinstance(part, tree.MethodInvocation) and not isinstance(node, tree.LambdaExpression):
            callee = part.method_select.symbol
            harmless = callee in scope.plan.names.properties or (not callee.owner.declared and _PURE.match(callee.name))
            if not harmless:
                return True
    return False


_PURE = re.compile(
    r"(get(?!And)|is|to|of|as|contains|valueOf|size|length|equals|hashCode|empty|singleton|format|charAt|name|ordinal|lineSep)"
)


def _reads_state(node: tree.Node) -> bool:
    if isinstance(node, tree.LambdaExpression | tree.MemberReference):
        return False
    return any(
        isinstance(part, tree.ArrayAccess)
        or (part.symbol.kind == "field" and "final" not in part.symbol.modifiers)
        or (part.symbol.kind == "method" and (part.symbol.owner.declared or not part.symbol.static))
        for part in node.walk(tree.LambdaExpression, tree.Class)
    )


class _Values:
    """What the placeholders of one template stand for."""

    def __init__(self, scope: Scope, call: Call, found: Found, template: str, items: Code | None) -> None:
        self._scope, self._call, self._found, self._items = scope, call, found, items
        self._cache: dict[str, Code | None] = {}
        self._keep_order([key for key in PLACEHOLDER.findall(template) if key.isdigit()])

    def _keep_order(self, keys: list[str]) -> None:
        """A template that swaps two arguments must not swap their effects."""
        scope, call = self._scope, self._call
        order = [int(key) for key in keys if int(key) < len(call.arguments)]
        for index in sorted(set(order)):
            early = call.arguments[index]
            overtakers = [call.arguments[other] for other in order[: order.index(index)] if other > index]
            conflict = any(
                (_has_effects(scope, late) and _reads_state(early))
                or (_has_effects(scope, early) and _reads_state(late))
                for late in overtakers
            )
            if conflict and call.before is not None and (value := self.get(str(index))):
                name = scope.fresh("expected" if call.member.name.startswith("assert") else "argument")
                call.before.append(f"var {name} = {typed(scope, value, call.parameter(index)).text};")
                self._cache[str(index)] = Code(name)

    def get(self, key: str) -> Code | None:
        if key not in self._cache:
            self._cache[key] = self._compute(key)
        return self._cache[key]

    def _compute(self, key: str) -> Code | None:
        scope, call = self._scope, self._call
        if key == "this":
            return self._this()
        if key == "items":
            return self._items
        if key == "args" or key.endswith("..."):
            first = 0 if key == "args" else int(key[:-3])
            return Code(listed(self._argument(index).text for index in range(first, len(call.arguments))))
        if key.endswith(".class"):
            return Code(self._named_class(call.arguments[int(key[:-6])]))
        if key.isdigit():
            index = int(key)
            if not call.spread or index < len(call.signature.arguments) - 1:
                return self._argument(index)
            rest = listed(self._argument(later).text for later in range(index, len(call.arguments)))
            return Code(f"new {scope.types(call.spread)}[] {{ {rest} }}")
        if key == "return":
            return Code(scope.types(call.result))
        if key == "new":
            return Code(scope.types.concrete(call.result))
        name = self._type_variables().get(key)
        return Code(name) if name else None

    def _this(self) -> Code | None:
        receiver, owner = self._call.receiver, self._found.owner
        if not receiver or receiver.code.text == "base":
            return receiver.code if receiver else None
        plain = representative(receiver.type)
        if (
            plain.kind == "class"
            and not plain.symbol.declared
            and not self._scope.plan.library[owner].delegate
            and plain.symbol is receiver.type.upper.symbol
            and self._scope.plan.library[plain.symbol].to
        ):
            return receiver.code
        seen = receiver.type.as_super(owner)
        if not seen or (
            (plain.symbol.declared and self._scope.types(seen) in ("object", "string"))
            and not self._scope.plan.library[owner].from_subtype
        ):
            return receiver.code
        code = typed(self._scope, convert(self._scope, receiver.code, receiver.type, seen, nullable=False), seen)
        hidden = (
            code is receiver.code and plain.symbol.declared and owner.is_interface and not plain.symbol.is_interface
        )
        return (
            cast(self._scope.types(seen), code)
            if hidden and not self._call.member.abstract and self._scope.types(seen) != "object"
            else code
        )

    def _argument(self, index: int) -> Code:
        call = self._call
        argument, parameter = call.arguments[index], call.parameter(index)
        if (
            call.member.owner.qualified == "java.util.Arrays"
            and parameter.erased_name == "java.lang.Object[]"
            and parameter.element.kind == "class"
        ):
            # These helpers take any array, and may write to it.
            return typed(self._scope, self._scope.expression(argument), parameter)
        if copy := copied_array(self._scope, argument, parameter):
            return copy
        # C# would take a lone null or array for the whole variable-arity parameter.
        lone = call.spread and len(call.arguments) == len(call.signature.arguments) == index + 1
        exact = parameter.primitive or bool(lone and argument.type.kind in ("null", "array"))
        if argument.type.kind == "null" and parameter.name != "java.lang.Object" and parameter.kind != "variable":
            exact = True
        return value_as(self._scope, argument, parameter, exact)

    def _named_class(self, argument: tree.Node) -> str:
        named = class_literal(argument)
        if not named:
            raise Unsupported(f"{describe(self._call.member)} needs a class literal.")
        result = self._call.result
        candidates = [result, *result.arguments]
        same = next((type_ for type_ in candidates if type_.kind == "class" and type_.symbol is named.symbol), named)
        return self._scope.types.concrete(same) if same.symbol.declared else self._scope.types(same)

    def _type_variables(self) -> dict[str, str]:
        scope, call, owner = self._scope, self._call, self._found.owner
        holder = call.receiver.type if call.receiver else call.result if call.member.kind == "constructor" else None
        seen = holder.as_super(owner) if holder else None
        names = scope.types.arguments(seen) if seen else {}
        inferred = infer(call.member.type, call.signature, call.member.parameters)
        return names | {variable.name: scope.types(type_) for variable, type_ in inferred.items()}
