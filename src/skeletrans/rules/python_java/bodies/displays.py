"""Lists, tuples, sets and dicts that are written out, and comprehensions."""

import ast
from collections.abc import Callable
from itertools import groupby

from skeletrans.rules.python_java.bodies import closures, conversions, iteration, logic, mixed, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Local, Scope, escaping
from skeletrans.rules.python_java.code import PRIMARY, Code, Unsupported
from skeletrans.rules.python_java.plan.syntax import free_names, stored_names
from skeletrans.rules.python_java.types import NEVER, Type, generic

_TYPED_PAIRS = 6
_CHAIN_LENGTH = 70
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def _container(cx: Body, natural: Type, write: Callable[[tuple[Type, ...]], str]) -> Code:
    def rebuild(want: Type) -> Code | None:
        is_mixed = cx.lattice.is_mixed(want)
        kin = cx.lattice.kindred(natural, want) or natural if is_mixed else cx.lattice.view(want)
        above = cx.lattice.as_a(natural, kin)
        if not above or len(above.args) != len(natural.args):
            return None
        return Code(write(kin.args), want, loose=is_mixed or kin.name != natural.name)

    return iteration.display(natural, rebuild)


def collection_of(cx: Body, name: str, items: list[Code]) -> Code:
    items = [mixed.settled(cx, each) for each in items]

    def write(wanted: tuple[Type, ...]) -> str:
        parts = [conversions.convert(cx, each, wanted[0]) for each in items]
        return iteration.listed(cx, "Lists" if name == "list" else "Sets", wanted[0], parts)

    return _container(cx, generic(name, cx.lattice.join(*(each.type for each in items))), write).but(items=tuple(items))


def concatenated(cx: Body, name: str, values: list[tuple[bool, Code]]) -> Code:
    """Each value is an item, or with its flag set an iterable of them."""
    runs: list[Code] = []
    for is_starred, run in groupby(values, key=lambda each: each[0]):
        codes = [code for _, code in run]
        runs += [mixed.settled(cx, each) for each in codes] if is_starred else [collection_of(cx, "list", codes)]
    item = cx.lattice.join(*(iteration.item_type(cx, each.type) or NEVER for each in runs))

    def write(wanted: tuple[Type, ...]) -> str:
        parts = [conversions.convert(cx, each, generic("Iterable", wanted[0])).text for each in runs]
        if name == "tuple" and len(parts) == 1:
            return f"Tuple.copyOf({parts[0]})"
        text = f"Lists.<{cx.java(wanted[0], True)}>concat({', '.join(parts)})"
        return {"list": text, "tuple": f"Tuple.copyOf({text})", "set": f"Generator.from({text}).toSet()"}[name]

    return _container(cx, generic(name, item), write)


def sequence(cx: Body, node: ast.List | ast.Tuple | ast.Set) -> Code:
    name = type(node).__name__.lower()
    values = [
        (isinstance(each, ast.Starred), operand(cx, each.value if isinstance(each, ast.Starred) else each))
        for each in node.elts
    ]
    if any(is_starred for is_starred, _ in values):
        return concatenated(cx, name, values)
    items = [code for _, code in values]
    return iteration.tuple_of(cx, items) if name == "tuple" else collection_of(cx, name, items)


def operand(cx: Body, node: ast.expr) -> Code:
    """A value that may be converted more than once, so a call that returns nothing is made first."""
    code = cx.expression(node)
    return conversions.as_value(cx, code) if code.void else code


