"""Method calls and `new`."""

from msgspec.structs import replace

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import OBJECT, Symbol, infer
from skeletrans.rules.java_csharp.bodies.conversions import convert, copied_array, typed, value_as
from skeletrans.rules.java_csharp.bodies.library_calls import Call, compares_natively, library_call
from skeletrans.rules.java_csharp.bodies.members import (
    Receiver,
    declared_signature,
    reach,
    receiver_of,
    static_prefix,
)
from skeletrans.rules.java_csharp.plan.inheritance import OBJECT_OVERRIDES
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Code, Precedence, Statement, Unsupported, cast, continued, listed
from skeletrans.rules.java_csharp.type_names import generic, is_view, representative

_VALUE_HELPERS = {"toString": "ToText", "equals": "ValueEquals", "hashCode": "ValueHash"}


def invocation(scope: Scope, node: tree.MethodInvocation, before: list[Statement] | None = None) -> Code:
    select = node.method_select
    method = select.symbol
    call = Call(method, select.type, node.type, node.arguments, node.spread, before=before)
    if method.kind == "constructor":
        raise Unsupported("A constructor call must be the first statement.")
    if isinstance(select, tree.MemberSelect):
        call.broken = scope.starts_line(select.expression, select.end)
        if select.expression.symbol.name == "super" and method.owner.is_interface:
            return _inherited_default(scope, call)
    if not method.static:
        call.receiver = receiver_of(scope, select)
    elif isinstance(select, tree.MemberSelect) and isinstance(tree.bare(select.expression), tree.MethodInvocation):
        return _after_discarded(scope, node, select.expression, before)
    special = _enum_function(scope, call) or _object_method(scope, call)
    if special:
        return special
    if (
        call.receiver
        and call.receiver.type.upper.symbol.declared
        and method.owner.function is method
        and scope.plan.library[method.owner].delegate
    ):
        return Code(
            f"{call.receiver.code.primary}.{scope.plan.library.override_name(method)}({listed(arguments(scope, call))})"
        )
    return _project_call(scope, call) if method.owner.declared else library_call(scope, call)


def _after_discarded(
    scope: Scope, node: tree.MethodInvocation, receiver: tree.Tree, before: list[Statement] | None
) -> Code:
    """A static method called on the result of a call, which Java makes and then ignores."""
    select = node.method_select
    plain = replace(node, method_select=tree.Identifier(select.symbol.name, symbol=select.symbol, type=select.type))
    if before is not None:
        before += scope.statement(tree.ExpressionStatement(receiver))
        return invocation(scope, plain, before)
    first = scope.expression(receiver).at(Precedence.MULTIPLICATIVE)
    return Code(first + continued(f"switch {{ _ => {invocation(scope, plain).text} }}"), Precedence.MULTIPLICATIVE)


def _inherited_default(scope: Scope, call: Call) -> Code:
    owner = call.member.owner
    if not owner.declared:
        raise Unsupported(f"C# cannot call the inherited default of {owner.qualified}.{call.member.name}.")
    holder = scope.types(scope.holder.type.as_super(owner) or owner.type)
    name = scope.plan.names.of[call.member]
    return Code(f"{holder}.Default{name}({listed([scope.this, *arguments(scope, call)])})")


def _enum_function(scope: Scope, call: Call) -> Code | None:
    method = call.member
    if method.owner.kind != "enum" or not method.owner.declared or method in scope.plan.program.methods:
        return None
    name = scope.types.concrete(method.owner.type)
    if method.name == "valueOf":
        return Code(scope.types.library("Enums.ValueOf") + f"<{name}>({arguments(scope, call)[0]})")
    if scope.plan.program.is_plain_enum(method.owner):
        return Code(scope.types.library("Enums.Values") + f"<{name}?>()")
    return Code(f"{scope.types.static_holder(method.owner)}.Values()")


