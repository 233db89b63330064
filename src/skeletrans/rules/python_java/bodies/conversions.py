"""The one place that moves a value from one type to another."""

from skeletrans.rules.python_java.bodies import closures, iteration, mixed, other_forms, texts, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import (
    EQUALITY,
    NULL,
    PRIMARY,
    TERNARY,
    UNARY,
    VARIES,
    Code,
    Mismatch,
    Unsupported,
    expression,
)
from skeletrans.rules.python_java.plan.program import EVIDENCE, OPEN
from skeletrans.rules.python_java.slots import Slot
from skeletrans.rules.python_java.spelling import is_primitive, literal
from skeletrans.rules.python_java.types import BIG, BOOL, INT, NEVER, NONE, OBJECT, SMALL, Type, generic, stored, union

_COPIERS = {"set": "Sets.map", "frozenset": "Sets.map", "dict": "Maps.mapValues"}


def statement_of(code: Code) -> str:
    """Evaluates it for its effect alone. Java only allows that for calls and assignments."""
    while code.wide:
        code = code.wide
    if code.void and code.text.endswith("}"):
        return code.text
    is_call = code.precedence == PRIMARY and code.text.endswith(")") and not code.text.startswith("(")
    return f"{code.text};" if code.void or is_call or not code.precedence else f"Objects.hashCode({code.text});"


def as_value(cx: Body, code: Code) -> Code:
    if code.void:
        if not code.first or cx.conditional:
            return as_none(cx, code)
        cx.emit(statement_of(code))
        return NULL
    if code.text:
        return code
    if code.rebuild and (made := code.rebuild(code.type)):
        return made
    if isinstance(code.symbol, str):
        raise Unsupported(f"{code.symbol} has no mapping.", code.symbol)
    raise Unsupported("A module is used as a value.")


def as_none(cx: Body, code: Code) -> Code:
    """A call that returns nothing, in the middle of an expression."""
    return Code(f"Casts.none({closures.lambda_of(cx, [], lambda: code).text})", NONE, effects=True)


def flow(cx: Body, code: Code, slot: Slot, is_watched: bool = False) -> Code:
    """Lets a slot take the value. `is_watched` says that the slot has every type that the tests put into it."""
    code = mixed.settled(cx, as_value(cx, code) if code.type.name == "module" else code)
    is_guess = code.seen is None and (is_watched or not cx.is_exercised) and slot.type.present != NEVER
    if cx.widens:
        slot.add(_without_unknowns(code.type) if is_guess else code.type)
    if _has_own_items(code.type.present) and cx.lattice.view(slot.type).name not in ("instance", "object"):
        raise Unsupported(f"A {code.type} would be used as a plain container, and its own methods passed over.")
    return code


def _without_unknowns(found: Type) -> Type:
    """In code that never ran, `object` only means that nothing is known. It is cast, and spoils no signature."""
    return NEVER if found == OBJECT else found.with_args(map(_without_unknowns, found.args))


def _has_own_items(found: Type) -> bool:
    names = ("__getitem__", "__setitem__", "__contains__", "__delitem__", "get", "append", "add", "update", "pop")
    return found.name == "instance" and found.ref.is_container and any(map(found.ref.method, names))


def stored_in(cx: Body, code: Code, slot: Slot, exact: bool = False) -> Code:
    return convert(cx, flow(cx, code, slot), slot.type, exact)


def boxed(cx: Body, code: Code) -> Code:
    return convert(cx, code, OBJECT)


def known(cx: Body, code: Code, guess: Type = NEVER) -> Code:
    """Stops this pass over the statement if the value has no type yet."""
    if code.type != NEVER:
        return code
    if cx.program.phase > EVIDENCE and code.place and guess != OBJECT:
        code.place(stored(guess))
    if cx.program.phase < OPEN:
        raise Unsupported("The type of a value is not known.")
    return code.but(type=OBJECT)


