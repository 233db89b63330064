"""The cases of a parameterized test, as a JUnit method source."""

import ast
from dataclasses import dataclass

from skeletrans.rules.python_java.bodies import closures, conversions, displays, iteration, layout, subscripts
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import INDENT, Code, Unsupported, lines_of
from skeletrans.rules.python_java.plan.symbols import Class, Function, Space
from skeletrans.rules.python_java.slots import Slot
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.target import Member


@dataclass
class Axis:
    """One `parametrize`, or one fixture's `params`."""

    slots: dict[str, Slot]
    values: ast.expr | None
    space: Space
    owner: Class | None
    has_rows: bool  # Each value is a tuple, even if there is only one name.


def of_mark(cx: Body, function: Function, mark: ast.Call) -> Axis:
    settings = dict(zip(("argnames", "argvalues"), mark.args, strict=False)) | {
        each.arg: each.value for each in mark.keywords
    }
    match cx.program.constant(settings.get("argnames", mark), cx.space):
        case ast.Constant(str(text)):
            names = text.replace(",", " ").split()
            has_rows = len(names) > 1
        case ast.List(items) | ast.Tuple(items):
            names, has_rows = [str(getattr(each, "value", "")) for each in items], True
        case _:
            names, has_rows = [], True
    own = {each.name: each.slot for each in function.parameters}
    slots = {name: own.get(name) or cx.slot(mark, name) for name in names}
    is_known = names and "indirect" not in settings
    return Axis(slots, settings.get("argvalues") if is_known else None, cx.space, function.owner, has_rows)


def source_of(cx: Body, function: Function, axes: list[Axis]) -> Member:
    scope, known = cx.new_scope("cases", [], []), len(cx.faults)
    with cx.within(scope) as lines:
        try:
            lists = [_rows(cx, each) for each in axes]
            cx.emit(f"return Cases.product({', '.join(lists)});")
        except Unsupported as fault:
            cx.faults.append(fault)
        text = layout.name_locals(cx, "\n".join(lines_of(layout.declare_locals(cx, scope, lines))))
    unit = function.unit.id if function.unit else ""
    return Member(
        f"static Stream<Arguments> {function.java_name}Cases()", "function", text, [], unit, cx.fault_since(known)
    )


def _rows(cx: Body, axis: Axis) -> str:
    if not axis.values:
        raise Unsupported("The cases of the test are made in a way that has no translation.")
    slots = list(axis.slots.values())
    with cx.changed(space=axis.space, owner=axis.owner, in_class_body=True):
        values = cx.program.constant(axis.values, axis.space, axis.owner)
        has_marks = any(
            cx.program.library_name(each, axis.space) == "pytest.param" for each in getattr(values, "elts", ())
        )
        values = values if has_marks else axis.values
        if isinstance(values, ast.List | ast.Tuple) and not any(isinstance(each, ast.Starred) for each in values.elts):
            rows = [
                [conversions.flow(cx, *pair) for pair in zip(_written(cx, axis, each), slots, strict=True)]
                for each in values.elts
            ]
            return "List.of(" + ",".join(f"\n{INDENT * 2}{_row(cx, each, slots)}" for each in rows) + ")"
        items, item = iteration.iterated(cx, cx.expression(values))

        def row(passed: list[Code]) -> Code:
            return Code(_row(cx, _parts(cx, axis, passed[0]), slots), item)

        return (
            f"Generator.from({items.text}).<List<?>>map({closures.function_of(cx, [item], row, ['row']).text}).toList()"
        )


def _written(cx: Body, axis: Axis, node: ast.expr) -> list[Code]:
    if isinstance(node, ast.Call) and cx.program.library_name(node, axis.space) == "pytest.param":
        nodes = node.args
    elif isinstance(node, ast.List | ast.Tuple) and axis.has_rows:
        nodes = node.elts
    else:
        return _parts(cx, axis, displays.operand(cx, node))
    if len(nodes) != len(axis.slots):
        raise Unsupported("A case has another number of values than the test has parameters.")
    return [displays.operand(cx, each) for each in nodes]


def _parts(cx: Body, axis: Axis, row: Code) -> list[Code]:
    return [subscripts.read(cx, row, [literal(at)]) for at in range(len(axis.slots))] if axis.has_rows else [row]


def _row(cx: Body, values: list[Code], slots: list[Slot]) -> str:
    parts = [conversions.stored_in(cx, *pair, exact=True) for pair in zip(values, slots, strict=True)]
    texts = [conversions.boxed(cx, each).text if each.type.present.name == "function" else each.text for each in parts]
    return f"Arrays.asList({'(Object) null' if texts == ['null'] else ', '.join(texts)})"
