"""Gives each local variable its declaration, as late and as deep as Java allows, and then its name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import DECLARATION, END, USE, Local, Scope
from skeletrans.rules.python_java.code import SUM, Compound, Statement, expression, flattened, rendered
from skeletrans.rules.python_java.plan.names import camel, claim
from skeletrans.rules.python_java.spelling import zero_of
from skeletrans.rules.python_java.types import NEVER

_MARK = re.compile(f"([{USE}{DECLARATION}])(-?\\d+){END}")
_DECLARES = re.compile(f"( *)[^=(]+ {DECLARATION}(-?\\d+){END} = ")
_UPDATES = re.compile(r"^( *)([\w.]+) = \2 ([-+*]) (.+);$", re.MULTILINE)


def type_of(cx: Body, local: Local) -> str:
    root = local.root
    spelled = root.spelled or cx.java(root.slot.type, root.boxed or root.in_cell)
    return f"Ref<{spelled}>" if root.in_cell else spelled


def declared(cx: Body, local: Local) -> str:
    return f"{type_of(cx, local)} {local.declaration}"


def declare_locals(cx: Body, scope: Scope, body: list[Statement]) -> list[Statement]:
    texts: dict[int, str] = {}
    for local in dict.fromkeys(each.root for each in scope.locals):
        if local.in_cell:
            body.insert(0, f"{declared(cx, local)} = new Ref<>();")
        elif not local.in_header:
            _declare(cx, local, body, texts)
    return body


def _declare(cx: Body, local: Local, body: list[Statement], texts: dict[int, str]) -> None:
    def text_of(statement: Statement) -> str:
        if isinstance(statement, str):
            return statement
        return texts.get(id(statement)) or texts.setdefault(id(statement), rendered([statement]))

    mark = local.mark
    using = [index for index, statement in enumerate(body) if mark in text_of(statement)]
    if not using:
        return
    first = body[using[0]]
    if len(using) == 1 and isinstance(first, Compound) and not (first.loop and local.may_be_unset):
        inside = [part for _, part in first.parts if any(mark in text_of(each) for each in part)]
        if len(inside) == 1 and not any(mark in header for header, _ in first.parts):
            _declare(cx, local, inside[0], texts)
            return
    if isinstance(first, str) and first.startswith(f"{mark} = ") and first.count(mark) == 1:
        body[using[0]] = declared(cx, local) + first.removeprefix(mark)
        return
    preset = local.may_be_unset or (cx.memory.cautious and not local.captured)
    zero = zero_of(NEVER if local.boxed else local.slot.type)
    position = using[0]
    while position and str(body[position - 1]).startswith("//"):
        position -= 1
    body.insert(position, f"{declared(cx, local)}{f' = {zero}' if preset else ''};")


@dataclass
class _Visible:
    local: Local
    name: str
    depth: int  # The least indentation of the lines that see it.


def name_locals(cx: Body, text: str) -> str:
    """Java lets no local hide another, so a name is taken for as long as its block lasts."""
    by_number = {each.number: each for each in (*cx.memory.locals, *cx.temporaries)}
    names: dict[int, str] = {}
    return _UPDATES.sub(_compound_assignment, "\n".join(_named_lines(cx, text, by_number, names)))


def _named_lines(cx: Body, text: str, by_number: dict[int, Local], names: dict[int, str]) -> Iterator[str]:
    visible: list[_Visible] = []
    for line in text.split("\n"):
        indent = len(line) - len(line.lstrip())
        visible = [each for each in visible if each.depth <= indent] if line else visible
        if (found := _DECLARES.match(line)) and (twin := _twin(cx, by_number[int(found[2])], visible)):
            names[int(found[2])] = twin.name
            line = f"{found[1]}{twin.name} = {line[found.end() :]}"
        for kind, number in _MARK.findall(line):
            local = by_number[int(number)]
            if kind == DECLARATION and not any(each.local is local for each in visible):
                names[local.number] = claim({each.name for each in visible}, camel(local.name))
                visible.append(_Visible(local, names[local.number], indent + local.in_header))
        yield _MARK.sub(lambda mark: names.get(int(mark[2])) or camel(by_number[int(mark[2])].name), line)


def _twin(cx: Body, local: Local, visible: list[_Visible]) -> _Visible | None:
    """The same Python variable, which only looked like another because no read sees both assignments."""

    def is_free(each: Local) -> bool:
        return each.number >= 0 and not (
            each.captured or each.in_cell or each.spelled or (each.in_header and each.loop)
        )

    alike = (each for each in visible if each.local.name == local.name and each.local.home is local.home)
    usable = (each for each in alike if is_free(each.local) and type_of(cx, each.local) == type_of(cx, local))
    return next(usable, None) if is_free(local) else None


def _compound_assignment(found: re.Match[str]) -> str:
    indent, name, operator, operand = found.groups()
    if expression(operand, NEVER).precedence <= SUM + (operator == "*"):
        return found[0]
    operand = operand[1:-1] if operand.startswith("(") and flattened(operand) == "@" else operand
    return (
        f"{indent}{name}{operator * 2};"
        if operand == "1" and operator != "*"
        else f"{indent}{name} {operator}= {operand};"
    )
