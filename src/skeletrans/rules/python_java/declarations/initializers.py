"""The statements of modules and class bodies: static fields, static blocks and `main`."""

import ast

from skeletrans.rules.python_java.bodies import conversions, layout, names, statements
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import Statement, Unsupported, lines_of
from skeletrans.rules.python_java.comments import comments_above
from skeletrans.rules.python_java.declarations.methods import part_members
from skeletrans.rules.python_java.plan.evidence import annotated
from skeletrans.rules.python_java.plan.symbols import Step, Variable
from skeletrans.rules.python_java.target import Declaration, Member
from skeletrans.rules.python_java.types import mentions


def declaration_of(cx: Body, variable: Variable) -> str:
    is_final = not variable.reassigned and variable.steps
    return f"public static {'final ' if is_final else ''}{cx.java(variable.slot.type)} {variable.java_name}"


def _text(cx: Body, lines: list[Statement]) -> str:
    return layout.name_locals(cx, "\n".join(lines_of(layout.declare_locals(cx, cx.scope, lines))))


def step_members(cx: Body, step: Step) -> list[Member | Declaration]:
    unit, is_default = step.unit.id if step.unit else "", isinstance(step.node, ast.FunctionDef)
    above = [] if is_default else comments_above(step.space.module, step.node)
    cx.in_class_body, cx.last_line = step.owner is not None, step.node.lineno
    if step.is_main and isinstance(step.node, ast.If):
        with cx.within(cx.new_scope(step.node, step.node.body, [])) as lines:
            statements.run(cx, step.node.body)
            start = cx.library.setting("sys", "@main")
            code = "\n".join([*[start][: bool(start)], _text(cx, lines)])
        return [
            Member("public static void main(String[] commandLine)", "function", code, above, unit, cx.fault_since()),
            *part_members(cx, step.unit, is_static=True),
        ]
    if not step.value:
        statements.run(cx, [step.node])
        fields = [Member(f"{declaration_of(cx, each)};") for each in step.variables]
        code = _text(cx, cx.lines)
        return [
            *fields,
            *([Member("static", "block", code, above, unit, cx.fault_since())] if code or cx.faults else []),
            *part_members(cx, step.unit, is_static=True),
        ]
    members = _fields(cx, step, step.value, unit)
    members[0].above = above
    first = step.variables[0]
    return (
        [Declaration(f"public static final class {names.holder_name(first)}", [*members])] if first.lazy else [*members]
    )


def _fields(cx: Body, step: Step, value: ast.expr, unit: str) -> list[Member]:
    first, *others = step.variables
    text = ""
    if isinstance(step.node, ast.AnnAssign):
        first.slot.add(annotated(cx.program, step.node.annotation, cx.space, cx.owner))
    if (seen := cx.seen(value)) and not mentions(seen, "object"):
        first.slot.add(seen)
    try:
        text = conversions.stored_in(cx, cx.expression(value), first.slot).text
    except Unsupported as fault:
        cx.faults.append(fault)
    if cx.lines or any(not each.in_header for each in cx.scope.locals):
        code = _text(cx, [*cx.lines, f"{first.java_name} = {text};"])
        block = Member(
            "static", "block", code, [], unit, cx.fault_since(), assigns=[first.java_name][: not first.reassigned]
        )
        members = [Member(f"{declaration_of(cx, first)};"), block]
    else:
        members = [Member(declaration_of(cx, first), "field", layout.name_locals(cx, text), [], unit, cx.fault_since())]
    for each in others:
        each.slot.link(first.slot)
        members.append(Member(declaration_of(cx, each), "field", first.java_name, [], unit, cx.fault_since()))
    return members
