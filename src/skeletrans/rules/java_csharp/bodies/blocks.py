"""Sequences of statements, with the comments and blank lines between them."""

from collections.abc import Sequence

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Type
from skeletrans.rules.java_csharp.comments import plain_comment
from skeletrans.rules.java_csharp.printer import braced
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Code, Statement


def sequence(scope: Scope, nodes: Sequence[tree.Node], start: int = -1, end: int = -1) -> list[Statement]:
    """Translates statements that lie between two offsets of the source."""
    source, out = scope.source, list[Statement]()
    position = start

    def catch_up(offset: int) -> None:
        nonlocal position
        if position < 0 or offset < position:
            return
        for comment in source.comments(position, offset):
            lines = plain_comment(comment.text)
            trailing = source.line(comment.start) == source.line(position) and len(lines) == 1
            if trailing and out and isinstance(out[-1], str) and out[-1]:
                out[-1] += f" {lines[0]}"
            else:
                out.extend([""] * (bool(out) and source.line(comment.start) > source.line(position) + 1) + lines)
            position = comment.end
        if out and offset != end and source.line(offset) > source.line(position) + 1:
            out.append("")

    for node in nodes:
        if not node.generated:
            catch_up(node.start)
            position = node.end
        out += scope.statement(node)
    catch_up(end)
    return out


def body(scope: Scope, node: tree.Node) -> list[Statement]:
    """The statements of a branch or a loop, which always get braces."""
    with scope.block():
        if isinstance(node, tree.Block):
            return sequence(scope, node.statements, node.start, node.end)
        return scope.statement(node)


def evaluated(scope: Scope, result: Type, statements: list[Statement]) -> Code:
    """Statements where C# takes only an expression."""
    return Code(f"new {scope.types.library('Func')}<{scope.types(result)}>(() =>{braced(statements)})()")