def mapping_of(cx: Body, pairs: list[tuple[Code, Code]]) -> Code:
    keys, values = ([mixed.settled(cx, pair[side]) for pair in pairs] for side in (0, 1))

    def write(wanted: tuple[Type, ...]) -> str:
        parts = [
            [conversions.convert(cx, each, type_) for each, type_ in zip(pair, wanted, strict=True)]
            for pair in zip(keys, values, strict=True)
        ]
        is_plain = parts and not cx.memory.cautious and not any(each.loose for pair in parts for each in pair)
        witness = "" if is_plain else f"<{', '.join(cx.java(each, True) for each in wanted)}>"
        entries = [f"{key.text}, {value.text}" for key, value in parts]
        if len(entries) <= _TYPED_PAIRS:
            return f"Maps.{witness}of({', '.join(entries)})"
        witness = f"<{', '.join(cx.java(each, True) for each in wanted)}>"
        return f"Maps.{witness}ofEntries({', '.join(f'Pair.of({each})' for each in entries)})"

    natural = generic("dict", *(cx.lattice.join(*(each.type for each in side)) for side in (keys, values)))
    return _container(cx, natural, write)


def merged_mappings(cx: Body, parts: list[Code]) -> Code:
    wanted = Type("dict", (NEVER, NEVER))
    parts = [conversions.known(cx, mixed.settled(cx, each), wanted) for each in parts]
    kinds = (cx.lattice.as_a(cx.lattice.view(each.type), wanted) or mixed.filled(wanted) for each in parts)

    def write(args: tuple[Type, ...]) -> str:
        texts = (conversions.convert(cx, each, Type("dict", args)).text for each in parts)
        return f"Maps.<{', '.join(cx.java(each, True) for each in args)}>merge({', '.join(texts)})"

    return _container(cx, cx.lattice.join(*kinds), write)


def dictionary(cx: Body, node: ast.Dict) -> Code:
    parts = []
    for is_spread, run in groupby(zip(node.keys, node.values, strict=True), key=lambda each: each[0] is None):
        if is_spread:
            parts += [cx.expression(value) for _, value in run]
        else:
            parts.append(mapping_of(cx, [(operand(cx, key), operand(cx, value)) for key, value in run if key]))
    return merged_mappings(cx, parts) if None in node.keys else parts[0] if parts else mapping_of(cx, [])


def comprehension(cx: Body, node: Comprehension) -> Code:
    results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
    name = {ast.ListComp: "list", ast.SetComp: "set", ast.DictComp: "dict"}.get(type(node), "Iterator")
    if any(isinstance(each, ast.NamedExpr) for each in ast.walk(node)):
        raise Unsupported("A comprehension assigns a variable of the function around it.")
    slots = [cx.slot(node, index) for index in range(len(results))]
    source = cx.expression(node.generators[0].iter)
    source = (
        conversions.convert(cx, source, source.type)
        if source.items is None and source.rebuild and not source.invoke
        else source
    )
    outer = cx.inline_scope("comprehension", [])

    def write(wanted: tuple[Type, ...] | None) -> str:
        def result() -> Code:
            parts = [mixed.settled(cx, operand(cx, each)) for each in results]
            for slot, part in zip(slots, parts, strict=True):
                slot.add(part.type)
            types = wanted or generic(name, *(slot.type for slot in slots)).args
            if len(parts) == 1:
                return conversions.convert(cx, parts[0], types[0])
            return conversions.convert(cx, iteration.tuple_of(cx, parts), generic("fixed", *types))

        with cx.changed(scope=outer, conditional=True):
            steps, _ = _clauses(cx, node, node.generators, source, result)
        ending = {"list": [".toList()"], "set": [".toSet()"], "dict": [".toMap(Pair::first, Pair::second)"]}
        return _chained([*steps, *ending.get(name, [])])

    first = write(None)
    cx.effects += any(isinstance(each, ast.Call) for each in ast.walk(node)) or source.type.name in (
        "Iterator",
        "instance",
    )
    natural = generic(name, *(slot.type for slot in slots))
    return _container(cx, natural, lambda wanted: first if wanted == natural.args else write(wanted))


def _chained(steps: list[str]) -> str:
    if len(steps) < 3 or sum(map(len, steps)) < _CHAIN_LENGTH:
        return "".join(steps)
    return "\n".join([steps[0], *("        " + step.replace("\n", "\n        ") for step in steps[1:])])


