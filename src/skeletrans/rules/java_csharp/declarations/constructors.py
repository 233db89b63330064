"""Constructors, and the initializers that have to run inside them."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.bodies.blocks import body, sequence
from skeletrans.rules.java_csharp.bodies.calls import arguments, hidden_arguments
from skeletrans.rules.java_csharp.bodies.library_calls import Call, library_call
from skeletrans.rules.java_csharp.declarations import junit
from skeletrans.rules.java_csharp.declarations.context import ClassContext, delegates
from skeletrans.rules.java_csharp.declarations.fields import initial_value, pending_value
from skeletrans.rules.java_csharp.declarations.signatures import parameters
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Block, Code, Member, Statement, Unsupported, listed

_IMPLICIT_BASES = ("java.lang.Object", "java.lang.Record", "java.lang.Enum")


class Pending(tree.Node):
    """An argument that is not translated yet."""


def _run(scope: Scope, initializers: list[tree.Node]) -> list[Statement]:
    statements: list[Statement] = []
    for node in initializers:
        if isinstance(node, tree.Variable):
            statements.append(f"{scope.plan.names.of[node.symbol]} = {initial_value(scope, node).text};")
        else:
            inner = body(scope, node)
            statements += (
                [Block("", inner)]
                if len(initializers) > 1 and any(isinstance(part, tree.Variable) for part in node.walk())
                else inner
            )
    return statements


def initializer_members(context: ClassContext, static: bool) -> list[Member]:
    """The member that runs deferred initializers, unless a lone constructor does."""
    nodes, anonymous = context.deferred[static], not context.symbol.name
    if not nodes or (not static and context.initializes_in_constructor):
        return []
    if static:
        header = f"static {context.plan.names.companions.get(context.symbol, context.name)}()"
    else:
        header = (
            f"internal {context.types(context.symbol.type)} Initialize()"
            if anonymous
            else "private void InitializeFields()"
        )
    member, scope = Member("function", header), context.scope(static)
    with context.translating(member, scope, nodes):
        member.body = _run(scope, nodes) + ["return this;"] * (anonymous and not static)
    return [member]


def _hidden_parameters(scope: Scope, holder: Symbol) -> list[tuple[str, str, str]]:
    """The type, parameter and field of each value that Java passes silently."""
    closures = scope.plan.closures
    hidden = []
    if closures.has_outer(holder) and holder.enclosing and not junit.is_nested_fixture(scope.plan, holder):
        hidden.append((scope.types.concrete(holder.enclosing.type), "outer", "_outer"))
    for variable in closures.captured(holder):
        field = scope.locals[variable]
        hidden.append((scope.types.declared(variable, variable.type), field[1:] if holder.name else field, field))
    return hidden


def hidden_fields(context: ClassContext) -> list[Member]:
    hidden = _hidden_parameters(context.scope(), context.symbol)
    if context.symbol.name:
        return [Member("plain", f"private readonly {type_} {field};") for type_, _, field in hidden]
    return [
        Member("plain", f"private readonly {type_} _outer = outer;") for type_, name, _ in hidden if name == "outer"
    ]


def _signature(scope: Scope, node: tree.Method) -> tuple[list[str], list[str]]:
    """The parameters, and the names of the two that an enum adds."""
    holder = node.symbol.owner
    if holder.name:
        names = [scope.declare(parameter.symbol) for parameter in node.parameters]
    else:
        for parameter in node.parameters:
            scope.locals[parameter.symbol] = scope.fresh("baseArgument")
        names = [scope.locals[parameter.symbol] for parameter in node.parameters]
    identity = [scope.fresh("constantName"), scope.fresh("ordinal")] if holder.type.inherits("java.lang.Enum") else []
    texts = [f"{type_} {name}" for type_, name in zip(("string", "int"), identity, strict=False)]
    texts += [f"{type_} {name}" for type_, name, _ in _hidden_parameters(scope, holder)]
    if mark := scope.plan.names.overload_marks.get(node.symbol):
        texts.append(f"{scope.types.library(mark)} {scope.fresh('overload')}")
    return texts + parameters(scope, node.symbol, node.symbol.type, names), identity


def _chained_call(scope: Scope, node: tree.Method, identity: list[str], pending: bool) -> str:
    """`base(...)` or `this(...)`. A pending one has stand-ins for the arguments, which belong to the body."""
    invocation = tree.constructor_call(node)
    if not invocation:
        return ""
    select, holder = invocation.method_select, node.symbol.owner
    callee = select.symbol
    call = Call(
        callee,
        select.type,
        holder.type.as_super(callee.owner) or callee.owner.type,
        invocation.arguments,
        invocation.spread,
    )
    table = scope.plan.library[callee.owner]
    if callee.owner.qualified in _IMPLICIT_BASES or (table.to and not table.base):
        return f"base({', '.join(identity)})" if identity else ""
    if pending and not callee.owner.declared and not table.to:
        return ""
    values = list(identity)
    saved = scope.outer, dict(scope.locals)
    scope.outer, scope.constructing = "outer", True
    scope.locals |= {
        variable: name
        for variable, (_, name, _) in zip(
            reversed(scope.plan.closures.captured(holder)), reversed(_hidden_parameters(scope, holder)), strict=False
        )
    }
    try:
        if pending:
            call.arguments = [Pending(type=type_) for type_ in select.type.arguments]
            call.spread = None
        if not callee.owner.declared:
            return library_call(scope, call, as_base=True).text.replace("base()", "")
        outer = select.expression if isinstance(select, tree.MemberSelect) else None
        values += [*hidden_arguments(scope, callee.owner, outer), *arguments(scope, call)]
    finally:
        scope.outer, scope.constructing = saved[0], False
        scope.locals |= saved[1]
    return (
        f"{'this' if callee.owner is holder else 'base'}({listed(values)})" if values or callee.owner is holder else ""
    )


def primary_constructor(context: ClassContext) -> tuple[str, str]:
    """An anonymous class's parameters and base arguments. C# stores its captures before the base constructor runs."""
    (node,) = context.constructors
    scope = context.scope()
    texts, identity = _signature(scope, node)
    return f"({listed(texts)})" if texts else "", _chained_call(scope, node, identity, pending=False).removeprefix(
        "base"
    )


