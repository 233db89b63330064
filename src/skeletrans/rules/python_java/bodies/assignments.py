"""Assignments, with unpacking, and `del`."""

import ast

from skeletrans.rules.python_java.bodies import (
    conversions,
    displays,
    fields,
    iteration,
    members,
    mixed,
    names,
    operators,
    other_forms,
    statements,
    subscripts,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import Code, Unsupported, given
from skeletrans.rules.python_java.plan.evidence import annotated
from skeletrans.rules.python_java.plan.symbols import Variable
from skeletrans.rules.python_java.plan.syntax import stored_names
from skeletrans.rules.python_java.types import NEVER, generic


def assign(cx: Body, node: ast.Assign) -> None:
    first, *others = node.targets
    if node in cx.program.local_classes:
        statements.class_statement(cx, node)
        return
    if not others and isinstance(first, ast.Name) and _may_be_alias(cx, first.id):
        value = _aliased(cx, node.value)
        if value.invoke and not isinstance(value.symbol, ast.Lambda):
            variables.bind_alias(cx, first.id, lambda: value)
            return
    else:
        value = cx.expression(node.value)
    value = variables.stable(cx, value, "value") if others else value
    for target in node.targets:
        store(cx, target, value)


def _may_be_alias(cx: Body, name: str) -> bool:
    return cx.scope.names.get(name) == 1 and name not in cx.scope.shared


def _aliased(cx: Body, node: ast.expr) -> Code:
    """A name for a bound method keeps the object in a variable."""
    if not isinstance(node, ast.Attribute):
        return cx.expression(node)
    with cx.changed(lines=[]):
        value = cx.expression(node)
    if value.text or not value.invoke:
        return cx.expression(node)
    holder = cx.expression(node.value)
    if holder.text and holder.text != "this" and not holder.invoke:
        holder = variables.held(cx, holder, getattr(node.value, "attr", "target"))
    return members.attribute(cx, holder, node.attr, node)


def annotated_assign(cx: Body, node: ast.AnnAssign) -> None:
    if not node.value:
        return
    declared = annotated(cx.program, node.annotation, cx.space, cx.owner)
    value = cx.expression(node.value)
    if isinstance(node.target, ast.Name) and cx.scope.holder_of(node.target.id):
        if declared.present.args or value.text == "null":
            variables.defined_at(cx, node.target, node.target.id).slot.add(declared)
    elif place := cx.expression(node.target).place:
        place(declared)
    store(cx, node.target, value)


def named_expression(cx: Body, node: ast.NamedExpr) -> Code:
    made = _name_assignment(cx, node.target, cx.expression(node.value))
    cx.effects += 1
    return made.but(void=False, seen=cx.seen(node.value))


def _name_assignment(cx: Body, target: ast.Name, value: Code) -> Code:
    if cx.scope.holder_of(target.id):
        return variables.assignment(cx, target, target.id, value)
    variable = cx.program.lookup(cx.space, target.id, cx.owner if cx.in_class_body else None)
    if not isinstance(variable, Variable):
        raise Unsupported(f"{target.id} is not a variable, so Java cannot assign it.")
    return names.variable_assignment(cx, variable, value)


def store(cx: Body, target: ast.expr, value: Code) -> None:
    match target:
        case ast.Name():
            cx.emit(f"{_name_assignment(cx, target, value).text};")
        case ast.Attribute(holder, name):
            value = _early(cx, holder, value)
            statements.evaluate(cx, fields.assignment(cx, cx.expression(holder), name, value))
        case ast.Subscript(holder, key):
            value = _early(cx, target, value)
            statements.evaluate(cx, subscripts.write(cx, cx.expression(holder), subscripts.keys_of(cx, key), value))
        case ast.Tuple(parts) | ast.List(parts):
            _unpack(cx, parts, value)
        case _:
            raise Unsupported("That cannot be assigned.")


def _early(cx: Body, target: ast.expr, value: Code) -> Code:
    """Python evaluates the value before the target, and Java after."""
    calls = (each for each in ast.walk(target) if isinstance(each, ast.Call) and ast.unparse(each.func) != "len")
    return variables.held(cx, value, "value") if value.effects and any(calls) else value


def _unpack(cx: Body, targets: list[ast.expr], value: Code) -> None:
    star = next((at for at, each in enumerate(targets) if isinstance(each, ast.Starred)), None)
    if star is None and value.items is not None and len(value.items) == len(targets) and not value.text:
        _in_parallel(cx, targets, list(value.items))
        return
    value = conversions.known(cx, mixed.settled(cx, value))
    value = other_forms.underlying(cx, value) or value
    found = cx.lattice.view(value.type)
    if star is None and found.name == "fixed" and len(found.args) == len(targets):
        is_safe = value.plain and not _assigns_any(cx, targets, value)
        whole = (value if is_safe else variables.held(cx, value, "parts")).but(items=None)
        items = [iteration.item_of(cx, whole, at) for at in range(len(targets))]
    else:
        items = _unpacked(cx, value, len(targets), star)
    for target, item in zip(targets, items, strict=True):
        if not (isinstance(target, ast.Name) and target.id == "_" and "_" in cx.scope.names and not _is_read(cx, "_")):
            store(cx, target.value if isinstance(target, ast.Starred) else target, item)


def _is_read(cx: Body, name: str) -> bool:
    nodes = ast.walk(cx.scope.node) if isinstance(cx.scope.node, ast.AST) else ()
    return any(isinstance(each, ast.Name) and each.id == name and isinstance(each.ctx, ast.Load) for each in nodes)


def _assigns_any(cx: Body, targets: list[ast.expr], value: Code) -> bool:
    """Whether storing into the targets could change what the text of `value` gives."""
    if not all(
        isinstance(each, ast.Name) and cx.scope.names.get(each.id) and each.id not in cx.scope.shared
        for each in targets
    ):
        return True
    bound = (cx.environment.get(name) for name in stored_names(*targets))
    return any(local.mark in value.text for each in bound if each for local in each.locals)


def _unpacked(cx: Body, value: Code, count: int, star: int | None) -> list[Code]:
    values, item = iteration.iterated(cx, value)
    call = (
        f"Lists.unpack({values.text}, {count})" if star is None else f"Lists.unpackAtLeast({values.text}, {count - 1})"
    )
    whole = variables.held(cx, Code(call, generic("list", item)), "parts").text

    def at(index: int) -> Code:
        if index == star:
            end = f"{whole}.size()" + (f" - {count - index - 1}" if index < count - 1 else "")
            return Code(f"new ArrayList<{cx.java(item, True)}>({whole}.subList({index}, {end}))", generic("list", item))
        position = index if star is None or index < star else f"{whole}.size() - {count - index}"
        return Code(f"{whole}.get({position})", item, boxed=True, place=iteration.item_place(cx, value))

    return [at(index) for index in range(count)]


def _in_parallel(cx: Body, targets: list[ast.expr], values: list[Code]) -> None:
    """A value is put aside only if an earlier assignment could change it."""

    def is_safe(index: int, value: Code) -> bool:
        if isinstance(value.constant, int | float | str | None) or value.items == ():
            return True
        return bool(value.text) and not _assigns_any(cx, targets[:index], value)

    if not all(is_safe(index, value) for index, value in enumerate(values) if index):
        values = [
            value
            if isinstance(value.constant, int | float | str | None)
            else variables.held(cx, value, _name_for(target))
            for target, value in zip(targets, values, strict=True)
        ]
    for target, value in zip(targets, values, strict=True):
        store(cx, target, value)


def _name_for(target: ast.expr) -> str:
    return f"new_{getattr(target, 'id', None) or getattr(target, 'attr', 'value')}"


def augmented_assign(cx: Body, node: ast.AugAssign) -> None:
    match node.target:
        case ast.Attribute(value, name):
            holder = variables.stable(cx, cx.expression(value), "target")
            if updated := _updated(cx, node, members.attribute(cx, holder, name, node)):
                statements.evaluate(cx, fields.assignment(cx, holder, name, updated))
        case ast.Subscript(value, key):
            holder = variables.stable(cx, cx.expression(value), "target")
            keys = [variables.stable(cx, each, "key") for each in subscripts.keys_of(cx, key)]
            if updated := _updated(cx, node, subscripts.read(cx, holder, keys)):
                statements.evaluate(cx, subscripts.write(cx, holder, keys, updated))
        case _:
            if updated := _updated(cx, node, cx.expression(node.target)):
                store(cx, node.target, updated)


def _updated(cx: Body, node: ast.AugAssign, current: Code) -> Code | None:
    """None if it was changed in place."""
    name, seen = operators.NAMES[type(node.op)], cx.seen(node)
    operand = displays.operand(cx, node.value)
    if current.type == NEVER:
        current, operand = operators.operands(cx, current, operand)
    if seen and not seen.present.is_numeric:
        current = mixed.settled(cx, current.but(seen=seen))
    view = cx.lattice.view(current.type)
    if members.has_member(cx, view, f"__i{name}__") and (
        made := members.method(cx, current, f"__i{name}__", given(operand))
    ):
        if view.name == "instance":
            return made
        statements.evaluate(cx, made)
        return None
    return operators.binary(cx, name, current, operand, seen).but(seen=seen)


def delete(cx: Body, node: ast.Delete) -> None:
    for target in node.targets:
        match target:
            case ast.Subscript(holder, key):
                statements.evaluate(cx, subscripts.delete(cx, cx.expression(holder), subscripts.keys_of(cx, key)))
            case ast.Attribute(holder, name):
                statements.evaluate(cx, fields.deletion(cx, cx.expression(holder), name))
            case ast.Tuple(targets) | ast.List(targets):
                delete(cx, ast.Delete(targets))
