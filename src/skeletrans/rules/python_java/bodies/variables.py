"""Reads and assigns local variables."""

from collections.abc import Callable, Hashable

from skeletrans.rules.python_java.bodies import conversions, mixed
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Binding, Local, Scope
from skeletrans.rules.python_java.code import ASSIGNMENT, VARIES, Code, Unsupported
from skeletrans.rules.python_java.types import NEVER, NONE, SMALL, Type, stored


def defined_at(cx: Body, key: Hashable, name: str, scope: Scope | None = None) -> Local:
    """The same one in every pass."""
    home = scope or cx.scope

    def make() -> Local:
        cx.memory.locals.append(Local(name, len(cx.memory.locals), home.node, cx.program.local_slot()))
        return cx.memory.locals[-1]

    home.locals[local := cx.remember(("local", key, name), make)] = None
    return local


def temporary(cx: Body, name: str, found: Type, in_header: bool = False) -> Local:
    local = Local(name, -len(cx.temporaries) - 1, cx.scope.node, cx.program.local_slot(), in_header=in_header)
    local.slot.fix(found)
    cx.temporaries.append(local)
    cx.scope.locals[local] = None
    return local


def cell_of(cx: Body, scope: Scope, name: str) -> Local:
    local = defined_at(cx, ("cell", scope.node), name, scope)
    local.in_cell = True
    return local


def read_name(cx: Body, name: str) -> Code | None:
    """None if it is not a local name."""
    holder, binding = cx.scope.holder_of(name), cx.environment.get(name)
    if not holder:
        return None
    if binding and binding.alias:
        return binding.alias()
    if name in holder.shared:
        return read(cx, cell_of(cx, holder, name))
    if not binding:
        raise Unsupported(f"{name} is read where it has no value.")
    local, *others = binding.locals
    for other in (each.root for each in others if each.root is not local.root):
        _unite(cx, local.root, other)
    for each in binding.locals:
        if each.loop and not any(loop.node is each.loop for loop in holder.loops):
            cx.note(each, "outlives_loop")
    if binding.partial:
        cx.note(local, "may_be_unset")
    declared = read(cx, local, binding.locals)
    known = cx.lattice.restricted(declared.type, binding.type)
    return mixed.narrowed(cx, declared, known).but(symbol=local)


def _unite(cx: Body, first: Local, second: Local) -> None:
    first, second = sorted((first, second), key=lambda each: each.number)
    second.leader, first.changes = first, True
    first.slot.link(second.slot)
    for fact in ("captured", "may_be_unset", "outlives_loop"):
        setattr(first, fact, getattr(first, fact) or getattr(second, fact))
    cx.program.agenda.revisit()


def read(cx: Body, local: Local, reaching: tuple[Local, ...] = ()) -> Code:
    def widen(found: Type) -> None:
        local.slot.add(found)
        for each in reaching or (local,):
            if origin := each.origin:
                each.origin = None  # Variables may have come from each other.
                try:
                    origin(found)
                finally:
                    each.origin = origin

    root, found = local.root, local.slot.type
    text = f"{root.mark}.value" if root.in_cell else root.mark
    boxed = root.boxed or root.in_cell
    return Code(text, found, plain=True, boxed=boxed, narrow=found == SMALL and not boxed, place=widen, symbol=local)


def captured(cx: Body, text: str) -> str:
    """Mends the text of a lambda, which gets a copy of each variable that changes."""
    for local in dict.fromkeys(each.root for each in cx.scope.locals):
        if local.in_cell or local.mark not in text or local.declaration in text:
            continue
        if not (local.changes or local.may_be_unset):
            cx.note(local, "captured")
            continue
        if not (copy := cx.copies.get((id(cx.lines), local))):
            copy = cx.copies[id(cx.lines), local] = temporary(cx, f"current_{local.name}", local.slot.type)
            copy.captured, copy.boxed = True, local.boxed
            cx.emit(f"{copy.mark} = {local.mark};")
        text = text.replace(local.mark, copy.mark)
    return text


def origin_of(cx: Body, place: Callable[[Type], None] | None, held: Type) -> Callable[[Type], None] | None:
    """Where a variable's value came from. That only learns about the kind of value that it gave."""

    def widen(found: Type) -> None:
        if place and (held.present == NEVER or any(cx.lattice.kindred(each, held) for each in found.options)):
            place(found)

    return widen if place else None


def bind(cx: Body, name: str, local: Local, known: Type) -> None:
    cx.environment = cx.environment | {name: Binding((local,), known)}
    for passed in cx.scope.watchers:
        passed.append(cx.environment)


def bind_alias(cx: Body, name: str, alias: Callable[[], Code]) -> None:
    cx.environment = cx.environment | {name: Binding((), NEVER, alias=alias)}


def assignment(cx: Body, key: Hashable, name: str, value: Code) -> Code:
    """As a Java expression."""
    holder = cx.scope.holder_of(name) or cx.scope
    local = cell_of(cx, holder, name) if name in holder.shared else defined_at(cx, key, name)
    value = value if name in holder.inspected else mixed.settled(cx, value)
    known = NONE if value.void else value.type
    local.slot.add(stored(known) if local.in_cell else known)
    local.origin = origin_of(cx, value.place, known)
    bind(cx, name, local, known)
    target = f"{local.mark}.value" if local.in_cell else local.mark
    converted = conversions.convert(cx, value, local.slot.type, exact=local.root.boxed or local.in_cell)
    found = local.slot.type
    return Code(f"{target} = {converted.text}", found, ASSIGNMENT, narrow=found == SMALL, boxed=local.in_cell)


def held(cx: Body, code: Code, name: str) -> Code:
    """Evaluates it now, in a statement of its own."""
    code = conversions.as_value(cx, code)
    local = temporary(cx, name, code.type)
    cx.emit(f"{local.mark} = {code.text};")
    return read(cx, local).but(seen=code.seen, place=code.place)


def stable(cx: Body, code: Code, name: str) -> Code:
    return code if code.plain or code.invoke else held(cx, code, name)


def ahead_of(cx: Body, code: Code, other: Code, name: str = "operand") -> Code:
    """For an operand that Java's text will have after `other`, though Python evaluates it first."""
    return held(cx, code, name) if code.effects and other.effects and code.first and not cx.conditional else code


def kept(cx: Body, code: Code, name: str) -> Code:
    """Its value now, for a function that runs later."""
    if code.invoke or code.type.name == "module" or code.constant is not VARIES or code.text == "this":
        return code
    if isinstance(code.symbol, Local) and not (code.symbol.root.changes or code.symbol.root.in_cell):
        return code
    if cx.conditional and code.effects:
        raise Unsupported("A value with an effect would have to be evaluated ahead of its condition.")
    return held(cx, code, name)


def reusable(cx: Body, code: Code, name: str = "value") -> tuple[Code, Code]:
    """What to write where it is first evaluated, and what to write after that."""
    if code.plain or (code.first and not cx.conditional):
        return (same := stable(cx, code, name)), same
    code = conversions.as_value(cx, code)
    later = read(cx, temporary(cx, name, code.type)).but(seen=code.seen, place=code.place)
    return later.but(text=f"({later.text} = {code.text})", plain=False), later