def constructor_members(context: ClassContext, node: tree.Method) -> list[Member]:
    holder, scope = context.symbol, context.scope()
    if not holder.name or not node.body:
        return []
    texts, identity = _signature(scope, node)
    access = context.plan.visibility.member(node.symbol)
    if junit.is_fixture(context.plan, holder):
        access = "public"
    above = context.comments(
        node, {parameter.symbol.name: scope.locals[parameter.symbol].lstrip("@") for parameter in node.parameters}
    )
    member = Member("function", f"{access} {context.name}({listed(texts)})", above=above)
    try:
        member.stub_value = _chained_call(scope, node, identity, pending=True)
    except Unsupported:
        member.stub_value = ""
    initializers = [] if delegates(node) else context.deferred[False]
    inline = context.initializes_in_constructor
    with context.translating(member, scope, [node, *(initializers if inline else [])]):
        member.value = _chained_call(scope, node, identity, pending=False)
        if not delegates(node):
            member.body = [f"{field} = {name};" for _, name, field in _hidden_parameters(scope, holder)]
        with scope.block():
            member.body += _run(scope, initializers) if inline else ["InitializeFields();"] * bool(initializers)
        call = tree.constructor_call(node)
        start = call.end + 1 if call and not call.generated else node.body.start
        member.body += sequence(scope, node.body.statements[bool(call) :], start, node.body.end)
        member.body += _record_assignments(scope, node)
    implied = node.generated and len(context.constructors) == 1 and "private" not in node.symbol.modifiers
    return [] if implied and not (texts or member.value or member.body or member.declined) else [member]


def _record_assignments(scope: Scope, node: tree.Method) -> list[Statement]:
    """What a compact or implicit record constructor leaves unsaid."""
    holder = node.symbol.owner
    if holder.kind != "record" or delegates(node):
        return []
    fields = [member for member in holder.members if member.is_field and not member.static]
    return [
        f"{scope.plan.names.of[field]} = {scope.locals[parameter.symbol]};"
        for field, parameter in zip(fields, node.parameters, strict=True)
        if not any(use.member is node for use in scope.plan.program.writes[field])
    ]


def pending_argument(scope: Scope, node: Pending) -> Code:
    name = scope.types(node.type)
    return Code(pending_value(scope, name[:-1] if scope.plan.program.is_plain_enum(node.type.symbol) else name))
