"""The handler for each kind of node."""

from skeletrans.languages.java import tree
from skeletrans.rules.java_csharp.bodies import (
    calls,
    exceptions,
    expressions,
    lambdas,
    operators,
    patterns,
    statements,
    switches,
    variables,
)
from skeletrans.rules.java_csharp.declarations import classes, constructors
from skeletrans.rules.java_csharp.scope import Handlers

HANDLERS = Handlers(
    expressions={
        tree.ArrayAccess: variables.array_access,
        tree.Assignment: operators.assignment,
        tree.Binary: operators.binary,
        tree.CompoundAssignment: operators.compound_assignment,
        tree.ConditionalExpression: expressions.conditional,
        tree.Identifier: variables.variable,
        tree.InstanceOf: patterns.instance_of,
        tree.LambdaExpression: lambdas.lambda_expression,
        tree.Literal: expressions.literal,
        tree.MemberReference: lambdas.member_reference,
        tree.MemberSelect: variables.variable,
        tree.MethodInvocation: calls.invocation,
        tree.NewArray: expressions.new_array,
        tree.NewClass: lambdas.new_class,
        tree.Parenthesized: expressions.parenthesized,
        tree.SwitchExpression: switches.switch_expression,
        tree.TypeCast: expressions.type_cast,
        tree.Unary: operators.unary,
        constructors.Pending: constructors.pending_argument,
    },
    statements={
        tree.Assert: statements.assert_statement,
        tree.Block: statements.block,
        tree.Break: statements.break_statement,
        tree.Class: statements.local_class,
        tree.Continue: statements.continue_statement,
        tree.DoWhileLoop: statements.do_loop,
        tree.EmptyStatement: lambda scope, node: [],
        tree.EnhancedForLoop: statements.for_each,
        tree.ExpressionStatement: statements.expression_statement,
        tree.ForLoop: statements.for_loop,
        tree.If: statements.if_statement,
        tree.LabeledStatement: statements.labelled,
        tree.Return: statements.return_statement,
        tree.Switch: switches.switch_statement,
        tree.Synchronized: statements.synchronized,
        tree.Throw: exceptions.throw,
        tree.Try: exceptions.try_statement,
        tree.Variable: statements.variable,
        tree.WhileLoop: statements.while_loop,
        tree.Yield: statements.return_statement,
    },
    local_class=classes.local_class,
)
