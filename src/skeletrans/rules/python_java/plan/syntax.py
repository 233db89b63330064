"""What the syntax alone says about a block: its own nodes, and the names that it binds and reads."""

import ast
from collections.abc import Iterator

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Those below `node`, in order, but not inside a nested function or class."""
    pending = list(ast.iter_child_nodes(node))[::-1]
    while pending:
        yield (each := pending.pop())
        if not isinstance(each, SCOPES):
            pending += list(ast.iter_child_nodes(each))[::-1]


def stored_names(*nodes: ast.AST) -> list[str]:
    """Once for each place where these statements bind a name in their own scope."""
    names, private = [], set[ast.AST]()
    for each in own_nodes(ast.Module(list(nodes), [])):  # type: ignore[arg-type]
        match each:
            case ast.comprehension(target):
                private.update(ast.walk(target))
            case ast.Name(name, ast.Store()) if each not in private:
                names.append(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=str(name)):
                names.append(name)
            case ast.MatchAs(name=str(name)) | ast.MatchStar(str(name)):
                names.append(name)
            case ast.alias(name, alias):
                names.append(alias or name.partition(".")[0])
    return names


def without_docstring(body: list[ast.stmt]) -> list[ast.stmt]:
    return [each for each in body if not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))]


def free_names(closure: ast.AST) -> set[str]:
    body = closure.body if isinstance(closure, ast.FunctionDef) else [getattr(closure, "body", closure)]
    nodes = [node for each in body for node in ast.walk(each)]
    own = {node.arg for node in ast.walk(closure) if isinstance(node, ast.arg)} | set(stored_names(*body))
    for node in nodes:
        for clause in node.generators if isinstance(node, COMPREHENSIONS) else ():
            own |= set(stored_names(clause.target))
    return {node.id for node in nodes if isinstance(node, ast.Name)} - own