def convert(cx: Body, code: Code, want: Type, exact: bool = True) -> Code:
    """Without `exact`, the result may be any primitive that Java widens by itself."""
    want = OBJECT if want in (NEVER, NONE) else stored(want) if want.name == "union" else want
    if code.rebuild and (made := code.rebuild(want)):
        return made
    code = known(cx, as_value(cx, code), want)
    while code.wide and _is_assignable(cx, code.wide.type, want):
        code = code.wide
    if code.type == NONE:
        if is_primitive(want):
            raise Mismatch(f"None is passed where the type is {want}.")
        return _relabelled(cx, code, want, loose=True) if code.text == "null" else mixed.cast(cx, code, want)
    source, target = cx.lattice.view(code.type), cx.lattice.view(want)
    if target == OBJECT:
        return _as_object(cx, code, source, want)
    if source == OBJECT and target.name != "Iterable":
        return _from_object(cx, code, want)
    if target.is_numeric and (source.is_numeric or source == BOOL):
        return _number(cx, code, source, want, exact or not is_primitive(want))
    if target.name in ("function", "Callable"):
        return closures.adapted(cx, code, target)
    return _reference(cx, code, source, want)


def _is_assignable(cx: Body, have: Type, want: Type) -> bool:
    source, target = cx.lattice.view(have), cx.lattice.view(want)
    return target == OBJECT or (source.name == "instance" and cx.lattice.as_a(source, target) is not None)


def _relabelled(cx: Body, code: Code, want: Type, loose: bool = False) -> Code:
    if loose and cx.memory.cautious:
        return Code(f"({cx.java(want, True)}) {_operand(code)}", want, UNARY)
    return code.but(type=want, loose=loose or code.loose, wide=None, rebuild=None, invoke=None, items=None)


def _operand(code: Code) -> str:
    """After a cast to a class, Java would read a sign as a subtraction."""
    return f"({code.text})" if code.text[0] in "+-" else code.at(UNARY)


def _as_object(cx: Body, code: Code, source: Type, want: Type) -> Code:
    if source == BIG:
        return Code(f"Casts.normalized({code.text})", want, loose=True)
    if source.is_integer:
        code = convert(cx, code, union([INT, *[NONE][: code.type.nullable]]))
    elif source.args and (kin := cx.lattice.kindred(source, want)) and not cx.lattice.is_mixed(code.type):
        code = convert(cx, code, union([kin, NONE]))
    elif source.name == "function" and code.precedence < TERNARY:
        return Code(f"({cx.java(source)}) {code.text}", want, TERNARY, loose=True)
    return _relabelled(cx, code, want, loose=source != OBJECT or code.loose)


def _from_object(cx: Body, code: Code, want: Type) -> Code:
    target = cx.lattice.view(want)
    if code.type == OBJECT:
        seen = mixed.settled(cx, code)
        if seen is not code and not cx.lattice.related(cx.lattice.view(seen.type), target):
            return convert(cx, seen, want)
        return mixed.cast(cx, code, want)
    if options := [each for each in code.type.present.options if cx.lattice.related(each, target)]:
        return convert(cx, mixed.cast(cx, code, union([*options, *[NONE][: want.nullable]])), want)
    if BOOL in code.type.options and target.is_numeric:
        return mixed.cast(cx, code, want)
    raise Mismatch(f"A value of type {code.type} is passed where the type is {want}.")


def _number(cx: Body, code: Code, source: Type, want: Type, exact: bool) -> Code:
    target = cx.lattice.view(want)
    if source == target or (source.is_integer and target.is_integer and BIG not in (source, target)):
        if target == SMALL and not code.narrow:
            return Code(f"Math.toIntExact({code.text})", want, narrow=True)
        if not code.narrow or target == SMALL or not exact:
            return code.but(type=want, wide=None, boxed=code.boxed or code.type.nullable)
        if code.constant is not VARIES:
            return code.but(text=f"{code.text}L", type=want, narrow=False)
        return Code(f"(long) {code.at(UNARY)}", want, UNARY, plain=code.plain)
    if code.type.nullable and want.nullable and target.name != "number":
        first, later = variables.reusable(cx, code)
        present = convert(cx, later.but(type=code.type.present, boxed=True), want.present)
        return Code(f"{first.at(EQUALITY)} == null ? null : ({cx.java(want)}) {_operand(present)}", want, TERNARY)
    if source == BOOL:
        made = literal(int(code.constant)) if code.constant is not VARIES else None
        return convert(cx, made or Code(f"{code.at(TERNARY + 1)} ? 1 : 0", SMALL, TERNARY, narrow=True), want, exact)
    if target.name == "number":
        texts.notice_ints(cx, code)
        return _relabelled(cx, _as_object(cx, code, source, want) if source.is_integer else code, want, loose=True)
    if target.name == "float":
        if isinstance(code.constant, int):
            return literal(float(code.constant)).but(type=want)
        is_long = source.is_integer and source != BIG
        return expression(f"(double) {code.at(UNARY)}" if is_long else f"{code.at(PRIMARY)}.doubleValue()", want)
    if source.name == "float":
        raise Mismatch("A float is passed where an int is needed.")
    if target == BIG:
        named = {0: "ZERO", 1: "ONE", 2: "TWO", 10: "TEN"}.get(code.constant, f"valueOf({code.text})")
        return Code(f"Casts.toBig({code.text})" if source.name == "number" else f"BigInteger.{named}", want)
    text = f"{code.at(PRIMARY)}.longValueExact()" if source == BIG else f"Casts.toLong({code.text})"
    return convert(cx, Code(text, INT), want, exact)


