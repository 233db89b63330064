"""Parameter lists, and members that only pass a call on."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.bodies.conversions import value_as
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.spelling import quoted
from skeletrans.rules.java_csharp.target import listed
from skeletrans.rules.java_csharp.type_names import generic


def member_name(scope: Scope, method: Symbol) -> str:
    fixed = scope.plan.names.of.get(method) or scope.plan.library.override_name(method) or method.name
    return fixed.split()[-1]


def is_property(scope: Scope, method: Symbol) -> bool:
    if method in scope.plan.program.methods:
        return method in scope.plan.names.properties
    return "get" in (scope.plan.library.override_name(method) or "").split()[:-1]


def seen_from(holder: Symbol, method: Symbol) -> Type:
    """An inherited method's type, with the type arguments that this class gives its ancestor."""
    seen = holder.type.as_super(method.owner) or method.owner.type
    erased = {variable: variable.supertypes[0].upper for variable in method.owner.parameters} if seen.raw else {}
    return method.type.substitute(seen.bindings | erased)


def stand_ins(scope: Scope, method: Symbol, signature: Type) -> list[tree.Identifier]:
    """Fresh parameters, named after the method's own if we have them."""
    written = scope.plan.program.methods.get(method)
    found = []
    for index, type_ in enumerate(signature.arguments):
        symbol = Symbol(written.parameters[index].symbol.name if written else "value", "parameter")
        symbol.type = type_
        scope.declare(symbol)
        found.append(tree.Identifier(symbol.name, symbol=symbol, type=type_))
    return found


def _slot_type(scope: Scope, method: Symbol, index: int | None, type_: Type) -> str:
    """A parameter's type, or with no index the result's. An enum is `Color` only where the method itself says so."""
    written = scope.plan.program.methods.get(method)
    own = method.type.element if index is None else method.type.arguments[index]
    if not written or own.kind == "variable":
        return scope.types(type_)
    return scope.types.declared(method if index is None else written.parameters[index].symbol, type_)


def heading(scope: Scope, method: Symbol, signature: Type, names: list[str], interface: str = "") -> str:
    """The result type, name and parameters. With `interface`, as an explicit implementation."""
    name = f"{interface}.{member_name(scope, method)}" if interface else member_name(scope, method)
    start = f"{_slot_type(scope, method, None, signature.element)} {name}"
    if is_property(scope, method):
        return start
    variables = generic([variable.name for variable in method.parameters])
    return f"{start}{variables}({listed(parameters(scope, method, signature, names))})"


def parameters(scope: Scope, method: Symbol, signature: Type, names: list[str]) -> list[str]:
    texts = [
        f"{_slot_type(scope, method, index, type_)} {name}"
        for index, (type_, name) in enumerate(zip(signature.arguments, names, strict=True))
    ]
    return [*texts[:-1], f"params {texts[-1]}"] if method.varargs else texts


def forwarded(
    scope: Scope, method: Symbol, values: list[tree.Identifier], result: Type, renamed: dict[Symbol, Type]
) -> str:
    """A call of one of this class's methods, converted to `result`."""
    holder = scope.holder
    signature = seen_from(holder, method).substitute(renamed)
    select = tree.Identifier(method.name, symbol=method, type=signature)
    return value_as(scope, tree.MethodInvocation(select, list(values), type=signature.element), result).text


def java_name(scope: Scope, name: str) -> str:
    """Marks a declaration whose Java name does not follow from its C# one."""
    return f"[{scope.types.library('JavaName')}({quoted(name)})]"