def _clauses(
    cx: Body, whole: Comprehension, clauses: list[ast.comprehension], source: Code, result: Callable[[], Code]
) -> tuple[list[str], Type]:
    clause, *rest = clauses
    items, item = iteration.iterated(cx, source)
    is_generator = cx.lattice.view(source.type).name == "Iterator" and not source.type.nullable
    steps = [items.at(PRIMARY) if is_generator and source.text == items.text else f"Generator.from({items.text})"]
    names = stored_names(clause.target)
    scope = cx.inline_scope(clause, names)
    late = {name for closure in escaping(list(ast.walk(whole))[1:]) for name in free_names(closure)} & set(names)
    with cx.changed(scope=scope):
        current = variables.temporary(cx, names[0] if isinstance(clause.target, ast.Name) else "entry", item, True)
        current.boxed, current.origin = True, iteration.item_place(cx, source)
        if isinstance(clause.target, ast.Tuple | ast.List) and cx.lattice.view(item).name != "fixed":
            count = len(clause.target.elts)
            unpack = closures.lambda_of(cx, [current], lambda: _unpacked(cx, variables.read(cx, current), count))
            steps.append(f".map({unpack.text})")
            current = variables.temporary(cx, "entry", unpack.type, True)
        _bind(cx, clause.target, lambda: variables.read(cx, current), current)
        steps += [_shared(cx, scope, name, current) for name in sorted(late)]
        for test in clause.ifs:
            steps.append(f".filter({closures.lambda_of(cx, [current], lambda: logic.condition(cx, test)).text})")  # noqa: B023
            cx.environment = logic.assumed(cx, test, True)

        def inner() -> Code:
            nested, found = _clauses(cx, whole, rest, cx.expression(rest[0].iter), result)
            return Code(_chained(nested), found, loose=True)

        mapper = closures.lambda_of(cx, [current], inner if rest else result)
    if mapper.text.endswith(f"-> {current.mark}") and not mapper.loose and "\n" not in mapper.text:
        return steps, mapper.type
    witness = f"<{cx.java(mapper.type, True)}>" if mapper.loose or cx.memory.cautious else ""
    return [*steps, f".{witness}{'flatMap' if rest else 'map'}({mapper.text})"], mapper.type


def _unpacked(cx: Body, code: Code, count: int) -> Code:
    items, item = iteration.iterated(cx, code)
    return Code(f"Lists.unpack({items.text}, {count})", generic("list", item))


def _bind(cx: Body, target: ast.expr, read: Callable[[], Code], local: Local | None) -> None:
    """The parts of a tuple are not variables of their own, so that each lambda stays one expression."""
    if isinstance(target, ast.Name):
        if local:
            variables.bind(cx, target.id, local, local.slot.type)
        else:
            variables.bind_alias(cx, target.id, read)
        return
    if not isinstance(target, ast.Tuple | ast.List):
        raise Unsupported("A comprehension's target is starred, or is no variable.")

    def part(index: int) -> Code:
        whole = read()
        found = cx.lattice.view(whole.type)
        if found.name == "fixed" and len(found.args) == len(target.elts):
            return iteration.item_of(cx, whole, index)
        whole = whole if local else _unpacked(cx, whole, len(target.elts))
        return Code(f"{whole.at(PRIMARY)}.get({index})", whole.type.args[0], plain=True, boxed=True)

    for index, each in enumerate(target.elts):
        _bind(cx, each, lambda index=index: part(index), None)  # type: ignore[misc]


def _shared(cx: Body, scope: Scope, name: str, current: Local) -> str:
    """All the closures that one comprehension makes see the same variable."""
    assert scope.parent
    cell = variables.defined_at(cx, ("cell", scope.node), name, scope.parent)
    cell.in_cell = True

    def keep() -> Code:
        value = variables.read_name(cx, name)
        assert value
        cx.emit(f"{cell.mark}.value = {conversions.stored_in(cx, value, cell.slot, exact=True).text};")
        return variables.read(cx, current)

    step = f".map({closures.lambda_of(cx, [current], keep).text})"
    variables.bind_alias(cx, name, lambda: variables.read(cx, cell))
    return step
