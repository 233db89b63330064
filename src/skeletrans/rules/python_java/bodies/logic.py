"""Conditions: truthiness, `and`, `or` and `not`, and what a test says about a variable's type."""

import ast

from skeletrans.languages.python.project import static_truth
from skeletrans.rules.python_java.bodies import conversions, instances, members, mixed, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Binding, Environment, merged
from skeletrans.rules.python_java.code import AND, EQUALITY, OR, RELATION, UNARY, VARIES, Code, boolean, given
from skeletrans.rules.python_java.types import BOOL, NEVER, NONE, OBJECT, Type, stored, union

_OPPOSITES = {" == ": " != ", " != ": " == "}


def condition(cx: Body, node: ast.expr) -> Code:
    may_be_static = isinstance(node, ast.Compare | ast.Name | ast.Attribute) and not _is_local(cx, node)
    if may_be_static and (decided := static_truth(node, cx.space.module)) is not None:
        return boolean(decided)
    if not isinstance(node, ast.BoolOp) or node in cx.replaced:
        return truth(cx, cx.expression(node))
    is_and = isinstance(node.op, ast.And)
    parts, state = [condition(cx, node.values[0])], assumed(cx, node.values[0], is_and)
    for value in node.values[1:]:
        if parts[-1].constant is (not is_and):
            break
        with cx.assuming(state):
            parts.append(condition(cx, value))
            state = assumed(cx, value, is_and)
    return joined(parts, is_and)


def _is_local(cx: Body, node: ast.expr) -> bool:
    return any(isinstance(each, ast.Name) and cx.scope.holder_of(each.id) for each in ast.walk(node))


def joined(parts: list[Code], is_and: bool) -> Code:
    kept = [each for each in parts if each.constant is not is_and]
    if len(kept) < 2:
        return kept[0] if kept else boolean(is_and)
    if any(each.constant is (not is_and) for each in kept) and not any(each.effects for each in kept):
        return boolean(not is_and)
    level = AND if is_and else OR
    text = (" && " if is_and else " || ").join(
        each.at(AND + (not is_and and each.precedence == AND)) if each.precedence != level else each.text
        for each in kept
    )
    return Code(text, BOOL, level, effects=any(each.effects for each in kept))


def negated(code: Code) -> Code:
    if isinstance(code.constant, bool):
        return boolean(not code.constant)
    if code.precedence == UNARY and code.text.startswith("!"):
        return Code(code.text[1:], BOOL, UNARY, effects=code.effects)
    operators = [each for each in _OPPOSITES for _ in range(code.text.count(each))]
    if code.precedence == EQUALITY and len(operators) == 1:
        return Code(code.text.replace(operators[0], _OPPOSITES[operators[0]]), BOOL, EQUALITY, effects=code.effects)
    return Code(f"!{code.at(UNARY)}", BOOL, UNARY, effects=code.effects)


def truth(cx: Body, code: Code) -> Code:
    return _truth(cx, code).but(effects=code.effects)


def _truth(cx: Body, code: Code) -> Code:
    if code.constant is not VARIES:
        return boolean(bool(code.constant))
    if code.invoke:
        return boolean(True)
    code = conversions.known(cx, conversions.as_value(cx, code), OBJECT)
    view = cx.lattice.view(code.type)
    if code.type == BOOL:
        return code
    if view == BOOL:
        return Code(f"Boolean.TRUE.equals({code.text})", BOOL)
    is_decided = any(members.has_member(cx, view, name) for name in ("__bool__", "__len__")) or view.is_numeric
    family = view.ref.family if view.name == "instance" else []
    varies = view.name in ("object", "Iterable") or any({"__bool__", "__len__"} & each.names.keys() for each in family)
    if (code.type.nullable and not code.plain) if is_decided else (varies and code.type != NONE):
        return Code(f"Values.truthy({conversions.boxed(cx, code).text})", BOOL)
    present = Code(f"{code.at(RELATION)} != null", BOOL, EQUALITY)
    if not is_decided:
        return present
    value = code.but(type=code.type.present)
    if view.name in ("small", "count", "int", "float"):
        made = Code(f"{value.at(RELATION)} != 0", BOOL, EQUALITY)
    elif members.has_member(cx, view, "__bool__"):
        made = members.required(cx, value, "__bool__", given())
    elif view.is_numeric:
        made = Code(f"Values.truthy({value.text})", BOOL)
    else:
        made = Code(f"{members.required(cx, value, '__len__', given()).at(RELATION)} != 0", BOOL, EQUALITY)
    return joined([present, made], True) if code.type.nullable else made


