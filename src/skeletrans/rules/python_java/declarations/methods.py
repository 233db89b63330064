"""A function as Java members: its method or constructor, and an overload for each default."""

import ast
from collections.abc import Callable

from skeletrans.core.units import SourceUnit
from skeletrans.rules.python_java.bodies import calls, classes, conversions, functions, layout, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Local
from skeletrans.rules.python_java.code import INDENT, Arguments, Statement, Unsupported, lines_of
from skeletrans.rules.python_java.comments import comments_above, javadoc
from skeletrans.rules.python_java.declarations import junit
from skeletrans.rules.python_java.plan.families import base_call
from skeletrans.rules.python_java.plan.symbols import Class, Function
from skeletrans.rules.python_java.spelling import own_name
from skeletrans.rules.python_java.target import Member
from skeletrans.rules.python_java.types import NONE, Type, instance

_OVERRIDING = ("equals", "toString", "repr", "size", "isTruthy", "iterator")


def named(cx: Body, parameters: list[Local], body: list[Statement]) -> tuple[str, str]:
    """The parameter list and the statements, with their variables named."""
    header = ", ".join(layout.declared(cx, each) for each in parameters)
    first, *rest = layout.name_locals(cx, "\n".join([header, *lines_of(body, INDENT)])).split("\n")
    return first, "\n".join(line.removeprefix(INDENT) for line in rest)


def function_members(cx: Body, function: Function) -> list[Member]:
    cx.last_line = max(function.node.lineno, 0)
    if ast.get_docstring(function.node) and cx.last_line <= function.node.body[0].lineno:
        cx.last_line = function.node.body[0].end_lineno or 0
    if function.is_abstract:
        written = functions.Written(_plain_parameters(cx, function, len(function.parameters)), [])
        extra: list[Member] = []
    elif function.is_test:
        written, extra = junit.test_body(cx, function)
    else:
        written, extra = functions.write(cx, function, around=_begun(cx, function)), []
    parameters, code = named(cx, written.parameters, written.body)
    own_fault = function.fault or (function.owner.fault if function.owner else "")
    member = Member(
        f"{_opening(cx, function)}({parameters})",
        "function",
        code,
        [
            *comments_above(function.space.module, function.node),
            *javadoc(function.node),
            *_annotations(cx, function, extra),
        ],
        function.unit.id if function.unit else "",
        own_fault or cx.fault_since(),
        _base_types(cx, function),
    )
    if function.is_abstract:
        member = Member(f"{member.header};", above=member.above)
    is_record = function.kind == "constructor" and function.owner and function.owner.kind != "class"
    parts = [] if member.declined else part_members(cx, function.unit, function.kind in ("function", "static", "class"))
    overloads = [] if function.is_test else _overloads(cx, function)
    return [*_cache(cx, function), *extra, *([] if is_record else [member]), *overloads, *parts]


def part_members(cx: Body, whole: SourceUnit | None, is_static: bool) -> list[Member]:
    members = []
    for number, part in enumerate(cx.parts, 1) if whole and not cx.faults else ():
        assert whole
        lines = getattr(part.node, "lineno", 0), getattr(part.node, "end_lineno", 0)
        unit = SourceUnit(f"{whole.id}<part-{number}>", "method", whole.file, *lines, in_tests=whole.in_tests)
        parameters, _ = named(
            cx, [variables.temporary(cx, *each, in_header=True) for each in part.parameters.items()], []
        )
        result = "void" if isinstance(part.node, ast.stmt) else "Object"
        header = f"private {'static ' * is_static}{result} {part.java_name}({parameters})"
        members.append(Member(header, "function", unit=unit.id, declined=str(part.fault), part=unit))
    return members


def _is_constructor(function: Function) -> bool:
    return function.kind == "constructor" and function.owner is not None and not function.owner.top.staged


def _opening(cx: Body, function: Function, is_overload: bool = False) -> str:
    owner = function.owner
    is_private = function.name.startswith("_") and not function.name.endswith("__")
    is_shared = function.used_outside or function.overridden or function.overrides or function.is_abstract
    access = "private" if is_private and not is_shared and not function.space.in_tests else "public"
    if function.kind == "constructor" and owner:
        return f"public {own_name(owner)}" if _is_constructor(function) else f"protected void {function.java_name}"
    is_void = function.is_test or calls.is_void(cx, function)
    is_static = function.kind in ("function", "static", "class") and not junit.is_instance_method(function)
    modifier = " static" if is_static else " abstract" if function.is_abstract and not is_overload else ""
    return f"{access}{modifier} {'void' if is_void else cx.java(function.result.type)} {function.java_name}"


def _annotations(cx: Body, function: Function, cases: list[Member]) -> list[str]:
    base = function.overrides
    same = base and len(base.parameters) == len(function.parameters) and base.java_name == function.java_name
    is_protocol = function.java_name in _OVERRIDING and function.name.startswith("__") and function.owner
    overriding = (same or is_protocol) and function.kind in ("method", "getter", "setter")
    return [*["@Override"][: bool(overriding)], *junit.annotations(function, bool(cases))]