def _object_method(scope: Scope, call: Call) -> Code | None:
    """equals, hashCode, toString, getClass and clone, which mean something else on .NET's types."""
    method, receiver = call.member, call.receiver
    if not receiver:
        return None
    plain = representative(receiver.type)
    if plain.kind == "array" and method.name == "clone":
        return Code(
            f"{receiver.code.primary}[..]" if receiver.type.element.primitive else f"{receiver.code.primary}.ToArray()"
        )
    if not any(other.owner.qualified == "java.lang.Object" for other in (method, *method.overrides)):
        return None
    target, is_base = receiver.code.primary, receiver.code.text == "base"
    if method.name == "getClass":
        return Code(f"{'this' if is_base else target}.GetClass()")
    if method.name == "clone" and not method.owner.declared and (is_base or receiver.implicit):
        return Code("MemberwiseClone()") if method.owner.qualified == "java.lang.Object" else None
    if method.name not in OBJECT_OVERRIDES:
        return None
    values = ", ".join(
        typed(scope, scope.expression(node), node.type).text if node.type.kind != "null" else "(object)null"
        for node in call.arguments
    )
    own = method.owner.declared and method in scope.plan.program.methods
    native = method.name == "equals" and plain.name == "java.lang.String" and compares_natively(scope, plain)
    if own or is_base or native or (plain.symbol.kind == "record" and plain.symbol.declared):
        prefix = "" if receiver.implicit else f"{target}."
        return Code(f"{prefix}{OBJECT_OVERRIDES[method.name]}({values})")
    found = None if method.owner.declared else scope.plan.library.member(method, receiver.type)
    if found and found.owner.qualified != "java.lang.Object" and not plain.symbol.declared:
        return None
    return Code(f"{target}.{_VALUE_HELPERS[method.name]}({values})")


def _rivals(scope: Scope, call: Call) -> list[Symbol]:
    """The other overloads that C# might choose."""
    method = call.member
    start = call.receiver.type.upper.symbol if call.receiver else method.owner
    holders = [method.owner] if method.kind == "constructor" else {**start.ancestors, **method.owner.ancestors}
    family = scope.plan.inheritance.family.get(method, [method])
    return [
        other
        for holder in holders
        for other in holder.members
        if other.name == method.name
        and other not in family
        and not other.is_field
        and (other.varargs or len(other.type.arguments) == len(call.arguments))
        and _could_take(other, call)
    ]


def _past_rivals(scope: Scope, call: Call, receiver: Receiver) -> Receiver:
    """C# prefers any overload of a subclass to a better one of its base, so such a call goes through the base."""

    def first_declared(method: Symbol) -> Symbol:
        return next((other for other in reversed(method.overrides) if not other.owner.is_interface), method)

    root = first_declared(call.member)
    owners = [first_declared(rival).owner for rival in _rivals(scope, call)]
    shadowed = any(owner is not root.owner and root.owner in owner.ancestors for owner in owners)
    seen = receiver.type.as_super(root.owner)
    if (
        not shadowed
        or not seen
        or receiver.code.text == "base"
        or scope.plan.visibility.member(call.member) == "protected"
    ):
        return receiver
    return Receiver(cast(scope.types(seen), receiver.code), receiver.type)


def _could_take(other: Symbol, call: Call) -> bool:
    """False if an argument plainly rules this overload out."""
    if other.varargs:
        return True
    for parameter, argument in zip(other.type.arguments, call.arguments, strict=True):
        given, wanted = argument.type.upper, parameter.upper
        if given.kind == "null" or isinstance(tree.bare(argument), tree.LambdaExpression | tree.MemberReference):
            continue
        if wanted.name == "java.lang.Object" or (given.unboxed and (wanted.unboxed or wanted.kind == "class")):
            continue
        if given.kind != wanted.kind or (wanted.symbol.declared and wanted.symbol not in given.symbol.ancestors):
            return False
    return True


def _only_reads(scope: Scope, method: Symbol, index: int) -> bool:
    """Whether every body of a method leaves this array parameter unchanged, and does not keep it."""
    program = scope.plan.program
    for relative in scope.plan.inheritance.family.get(method, []):
        declaration = program.methods[relative]
        array = declaration.parameters[min(index, len(declaration.parameters) - 1)].symbol
        for node in declaration.walk():
            match node:
                case tree.Assignment(tree.ArrayAccess(used)) | tree.Assignment(_, used) | tree.Return(used):
                    pass
                case tree.MethodInvocation(select, [used, *_]) if select.symbol.name in ("sort", "fill"):
                    pass
                case _:
                    continue
            if used and used.symbol is array:
                return False
    return True


def arguments(scope: Scope, call: Call) -> list[str]:
    overloaded = bool(_rivals(scope, call))
    if call.member in scope.plan.erased and call.member.kind == "constructor":
        call.signature = call.member.type.substitute(call.result.bindings)
    texts = []
    for index, argument in enumerate(call.arguments):
        parameter = call.parameter(index)
        lone = call.spread and len(call.arguments) == len(call.signature.arguments) == index + 1
        exact = overloaded or bool(lone and argument.type.kind in ("null", "array"))
        copy = (
            parameter.kind == "array"
            and _only_reads(scope, call.member, index)
            and copied_array(scope, argument, parameter)
        )
        code = copy or value_as(scope, argument, parameter, exact)
        texts.append((typed(scope, code, parameter) if exact else code).text)
    if overloaded and call.spread:
        fixed = len(call.signature.arguments) - 1
        texts[fixed:] = [f"new {scope.types(call.spread)}[] {{ {listed(texts[fixed:])} }}"]
    mark = scope.plan.names.overload_marks.get(call.member)
    return [f"default({scope.types.library(mark)})", *texts] if mark else texts


