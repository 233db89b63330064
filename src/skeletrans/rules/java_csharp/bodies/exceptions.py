"""`throw` and `try`."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Type
from skeletrans.rules.java_csharp.bodies.blocks import body
from skeletrans.rules.java_csharp.bodies.conversions import apply, convert, value_as
from skeletrans.rules.java_csharp.bodies.flow import LOOPS, completes
from skeletrans.rules.java_csharp.library import THROWABLE
from skeletrans.rules.java_csharp.scope import Jump, Scope
from skeletrans.rules.java_csharp.target import Block, Code, Precedence, Statement


def throw(scope: Scope, node: tree.Throw) -> list[Statement]:
    thrown = tree.bare(node.expression)
    if thrown.symbol is scope.caught and not scope.plan.program.writes[thrown.symbol]:
        return ["throw;"]
    throwable = next(
        (above.type for above in thrown.type.upper.symbol.ancestors if above.qualified == THROWABLE), thrown.type
    )
    return [f"throw {value_as(scope, thrown, throwable).text};"]


def _is_sneaky_throw(node: tree.Try) -> bool:
    """Lombok's wrapper only hides a checked exception, and C# has none."""
    return node.generated and any(
        part.symbol.name == "sneakyThrow" for clause in node.catches for part in clause.walk()
    )


def try_statement(scope: Scope, node: tree.Try) -> list[Statement]:
    if _is_sneaky_throw(node):
        return body(scope, node.block)
    if node.finally_block and _can_jump_out(node.finally_block):
        return _with_jumping_finally(scope, node, node.finally_block)
    statements = _guarded(scope, node, needs_try=bool(node.finally_block))
    if node.finally_block:
        caught, scope.caught = scope.caught, None
        statements.append(Block("finally", body(scope, node.finally_block)))
        scope.caught = caught
    return statements


def _guarded(scope: Scope, node: tree.Try, needs_try: bool) -> list[Statement]:
    with scope.block():
        inner = _using(scope, node.resources, node.block)
    if not node.catches and not needs_try:
        return inner
    return [Block("try", inner), *(_catch(scope, clause) for clause in node.catches)]


def _using(scope: Scope, resources: list[tree.Tree], block: tree.Block) -> list[Statement]:
    if not resources:
        return body(scope, block)
    resource = resources[0]
    if isinstance(resource, tree.Variable):
        type_, text = resource.symbol.type, str(scope.statement(resource)[0]).removesuffix(";")
        name = scope.locals[resource.symbol]
    else:
        type_, text = resource.type, scope.expression(resource).text
        name = text
    closeable = next(
        (above.type for above in type_.upper.symbol.ancestors if above.qualified == "java.lang.AutoCloseable"), type_
    )
    disposable = convert(scope, Code(name), type_, closeable).text
    if disposable != name:
        using = Block(f"using ({disposable})", _using(scope, resources[1:], block))
        return [Block("", [f"{text};", using])] if isinstance(resource, tree.Variable) else [using]
    if not _may_fail_to_close(scope, type_):
        return [Block(f"using ({text})", _using(scope, resources[1:], block))]
    # When both the body and closing fail, Java keeps the first exception and C# the second.
    closer, failure = (
        scope.fresh(f"{name.lstrip('@_')}Closer" if name.isidentifier() else "closer"),
        scope.fresh("failure"),
    )
    handler = Block(
        f"catch ({scope.types.library('Exception')} {failure})", [f"{closer}.Failure = {failure};", "throw;"]
    )
    attempt: list[Statement] = [Block("try", _using(scope, resources[1:], block)), handler]
    using = Block(f"using (var {closer} = new {scope.types.library('Closer')}({name}))", attempt)
    return [Block("", [f"{text};", using])] if isinstance(resource, tree.Variable) else [using]


def _may_fail_to_close(scope: Scope, type_: Type) -> bool:
    symbol, program = type_.upper.symbol, scope.plan.program
    candidates = [*symbol.ancestors, *program.descendants[symbol]]
    closers = [
        program.methods.get(member) for holder in candidates for member in holder.members if member.name == "close"
    ]
    return any(
        isinstance(part, tree.Throw | tree.MethodInvocation) for method in closers if method for part in method.walk()
    )


def _catch(scope: Scope, clause: tree.Catch) -> Block:
    symbol, library = clause.parameter.symbol, scope.plan.library
    types = [alternative.type for alternative in clause.alternatives]
    with scope.block():
        name = scope.declare(symbol)
        tests = [
            apply(scope, library[type_.symbol].test, Code(name), type_)
            if library[type_.symbol].test
            else Code(f"{name} is {scope.types(type_)}", Precedence.RELATIONAL)
            for type_ in types
        ]
        filtered = len(types) > 1 or (library[types[0].symbol].test and types[0].name != THROWABLE)
        header = (
            f"catch ({scope.types(symbol.type)}{f' {name}' if filtered or scope.plan.program.uses[symbol] else ''})"
        )
        if filtered:
            header += f" when ({' || '.join(test.at(Precedence.OR) for test in tests)})"
        caught, scope.caught = scope.caught, symbol
        statements = body(scope, clause.block)
        scope.caught = caught
    return Block(header, statements)


def _can_jump_out(block: tree.Block) -> bool:
    fences = (tree.Class, tree.LambdaExpression)
    returns = any(isinstance(part, tree.Return) for part in block.walk(*fences))
    return returns or any(
        isinstance(part, tree.Break | tree.Continue) for part in block.walk(*fences, tree.Switch, *LOOPS)
    )


def _with_jumping_finally(scope: Scope, node: tree.Try, cleanup: tree.Block) -> list[Statement]:
    """C# cannot jump out of `finally`, so the outcome of the `try` waits while the block runs as ordinary code."""
    failure, returning, result = scope.fresh("failure"), scope.fresh("returning"), scope.fresh("pendingResult")
    label, exception = scope.label("cleanup"), scope.fresh("exception")
    returns: list[str | None] = []

    def postpone(value: str | None) -> list[Statement]:
        returns.append(value)
        return [*([f"{result} = {value};"] if value else []), f"{returning} = true;", f"goto {label};"]

    with scope.jump_target(Jump(node, on_return=postpone)):
        attempt = _guarded(scope, node, needs_try=False)
    dispatch = scope.types.library("ExceptionDispatchInfo")
    has_value = scope.result.kind != "void"
    statements: list[Statement] = [f"{dispatch}? {failure} = null;"]
    if returns:
        statements += [
            f"bool {returning} = false;",
            *([f"{scope.types(scope.result)} {result} = default;"] * has_value),
        ]
    statements += [
        Block("try", attempt),
        Block(
            f"catch ({scope.types.library('Exception')} {exception})", [f"{failure} = {dispatch}.Capture({exception});"]
        ),
        Block(f"{label}:" if returns else "", body(scope, cleanup)),
    ]
    if not completes(cleanup):
        return statements
    statements.append(f"{failure}?.Throw();")
    leave = scope.leave(result if has_value else None)
    if not completes(node):
        return statements + (leave if returns else [f"throw {failure}.SourceException;"])
    return [*statements, Block(f"if ({returning})", leave)] if returns else statements