def _begun(cx: Body, function: Function) -> Callable[[Callable[[], None]], None] | None:
    """An exception that does not call its base keeps its arguments as its message."""
    owner = function.owner
    if function.kind != "constructor" or not owner or not owner.is_exception or owner.top.staged:
        return None
    if any(base_call(each, owner) for each in function.node.body):
        return None

    def around(run: Callable[[], None]) -> None:
        values = [variables.read_name(cx, each.name) for each in function.parameters if each.kind != "named"]
        cx.emit(f"super({_message(cx, function, [each for each in values if each], bool(owner.base))});")
        run()

    return around


def _message(cx: Body, function: Function, values: list, as_arguments: bool = False) -> str:  # type: ignore[type-arg]
    starred = frozenset(at for at, each in enumerate(function.parameters[: len(values)]) if each.kind == "rest")
    try:
        passed = Arguments(tuple(values), starred=starred)
        return classes.exception_arguments(cx, passed) if as_arguments else classes.message_of(cx, passed)
    except Unsupported as fault:
        cx.faults.append(fault)
        return ""


def _base_types(cx: Body, function: Function) -> list[str] | None:
    base = function.owner.base if function.owner and _is_constructor(function) else None
    inherited = base.method("__init__") if base else None
    if not inherited or all(each.optional for each in inherited.parameters):
        return None
    return [cx.java(each.slot.type, True) for each in inherited.parameters]


def _cache(cx: Body, function: Function) -> list[Member]:
    if not (name := functions.cache_of(function)) or function.result.type == NONE:
        return []
    static = "static " if name.isupper() else ""
    return [
        Member(f"private {static}final Map<List<?>, {cx.java(function.result.type, True)}> {name} = new HashMap<>();")
    ]


def _plain_parameters(cx: Body, function: Function, count: int) -> list[Local]:
    leading = [("type", Type("type", (instance(function.owner),)))] if function.takes_class else []
    own = [(each.name, each.slot.type) for each in function.parameters[:count]]
    return [variables.temporary(cx, name, found, in_header=True) for name, found in (*leading, *own)]


def arities(function: Function) -> range:
    """How many arguments Java may be given."""
    required = max((at + 1 for at, each in enumerate(function.parameters) if not each.optional), default=0)
    return range(required, len(function.parameters) + 1)


def _overloads(cx: Body, function: Function) -> list[Member]:
    members = []
    for count in arities(function)[:-1]:
        scope, known = cx.new_scope(("overload", count), [], []), len(cx.faults)
        with cx.within(scope) as lines:
            parameters = _plain_parameters(cx, function, count)
            try:
                rest = [
                    conversions.stored_in(cx, calls.default_of(cx, function, each), each.slot).text
                    for each in function.parameters[count:]
                ]
                passed = ", ".join([*(each.mark for each in parameters), *rest])
                if passed == "null":
                    passed = f"({cx.java(function.parameters[0].slot.type)}) null"
                result = "" if function.kind == "constructor" or calls.is_void(cx, function) else "return "
                cx.emit(f"{result}{'this' if _is_constructor(function) else function.java_name}({passed});")
            except Unsupported as fault:
                cx.faults.append(fault)
            header, code = named(cx, parameters, layout.declare_locals(cx, scope, lines))
        reason = cx.fault_since(known)
        unit = function.unit.id if reason and function.unit else ""
        opening = _opening(cx, function, is_overload=True)
        members.append(Member(f"{opening}({header})", "function", code, [], unit, reason, _base_types(cx, function)))
    return members


def constructors(cx: Body, cls: Class) -> list[Member]:
    """Those that no `__init__` of its own is: Java inherits none."""
    top, initializer = cls.top, cls.method("__init__")
    members = []
    if top.staged:
        members.append(
            Member(f"protected {own_name(cls)}(Blank blank)", "function", "super(blank);" if cls.base else "")
        )
    if not initializer:
        if top.is_exception:
            message = "Errors.message(arguments)"
            code = (
                f"this(Blank.INSTANCE);\nthis.detail = {message};"
                if top.staged
                else f"super({'arguments' if cls.base else message});"
            )
            members.append(Member(f"public {own_name(cls)}(Object... arguments)", "function", code))
        elif top.is_container and not top.staged:
            contents = cx.java(list(cx.lattice.ancestors(instance(top)))[1])
            members.append(Member(f"public {own_name(cls)}()", "function"))
            members.append(Member(f"public {own_name(cls)}({contents} contents)", "function", "super(contents);"))
        elif top.staged:
            members.append(Member(f"public {own_name(cls)}()", "function", "this(Blank.INSTANCE);"))
        return members
    for count in arities(initializer) if top.staged or initializer.owner is not cls else ():
        parameters = _plain_parameters(cx, initializer, count)
        passed = ", ".join(each.mark for each in parameters)
        body: list[Statement] = [f"super({passed});"]
        if top.staged:
            values = [variables.read(cx, each) for each in parameters]
            detail = [f"this.detail = {_message(cx, initializer, values) or 'null'};"] if top.is_exception else []
            body = ["this(Blank.INSTANCE);", *detail, f"{initializer.java_name}({passed});"]
        header, code = named(cx, parameters, body)
        members.append(Member(f"public {own_name(cls)}({header})", "function", code))
    return members
