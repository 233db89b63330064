"""`match`, rewritten as a chain of `if`s."""

import ast
import copy

from skeletrans.rules.python_java.bodies import statements, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import Unsupported
from skeletrans.rules.python_java.plan.symbols import Class

Captures = dict[str, ast.expr]


def match_statement(cx: Body, node: ast.Match) -> None:
    subject = node.subject
    if not isinstance(subject, ast.Name):
        subject = cx.remember(("subject", node), lambda: ast.Name(f"subject_{node.lineno}", ast.Load()))
        value = variables.stable(cx, cx.expression(node.subject), "subject")
        cx.scope.names[subject.id] = 1
        variables.bind_alias(cx, subject.id, lambda: value)
    statements.run(cx, cx.remember(node, lambda: _chain(cx, subject, node.cases)))


def _chain(cx: Body, subject: ast.expr, cases: list[ast.match_case]) -> list[ast.stmt]:
    if not cases:
        return []
    case, captures = cases[0], Captures()
    tests = _tests(cx, case.pattern, subject, captures)
    tests += [_Substitution(captures).visit(copy.deepcopy(case.guard))] if case.guard else []
    body = [*(ast.Assign([ast.Name(name, ast.Store())], value) for name, value in captures.items()), *case.body]
    return [ast.If(_all(tests), body, _chain(cx, subject, cases[1:]))] if tests else body


def _all(tests: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(ast.And(), tests) if len(tests) > 1 else tests[0] if tests else ast.Constant(True)


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def _item(subject: ast.expr, key: ast.expr) -> ast.expr:
    return ast.Subscript(subject, key, ast.Load())


def _tests(cx: Body, pattern: ast.pattern, subject: ast.expr, captures: Captures) -> list[ast.expr]:
    match pattern:
        case ast.MatchValue(value):
            return [ast.Compare(subject, [ast.Eq()], [value])]
        case ast.MatchSingleton(constant):
            return [ast.Compare(subject, [ast.Is()], [ast.Constant(constant)])]
        case ast.MatchAs(inner, name):
            captures |= {name: subject} if name else {}
            return _tests(cx, inner, subject, captures) if inner else []
        case ast.MatchOr(options):
            own = Captures()
            alternatives = [_all(_tests(cx, each, subject, own)) for each in options]
            if own:
                raise Unsupported("Alternative patterns bind names.")
            return [ast.BoolOp(ast.Or(), alternatives)]
        case ast.MatchSequence(items):
            return _sequence(cx, items, subject, captures)
        case ast.MatchMapping(keys, values, None):
            tests = [_call("isinstance", subject, ast.Name("dict", ast.Load()))]
            for key, item in zip(keys, values, strict=True):
                tests += [ast.Compare(key, [ast.In()], [subject]), *_tests(cx, item, _item(subject, key), captures)]
            return tests
        case ast.MatchClass(name, positional, keywords, keyword_patterns):
            cls = cx.program.resolve(name, cx.space)
            fields = cls.fields[: len(positional)] if isinstance(cls, Class) else []
            parts = (
                [ast.Attribute(subject, each, ast.Load()) for each in fields] if isinstance(cls, Class) else [subject]
            )
            parts = [*parts[: len(positional)], *(ast.Attribute(subject, each, ast.Load()) for each in keywords)]
            inner_tests = zip([*positional, *keyword_patterns], parts, strict=True)
            return [
                _call("isinstance", subject, name),
                *(test for pair in inner_tests for test in _tests(cx, *pair, captures)),
            ]
    raise Unsupported("That pattern has no translation.")


def _sequence(cx: Body, items: list[ast.pattern], subject: ast.expr, captures: Captures) -> list[ast.expr]:
    star = next((at for at, each in enumerate(items) if isinstance(each, ast.MatchStar)), len(items))
    kinds = ast.Tuple([ast.Name("list", ast.Load()), ast.Name("tuple", ast.Load())], ast.Load())
    operator, count = (ast.GtE(), len(items) - 1) if star < len(items) else (ast.Eq(), len(items))
    tests = [_call("isinstance", subject, kinds), ast.Compare(_call("len", subject), [operator], [ast.Constant(count)])]
    for at, item in enumerate(items):
        if isinstance(item, ast.MatchStar):
            rest = _item(subject, ast.Slice(ast.Constant(at), ast.Constant(at + 1 - len(items) or None)))
            captures |= {item.name: _call("list", rest)} if item.name else {}
        else:
            tests += _tests(cx, item, _item(subject, ast.Constant(at if at < star else at - len(items))), captures)
    return tests


class _Substitution(ast.NodeTransformer):
    """A guard runs before its names are assigned."""

    def __init__(self, captures: Captures) -> None:
        self._captures = captures

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._captures.get(node.id, node)
