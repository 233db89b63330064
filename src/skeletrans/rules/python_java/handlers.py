"""Which function translates each kind of Python node."""

import ast

from skeletrans.rules.python_java.bodies import (
    assignments,
    calls,
    closures,
    comparisons,
    contexts,
    displays,
    exceptions,
    logic,
    loops,
    members,
    names,
    operators,
    patterns,
    statements,
    subscripts,
    texts,
)
from skeletrans.rules.python_java.bodies.context import Body, Handlers
from skeletrans.rules.python_java.code import Code
from skeletrans.rules.python_java.plan.signatures import FIXTURE
from skeletrans.rules.python_java.spelling import literal


def _attribute(cx: Body, node: ast.Attribute) -> Code:
    if (
        ast.unparse(node) == "request.param"
        if node.attr == "param" and cx.function and FIXTURE in cx.function.decorators
        else False
    ):
        return cx.expression(node.value).but(seen=None)
    return members.attribute(cx, cx.expression(node.value), node.attr, node)


HANDLERS: Handlers = {
    ast.Constant: lambda cx, node: literal(node.value),
    ast.Name: names.name,
    ast.Attribute: _attribute,
    ast.Subscript: subscripts.subscript,
    ast.Call: calls.call,
    ast.BinOp: operators.binary_operation,
    ast.UnaryOp: operators.unary,
    ast.BoolOp: logic.either,
    ast.IfExp: logic.conditional,
    ast.Compare: comparisons.comparison,
    ast.NamedExpr: assignments.named_expression,
    ast.JoinedStr: texts.joined_string,
    ast.Lambda: closures.lambda_expression,
    ast.Dict: displays.dictionary,
    **dict.fromkeys((ast.List, ast.Tuple, ast.Set), displays.sequence),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), displays.comprehension),
    ast.Expr: statements.expression_statement,
    ast.Assign: assignments.assign,
    ast.AnnAssign: assignments.annotated_assign,
    ast.AugAssign: assignments.augmented_assign,
    ast.Delete: assignments.delete,
    ast.If: statements.if_statement,
    ast.For: loops.for_loop,
    ast.While: loops.while_loop,
    **dict.fromkeys((ast.Break, ast.Continue), loops.break_statement),
    ast.Return: statements.return_statement,
    ast.Raise: exceptions.raise_statement,
    ast.Try: exceptions.try_statement,
    ast.With: contexts.with_statement,
    ast.Match: patterns.match_statement,
    ast.Assert: statements.assert_statement,
    ast.ClassDef: statements.class_statement,
    **dict.fromkeys((ast.Import, ast.ImportFrom), statements.import_statement),
    **dict.fromkeys((ast.Pass, ast.Global, ast.Nonlocal), statements.nothing),
}
