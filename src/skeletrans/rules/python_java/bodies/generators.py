"""Generator functions. One that only loops and yields needs no thread."""

import ast

from skeletrans.rules.python_java.bodies import closures, conversions, iteration, mixed
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import Code
from skeletrans.rules.python_java.plan.signatures import CONTEXT_MANAGER
from skeletrans.rules.python_java.plan.symbols import Function
from skeletrans.rules.python_java.plan.syntax import without_docstring
from skeletrans.rules.python_java.slots import Slot
from skeletrans.rules.python_java.types import OBJECT, generic


def yield_statement(cx: Body, node: ast.Yield | ast.YieldFrom) -> None:
    result, output = cx.scope.result, cx.scope.output
    assert result and output
    value = cx.expression(node.value or ast.Constant(None))
    if isinstance(node, ast.YieldFrom):
        cx.emit(f"{output.mark}.emitAll({_items(cx, value, result).text});")
        return
    value = conversions.known(cx, mixed.settled(cx, value))
    result.add(generic("Iterator", value.type))
    cx.emit(
        f"{output.mark}.emit({conversions.convert(cx, value, iteration.item_type(cx, result.type) or OBJECT).text});"
    )


def _items(cx: Body, value: Code, result: Slot) -> Code:
    value = conversions.known(cx, mixed.settled(cx, value))
    result.add(generic("Iterator", iteration.item_type(cx, value.type) or OBJECT))
    return conversions.convert(cx, value, generic("Iterable", iteration.item_type(cx, result.type) or OBJECT))


def runs_of(function: Function) -> list[ast.expr] | None:
    """The iterables whose items it yields, one after the other, if it does nothing else."""
    if not function.is_generator or CONTEXT_MANAGER in function.decorators:
        return None
    runs = [_run(each, []) for each in without_docstring(function.node.body)]
    nodes = [node for each in runs if each for node in ast.walk(each)]
    is_simple = all(runs) and not any(isinstance(node, ast.Yield | ast.NamedExpr | ast.Lambda) for node in nodes)
    return [each for each in runs if each] if is_simple else None


def _run(node: ast.stmt, clauses: list[ast.comprehension]) -> ast.expr | None:
    match node:
        case ast.Expr(ast.Yield(ast.expr() as value)):
            return (
                ast.copy_location(ast.GeneratorExp(value, clauses), node) if clauses else ast.List([value], ast.Load())
            )
        case ast.Expr(ast.YieldFrom(value)) if not clauses:
            return value
        case ast.For(target, source, [only], []) if not any(isinstance(each, ast.Starred) for each in ast.walk(target)):
            return _run(only, [*clauses, ast.comprehension(target, source, [], 0)])
        case ast.If(test, [only], []) if clauses:
            clauses[-1].ifs.append(test)
            return _run(only, clauses)
    return None


def chained(cx: Body, function: Function, runs: list[ast.expr]) -> None:
    parts = [
        closures.lambda_of(cx, [], lambda run=run: _items(cx, cx.expression(run), function.result)).text  # type: ignore[misc]
        for run in runs
    ]
    item = cx.java(iteration.item_type(cx, function.result.type) or OBJECT, True)
    cx.emit(f"return Protocols.<{item}>lazily({', '.join(parts)});")
    cx.live = False
