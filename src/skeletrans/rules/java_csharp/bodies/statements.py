"""Declarations, branches, loops and jumps."""

from collections.abc import Callable

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import PRIMITIVES, STRING, Type, library_type
from skeletrans.rules.java_csharp.bodies.blocks import body
from skeletrans.rules.java_csharp.bodies.calls import invocation
from skeletrans.rules.java_csharp.bodies.conversions import convert, typed, value_as
from skeletrans.rules.java_csharp.bodies.flow import LOOPS
from skeletrans.rules.java_csharp.bodies.switches import switch_statement
from skeletrans.rules.java_csharp.bodies.templates import outermost
from skeletrans.rules.java_csharp.declarations.doubles import opened_mocks
from skeletrans.rules.java_csharp.scope import Jump, Scope
from skeletrans.rules.java_csharp.spelling import camel, pascal
from skeletrans.rules.java_csharp.target import Block, Code, Precedence, Statement, Unsupported
from skeletrans.rules.java_csharp.type_names import representative

_ASSERTION_ERROR = library_type("java.lang.AssertionError")


def condition(scope: Scope, node: tree.Node) -> str:
    return value_as(scope, tree.bare(node), PRIMITIVES["boolean"]).text


def block(scope: Scope, node: tree.Block) -> list[Statement]:
    return [Block("", body(scope, node))]


def local_class(scope: Scope, node: tree.Class) -> list[Statement]:
    scope.hoisted += scope.handlers.local_class(scope, node)
    return []


def declaration(scope: Scope, node: tree.Variable) -> str:
    symbol, initializer = node.symbol, node.initializer
    name = scope.declare(symbol)
    if not initializer:
        return f"{scope.types.declared(symbol, symbol.type)} {name}"
    value = value_as(scope, initializer, symbol.type)
    if not symbol.type.symbol.name and symbol.type.kind == "class":
        return f"var {name} = {typed(scope, value, initializer.type).text}"
    type_name = scope.types.declared(symbol, symbol.type)
    evident = value.text.startswith((f"new {type_name}(", f"new {type_name} {{", f"({type_name})")) and isinstance(
        tree.bare(initializer), tree.NewClass | tree.NewArray | tree.TypeCast
    )
    return f"{'var' if evident else type_name} {name} = {value.text}"


def variable(scope: Scope, node: tree.Variable) -> list[Statement]:
    return [declaration(scope, node) + ";"]


def _discarded(code: Code) -> str:
    """C# takes only calls, assignments and increments as statements."""
    top = outermost(code.text)
    is_call = code.text.endswith(")") and top != "#" and code.precedence == Precedence.PRIMARY
    changes = code.precedence == Precedence.ASSIGNMENT or top.endswith(("++", "--")) or top.startswith(("++", "--"))
    return code.text if is_call or changes or ("?." in top and top.endswith("#")) else f"_ = {code.text}"


def expression_statement(scope: Scope, node: tree.ExpressionStatement) -> list[Statement]:
    value = tree.bare(node.expression)
    if (opened := opened_mocks(scope, value)) is not None:
        return opened
    if isinstance(value, tree.Unary) and not value.type.primitive:
        value = tree.Unary(value.expression, operator=value.operator.replace("POST", "PRE"), type=value.type)
    before: list[Statement] = []
    code = invocation(scope, value, before) if isinstance(value, tree.MethodInvocation) else scope.expression(value)
    return [*before, _discarded(code) + ";"] if code.text else before


def if_statement(scope: Scope, node: tree.If) -> list[Statement]:
    out: list[Statement] = []
    branch: tree.Node | None = node
    while isinstance(branch, tree.If):
        header = f"{'else ' if out else ''}if ({condition(scope, branch.condition)})"
        out.append(Block(header, body(scope, branch.then_statement)))
        branch = branch.else_statement
    return [*out, Block("else", body(scope, branch))] if branch else out


def _loop(
    scope: Scope, node: tree.Node, statement: tree.Node, build: Callable[[list[Statement]], Block]
) -> list[Statement]:
    labelled = [
        jump for jump in scope.jumps if isinstance(jump.node, tree.LabeledStatement) and jump.node.statement is node
    ]
    with scope.jump_target(Jump(node, labelled[0].name if labelled else "")) as jump:
        inner = body(scope, statement)
    if jump.continue_label:
        inner = [Block("", inner), f"{jump.continue_label}: ;"]
    return [build(inner), *([f"{jump.break_label}: ;"] if jump.break_label else [])]


def while_loop(scope: Scope, node: tree.WhileLoop) -> list[Statement]:
    header = f"while ({condition(scope, node.condition)})"
    return _loop(scope, node, node.statement, lambda inner: Block(header, inner))


def do_loop(scope: Scope, node: tree.DoWhileLoop) -> list[Statement]:
    return _loop(
        scope, node, node.statement, lambda inner: Block("do", inner, f" while ({condition(scope, node.condition)});")
    )


def _steps(scope: Scope, nodes: list[tree.Tree]) -> str:
    statements = [statement for node in nodes for statement in scope.statement(node)]
    if len(statements) != len(nodes):
        raise Unsupported("A step of a for loop needs more than one statement.")
    return ", ".join(str(statement).removesuffix(";") for statement in statements)