def either(cx: Body, node: ast.BoolOp) -> Code:
    """`and` and `or` give one of their operands."""
    is_and, (head, *rest) = isinstance(node.op, ast.And), node.values
    left = conversions.known(cx, cx.expression(head), OBJECT)
    if left.type == BOOL and isinstance(left.constant, bool) and left.constant != is_and:
        return left
    first, later = (left, left) if left.type == BOOL else variables.reusable(cx, left)
    with cx.assuming(assumed(cx, head, is_and)):
        right = cx.expression(rest[0]) if len(rest) == 1 else either(cx, _shorter(cx, node))
    if left.type == BOOL and right.type == BOOL:
        return joined([left, right], is_and)
    if left.type == BOOL:
        later = boolean(not is_and)
    elif not is_and:
        later = later.but(
            type=later.type.present if later.type != NONE else NEVER, boxed=later.type.nullable, seen=None
        )
    elif later.type.nullable and cx.lattice.view(later.type).name in ("instance", "function", "re.Match"):
        later = later if members.has_member(cx, cx.lattice.view(later.type), "__len__") else Code("null", NONE)
    if later.type == NEVER:
        if later.place and cx.program.phase:
            later.place(right.type)
        return right
    test = truth(cx, first)
    return chosen(cx, test, *((right, later) if is_and else (later, right)))


def _shorter(cx: Body, node: ast.BoolOp) -> ast.BoolOp:
    return cx.remember(("rest", node), lambda: ast.BoolOp(node.op, node.values[1:]))


def conditional(cx: Body, node: ast.IfExp) -> Code:
    test = condition(cx, node.test)
    branches = []
    for outcome, value in ((True, node.body), (False, node.orelse)):
        if test.constant is not (not outcome):
            with cx.assuming(assumed(cx, node.test, outcome)):
                branches.append(cx.expression(value))
    return branches[0] if len(branches) == 1 else chosen(cx, test, *branches)


def chosen(cx: Body, test: Code, yes: Code, no: Code) -> Code:
    if isinstance(test.constant, bool):
        return yes if test.constant else no
    if yes.void and no.void:
        return mixed.chain(cx, [test], [yes, no])
    yes, no = mixed.settled(cx, yes), mixed.settled(cx, no)
    natural = cx.lattice.join(yes.type, no.type)
    natural = natural if natural.is_integer else stored(natural)
    if natural == NEVER:
        return conversions.known(cx, yes)

    def rebuild(want: Type) -> Code | None:
        is_literal = not (yes.text and no.text) and not cx.lattice.is_mixed(want)
        found = want if is_literal else natural
        made = mixed.choice(cx, test, yes, no, found)
        if found.present.name == "function" and want.name != "Callable":
            made = Code(f"Casts.<{cx.java(found)}>typed({made.text})", found)
        return made if found == want else conversions.convert(cx, made, want)

    return mixed.choice(cx, test, yes, no, natural) if yes.text and no.text else Code("", natural, rebuild=rebuild)


def assumed(cx: Body, node: ast.expr, outcome: bool) -> Environment:
    """The variables, where the test is known to have come out this way."""
    return _assumed(cx, cx.environment, node, outcome)


def _assumed(cx: Body, state: Environment, node: ast.expr, outcome: bool) -> Environment:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return _assumed(cx, state, operand, not outcome)
        case ast.BoolOp(operator, values):
            going_on, stopped = isinstance(operator, ast.And), []
            for value in values:
                stopped.append(_assumed(cx, state, value, not going_on))
                state = _assumed(cx, state, value, going_on)
            return state if outcome == going_on else merged(cx.lattice, stopped)
        case ast.Compare(subject, [ast.Is() | ast.Eq() | ast.IsNot() | ast.NotEq() as operator], [ast.Constant(None)]):
            is_none = outcome == isinstance(operator, ast.Is | ast.Eq)
            return _narrowed(
                state, subject, lambda found: (NONE if found.nullable else found) if is_none else found.present
            )
        case ast.Name() | ast.NamedExpr() if outcome:
            return _narrowed(state, node, lambda found: found.present)
    if test := instances.class_test(cx, node):
        tested, classes, holds, is_exact = test
        if outcome == holds or not is_exact:
            return _narrowed(state, tested, lambda found: instances.filtered(cx, found, classes, outcome == holds))
    return state


def _narrowed(state: Environment, subject: ast.expr, narrow: "instances.Narrow") -> Environment:
    subject = subject.target if isinstance(subject, ast.NamedExpr) else subject
    if not isinstance(subject, ast.Name) or not (known := state.get(subject.id)) or known.alias:
        return state
    return state | {subject.id: Binding(known.locals, union([narrow(known.type)]), known.partial)}
