"""Lambdas, method references, and anonymous classes that amount to lambdas."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.bodies.calls import new_object
from skeletrans.rules.java_csharp.bodies.conversions import apply, typed, value_as
from skeletrans.rules.java_csharp.plan.closures import holder_of
from skeletrans.rules.java_csharp.printer import braced
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Block, Code, Precedence, Unsupported
from skeletrans.rules.java_csharp.type_names import representative


def _function(scope: Scope, parameters: list[Symbol], body: tree.Node, result: Type) -> Code:
    with scope.function(result):
        names = [scope.declare(parameter) for parameter in parameters]
        head = names[0] if len(names) == 1 else f"({', '.join(names)})"
        if not isinstance(body, tree.Block) and result.kind != "void":
            return Code(f"{head} => {value_as(scope, body, result).text}", Precedence.ASSIGNMENT, untyped=True)
        statements = scope.statement(body if isinstance(body, tree.Block) else tree.ExpressionStatement(body))  # type: ignore[arg-type]
    match statements:
        case [Block("", inner)]:
            text = braced(inner)
        case [str(only)]:
            text = " " + only.removesuffix(";")
        case _:
            text = braced(statements)
    return Code(f"{head} =>{text}", Precedence.ASSIGNMENT, untyped=True)


def _as_interface(scope: Scope, function: Code, type_: Type) -> Code:
    """A delegate is the lambda itself; an interface wraps it."""
    target = representative(type_)
    if target.symbol.declared:
        scope.plan.lambda_targets[target.symbol] = None
    elif scope.plan.library[target.symbol].delegate:
        return function
    elif template := scope.plan.library[target.symbol].from_lambda:
        return apply(scope, template, function, target)
    elif not scope.plan.library[target.symbol].to:
        raise Unsupported(f"{target.name} has no mapping.")
    return Code(
        f"{scope.types.concrete(target) if target.symbol.declared else scope.types(target)}.From({function.text})"
    )


def lambda_expression(scope: Scope, node: tree.LambdaExpression) -> Code:
    parameters = [parameter.symbol for parameter in node.parameters]
    return _as_interface(scope, _function(scope, parameters, node.body, node.signature.element), node.type)


def _local(name: str, type_: Type) -> tree.Identifier:
    symbol = Symbol(name, "parameter")
    symbol.type = type_
    return tree.Identifier(name, symbol=symbol, type=type_)


def _is_stable(scope: Scope, node: tree.Node) -> bool:
    """Whether evaluating a receiver later, at each call, gives what it gives now."""
    if isinstance(node, tree.TypeName | tree.Literal) or tree.is_keyword(node, "this", "super"):
        return True
    if isinstance(node, tree.MemberSelect) and not _is_stable(scope, node.expression):
        return False
    if not isinstance(node, tree.Identifier | tree.MemberSelect):
        return False
    return "final" in node.symbol.modifiers if node.symbol.is_field else not scope.plan.program.writes[node.symbol]


def member_reference(scope: Scope, node: tree.MemberReference) -> Code:
    """Becomes the lambda that Java would run, which then follows the rules for any call."""
    types = node.signature.arguments
    names = ["x"] if len(types) == 1 else "abcdefghijk"
    parameters = [_local(name, type_) for name, type_ in zip(names, types, strict=False)]
    receiver, values = node.qualifier_expression, list[tree.Tree](parameters)
    bound = None
    if node.form == "UNBOUND":
        receiver = values.pop(0)
    elif not _is_stable(scope, receiver):
        bound = typed(scope, scope.expression(receiver), receiver.type)
        receiver = _local("receiver", receiver.type)
        scope.declare(receiver.symbol)
    body: tree.Node
    referent = node.referent if node.referent.kind == "method" else node.symbol.type
    if node.form == "ARRAY_CTOR":
        body = tree.NewArray(values, type=receiver.type)
    elif node.symbol.kind == "constructor":
        created = receiver.type
        if created.raw:
            created = (
                referent.element
                if referent.element.symbol is created.symbol
                else _diamond(created, node.signature.element)
            )
        body = tree.NewClass(values, spread=node.spread, signature=referent, symbol=node.symbol, type=created)
    else:
        select = tree.MemberSelect(receiver, node.symbol.name, symbol=node.symbol, type=referent)
        body = tree.MethodInvocation(select, values, node.spread, type=referent.element)
    function = _function(scope, [parameter.symbol for parameter in parameters], body, node.signature.element)
    code = _as_interface(scope, function, node.type)
    if bound is None:
        return code
    text = f"{bound.primary} switch {{ var {scope.locals[receiver.symbol]} => {typed(scope, code, node.type).text} }}"
    return Code(text, Precedence.MULTIPLICATIVE)


def _diamond(raw: Type, wanted: Type) -> Type:
    seen = raw.symbol.type.as_super(wanted.upper.symbol)
    if not seen or not wanted.upper.arguments:
        return raw
    pairs = zip(seen.arguments, wanted.upper.arguments, strict=True)
    return raw.symbol.type.substitute(
        {variable.symbol: value for variable, value in pairs if variable.kind == "variable"}
    )


def _lone_method(scope: Scope, body: tree.Class) -> tree.Method | None:
    """The one method of an anonymous delegate, if nothing in it depends on being an object."""
    interface = body.symbol.supertypes[-1].symbol
    written = [member for member in body.members if member.symbol.kind != "constructor"]
    if not scope.plan.library[interface].delegate or len(written) != 1 or not isinstance(written[0], tree.Method):
        return None
    for node in written[0].walk():
        own = isinstance(node, tree.Identifier) and node.symbol.kind == "method" and not node.symbol.static
        if isinstance(node, tree.Class) or tree.is_keyword(node, "this", "super"):
            return None
        if own and holder_of(node.symbol, body.symbol) is body.symbol:
            return None
    return written[0]


def new_class(scope: Scope, node: tree.NewClass) -> Code:
    method = _lone_method(scope, node.class_body) if node.class_body else None
    if not method or not method.body or not node.class_body:
        return new_object(scope, node)
    # From here on the expression has the interface's type, which is all that remains of the class.
    node.type = node.class_body.symbol.supertypes[-1]
    return _function(
        scope, [parameter.symbol for parameter in method.parameters], method.body, method.symbol.type.element
    )