def for_loop(scope: Scope, node: tree.ForLoop) -> list[Statement]:
    with scope.block():
        declared = [part for part in node.initializer if isinstance(part, tree.Variable)]
        if len(declared) > 1:
            values = [
                (scope.declare(part.symbol), part.initializer and value_as(scope, part.initializer, part.symbol.type))
                for part in declared
            ]
            start = (
                scope.types(declared[0].symbol.type)
                + " "
                + ", ".join(f"{name} = {value.text}" if value else name for name, value in values)
            )
        else:
            start = _steps(scope, node.initializer)
        test = f" {condition(scope, node.condition)}" if node.condition else ""
        update = f" {_steps(scope, node.update)}" if node.update else ""
        return _loop(scope, node, node.statement, lambda inner: Block(f"for ({start};{test};{update})", inner))


def _iterated(scope: Scope, node: tree.Node) -> tuple[Code, Type]:
    code, type_ = typed(scope, scope.expression(node), node.type), node.type.upper
    if type_.kind == "array":
        return code, type_.element
    iterable = (
        next(above for above in type_.symbol.ancestors if above.qualified == "java.lang.Iterable")
        if type_.inherits("java.lang.Iterable")
        else next(
            above
            for bound in node.type.bounds
            for above in bound.upper.symbol.ancestors
            if above.qualified == "java.lang.Iterable"
        )
    )
    seen = node.type.as_super(iterable) or iterable.type
    if not type_.symbol.declared and not scope.plan.library[type_.symbol].to:
        raise Unsupported(f"{type_.name} has no mapping.")
    if representative(node.type).kind == "variable" or type_.symbol.declared:
        code = convert(scope, code, node.type, seen)
    element = seen.arguments[0] if seen.arguments else library_type("java.lang.Object")
    return code, element


def for_each(scope: Scope, node: tree.EnhancedForLoop) -> list[Statement]:
    items, element = _iterated(scope, node.expression)
    symbol = node.variable.symbol
    with scope.block():
        name, type_name = scope.declare(symbol), scope.types.declared(symbol, symbol.type)
        probe = Code(name)
        header, first = f"foreach ({type_name} {name} in {items.text})", list[Statement]()
        # C# would cast where Java converts, and does not let the body assign to the variable.
        if (
            scope.plan.program.writes[symbol]
            or convert(scope, probe, element, symbol.type, nullable=False) is not probe
        ):
            item = scope.fresh(f"{camel(symbol.name)}Item")
            header = f"foreach (var {item} in {items.text})"
            first = [f"{type_name} {name} = {convert(scope, Code(item), element, symbol.type, nullable=False).text};"]
        return _loop(scope, node, node.statement, lambda inner: Block(header, first + inner))


def labelled(scope: Scope, node: tree.LabeledStatement) -> list[Statement]:
    with scope.jump_target(Jump(node, node.label)) as jump:
        inner = scope.statement(node.statement)
    return [*inner, f"{jump.break_label}: ;"] if jump.break_label else inner


def _innermost(scope: Scope, wanted: Callable[[Jump], bool]) -> Jump:
    for jump in reversed(scope.jumps):
        if wanted(jump):
            return jump
        if jump.on_return:
            raise Unsupported("A jump leaves a try statement whose finally block can jump too.")
    raise Unsupported("A jump has no target.")


def _is_breakable(jump: Jump) -> bool:
    return isinstance(jump.node, (*LOOPS, tree.Switch, tree.SwitchExpression))


def break_statement(scope: Scope, node: tree.Break) -> list[Statement]:
    target = _innermost(scope, lambda jump: jump.name == node.label if node.label else _is_breakable(jump))
    if target is next(filter(_is_breakable, reversed(scope.jumps)), None):
        return ["break;"]
    target.break_label = target.break_label or scope.label(f"after{pascal(node.label)}")
    return [f"goto {target.break_label};"]


def continue_statement(scope: Scope, node: tree.Continue) -> list[Statement]:
    target = _innermost(scope, lambda jump: isinstance(jump.node, LOOPS) and node.label in ("", jump.name))
    if target is next(jump for jump in reversed(scope.jumps) if isinstance(jump.node, LOOPS)):
        return ["continue;"]
    target.continue_label = target.continue_label or scope.label(f"next{pascal(node.label)}")
    return [f"goto {target.continue_label};"]


def return_statement(scope: Scope, node: tree.Return | tree.Yield) -> list[Statement]:
    value = node.value if isinstance(node, tree.Yield) else node.expression
    inner = tree.bare(value) if value else None
    if isinstance(inner, tree.SwitchExpression) and any(
        not case.body or isinstance(case.body, tree.Block) for case in inner.cases
    ):
        return switch_statement(scope, inner)
    return scope.leave(value_as(scope, inner, scope.result).text if inner else None)


def assert_statement(scope: Scope, node: tree.Assert) -> list[Statement]:
    """Always checked, as Maven and Gradle run tests."""
    test = value_as(scope, node.condition, PRIMITIVES["boolean"])
    detail = (
        scope.call("JavaText.Of", scope.expression(node.detail).text)
        if node.detail
        else Code(f"({scope.types(STRING)})null")
    )
    failure = f"throw new {scope.types.concrete(_ASSERTION_ERROR)}({detail.text});"
    return [Block(f"if (!{test.at(Precedence.UNARY)})", [failure])]


def synchronized(scope: Scope, node: tree.Synchronized) -> list[Statement]:
    monitor = typed(scope, scope.expression(tree.bare(node.expression)), node.expression.type)
    return [Block(f"lock ({monitor.text})", body(scope, node.block))]