def _project_call(scope: Scope, call: Call) -> Code:
    method, names = call.member, scope.plan.names
    declared = declared_signature(scope, method)
    inferred = infer(method.type, call.signature, method.parameters)
    call.receiver = call.receiver and _past_rivals(scope, call, call.receiver)
    prefix, viewed = (
        reach(scope, call.receiver, method, declared) if call.receiver else (static_prefix(scope, method), None)
    )
    if viewed:
        call.signature = viewed.substitute(inferred)
        call.spread = call.spread and call.signature.arguments[-1].element
    elif (
        method in scope.plan.erased
        or declared.element is not method.type.element
        or declared.arguments != method.type.arguments
    ):
        seen = (call.receiver and call.receiver.type.as_super(method.owner)) or method.owner.type
        call.signature = declared.substitute({**seen.bindings, **inferred})
    name = names.of.get(method) or scope.plan.library.override_name(method.overrides[0])
    if method in names.properties:
        code = _joined(prefix, name, call.broken)
    elif method in names.field_of:
        assigned = (
            f"{prefix}{names.of[names.field_of[method]]} = {value_as(scope, call.arguments[0], call.parameter(0)).text}"
        )
        return Code(assigned, Precedence.ASSIGNMENT)
    else:
        explicit = (
            [] if _is_inferable(scope, call) else [scope.types(inferred[variable]) for variable in method.parameters]
        )
        code = _joined(prefix, f"{name}{generic(explicit)}({listed(arguments(scope, call))})", call.broken)
    result = call.signature.element
    if result.kind in ("none", "void") or call.before is not None:
        return code
    return convert(scope, code, result, call.result)


def _joined(prefix: str, member: str | None, broken: bool) -> Code:
    return Code(prefix[:-1] + continued(f".{member}") if broken and prefix else f"{prefix}{member}")


def _is_inferable(scope: Scope, call: Call) -> bool:
    """Whether C# is sure to infer the type arguments that javac did."""
    fixed: set[Symbol] = set()
    for declared, actual, argument in zip(
        call.member.type.arguments, call.signature.arguments, call.arguments, strict=False
    ):
        if not any(part.symbol in call.member.parameters for part in declared.walk()):
            continue
        plain = isinstance(argument, tree.Identifier) and not scope.plan.program.is_plain_enum(argument.type.symbol)
        if not plain or call.spread or scope.types(argument.type) != scope.types(actual):
            return False
        shown = declared.kind != "class" or "<" in scope.types(declared)
        if shown and all(part.kind == "variable" for part in declared.arguments):
            fixed.update(part.symbol for part in declared.walk())
    return fixed.issuperset(call.member.parameters)


def hidden_arguments(scope: Scope, created: Symbol, outer: tree.Node | None) -> list[str]:
    """The outer instance and the captured variables, which C# passes like any other argument."""
    closures, texts = scope.plan.closures, []
    if outer:
        texts.append(scope.expression(outer).text)
    elif closures.has_outer(created) and (around := created.enclosing):
        texts.append(
            scope.instance(lambda holder: holder is around if created.is_local_class else around in holder.ancestors)
        )
    return texts + [scope.locals[variable] for variable in closures.captured(created)]


def new_object(scope: Scope, node: tree.NewClass, leading: tuple[str, ...] = ()) -> Code:
    created = node.symbol.owner
    call = Call(node.symbol, node.signature, node.type, node.arguments, node.spread)
    if created.qualified == "java.lang.Object":
        return Code("new object()")
    if not created.declared:
        return library_call(scope, call)
    if is_view(node.type):
        # The new object has real type arguments, and so have its constructor's parameters.
        bounds = [representative(argument) for argument in node.type.arguments] or [OBJECT] * len(created.parameters)
        call.signature = node.symbol.type.substitute(dict(zip(created.parameters, bounds, strict=True)))
    if node.class_body:
        if node.enclosing_expression:
            raise Unsupported("An anonymous class is created on an explicit outer instance.")
        scope.hoisted += scope.handlers.local_class(scope, node.class_body)
    values = [*leading, *hidden_arguments(scope, created, node.enclosing_expression), *arguments(scope, call)]
    text = f"new {scope.types.concrete(created.type if node.class_body else node.type)}({listed(values)})"
    if node.class_body and scope.plan.initializers.deferred(created, static=False):
        text += ".Initialize()"
    if node.class_body and node.type.symbol is not created:
        return convert(scope, Code(text), created.type, node.type, nullable=False)
    return Code(text)