def _reference(cx: Body, code: Code, source: Type, want: Type) -> Code:
    lattice, target = cx.lattice, cx.lattice.view(want)
    above = lattice.as_a(source, target)
    if not above and target.name in ("Iterable", "Iterator") and (items := iteration.adapted(cx, code, target)):
        return convert(cx, items, want)
    if not above and target.name == "dict" and (mapping := other_forms.mapping_type(cx, source)):
        return convert(cx, other_forms.as_mapping(cx, code, mapping), want)
    if not above and (inner := other_forms.underlying(cx, code)):
        return convert(cx, inner, want)
    if not above:
        if lattice.as_a(target, source) or lattice.kindred(target, code.type):
            return mixed.cast(cx, code, want)
        raise Mismatch(f"A value of type {code.type} is passed where the type is {want}.")
    if code.place and (completed := lattice.completed(code.type, want)) != code.type and cx.widens:
        code.place(completed)
    if target.name == "type":
        return _relabelled(cx, code, want)
    if any(_differs(cx, mine, theirs) for mine, theirs in zip(above.args, target.args, strict=False)):
        return _copied(cx, code, above, want)
    is_pair = source.name == "fixed" and target.name != "fixed" and len(source.args) in (2, 3)
    if cx.java(above.with_args([OBJECT]) if is_pair else above) != cx.java(target):
        return mixed.cast(cx, code, want)
    return _relabelled(cx, code, want, loose=cx.java(source, True) != cx.java(target, True))


def _differs(cx: Body, have: Type, want: Type) -> bool:
    """Whether the items must be converted. Otherwise a cast will do, since Java erases type arguments."""
    source, target = cx.lattice.view(have), cx.lattice.view(want)
    if target.is_numeric and (source.is_numeric or source == BOOL):
        return stored(source) != stored(target) and (target.name != "number" or source == BOOL)
    if OBJECT in (source, target):
        return have == OBJECT and target == BIG
    if not (above := cx.lattice.as_a(source, target)):
        if cx.expects_type_error:
            raise Mismatch(f"Items of type {have} are passed where their type is {want}.")
        return not cx.lattice.as_a(target, source) and not cx.lattice.related(source, target)
    return any(_differs(cx, mine, theirs) for mine, theirs in zip(above.args, target.args, strict=False))


def _copied(cx: Body, code: Code, above: Type, want: Type) -> Code:
    target = cx.lattice.view(want)
    if code.type.nullable and want.nullable:
        first, later = variables.reusable(cx, code)
        present = convert(cx, later.but(type=code.type.present), want.present)
        return Code(f"{first.at(EQUALITY)} == null ? null : {present.text}", want, TERNARY)
    if target.name == "fixed":
        first, later = variables.reusable(cx, code, "pair")
        parts = [iteration.item_of(cx, later if index else first, index) for index in range(len(target.args))]
        return convert(cx, iteration.tuple_of(cx, parts), want)
    if len(target.args) > 1 and _differs(cx, above.args[0], target.args[0]):
        raise Unsupported(f"The keys of a {code.type} would have to change their type.")
    have, need = above.args[-1], target.args[-1]
    mapper = closures.function_of(cx, [have], lambda items: convert(cx, items[0], need), ["item"])
    if target.name in ("Iterable", "Iterator"):
        whole = convert(cx, code, above)
        return Code(f"Generator.from({whole.text}).<{cx.java(need, True)}>map({mapper.text})", want, loose=True)
    copier = _COPIERS.get(target.name, "Lists.map")
    text = f"{copier}({convert(cx, code, above).text}, {mapper.text})"
    made = Code(f"Tuple.copyOf({text})", generic("tuple", need)) if target.name == "tuple" else Code(text, want)
    return _relabelled(cx, made, want)
