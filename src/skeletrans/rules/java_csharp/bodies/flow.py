"""Whether control can run off the end of a statement."""

from collections.abc import Sequence

from skeletrans.languages.java import tree

LOOPS = (tree.WhileLoop, tree.DoWhileLoop, tree.ForLoop, tree.EnhancedForLoop)


def _is_left_by_break(node: tree.Node) -> bool:
    inner = node.walk(tree.Class, tree.LambdaExpression, tree.Switch, *LOOPS)
    return any(isinstance(part, tree.Break) and not part.label for part in inner)


def is_default(case: tree.Case) -> bool:
    return any(isinstance(label, tree.DefaultCaseLabel) for label in case.labels) or not (
        case.labels or case.expressions
    )


def all_complete(statements: Sequence[tree.Node]) -> bool:
    return not statements or completes(statements[-1])


def completes(node: tree.Node) -> bool:
    match node:
        case tree.Return() | tree.Throw() | tree.Break() | tree.Continue() | tree.Yield():
            return False
        case tree.Block():
            return all_complete(node.statements)
        case tree.If():
            return not node.else_statement or completes(node.then_statement) or completes(node.else_statement)
        case tree.WhileLoop() | tree.DoWhileLoop() | tree.ForLoop():
            endless = node.condition is None or node.condition.constant == 1
            return not endless or _is_left_by_break(node)
        case tree.LabeledStatement():
            left = any(isinstance(part, tree.Break) and part.label == node.label for part in node.walk(tree.Class))
            return left or completes(node.statement)
        case tree.Synchronized():
            return completes(node.block)
        case tree.Try():
            if node.finally_block and not completes(node.finally_block):
                return False
            return completes(node.block) or any(completes(clause.block) for clause in node.catches)
        case tree.Switch():
            if not is_exhaustive(node) or _is_left_by_break(node):
                return True
            rules = [case.body for case in node.cases if case.body]
            return any(map(completes, rules)) if rules else all_complete(node.cases[-1].statements or [])
    return True


def is_exhaustive(node: tree.Switch | tree.SwitchExpression) -> bool:
    has_patterns = any(isinstance(label, tree.PatternCaseLabel) for case in node.cases for label in case.labels)
    return isinstance(node, tree.SwitchExpression) or has_patterns or any(map(is_default, node.cases))
