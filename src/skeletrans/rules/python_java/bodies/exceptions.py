"""`raise` and `try`."""

import ast
import re
from collections.abc import Callable
from functools import cache

from skeletrans.rules.python_java.bodies import (
    assignments,
    closures,
    conversions,
    instances,
    statements,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Environment, merged
from skeletrans.rules.python_java.code import Code, Compound, Statement, Unsupported, block, given
from skeletrans.rules.python_java.plan.syntax import stored_names
from skeletrans.rules.python_java.spelling import MARKED_CLASS, class_name
from skeletrans.rules.python_java.support_selection import support_bases
from skeletrans.rules.python_java.types import BOOL, NONE, Type

EXCEPTION = Type("Exception")
_EXHAUSTION = ("MemoryError", "RecursionError")  # Java code does not catch these along with every exception.
_JDK_BASES = {
    **dict.fromkeys(
        ("NumberFormatException", "PatternSyntaxException", "IllegalFormatException"), "IllegalArgumentException"
    ),
    **dict.fromkeys(("StringIndexOutOfBoundsException", "ArrayIndexOutOfBoundsException"), "IndexOutOfBoundsException"),
    **dict.fromkeys(("AssertionError", "StackOverflowError", "OutOfMemoryError"), "Error"),
    **dict.fromkeys(("RuntimeException", "Error"), "Throwable"),
    "DateTimeParseException": "DateTimeException",
}


@cache
def _java_lineage(name: str) -> tuple[str, ...]:
    if name == "Throwable":
        return (name,)
    return (name, *_java_lineage(_JDK_BASES.get(name) or support_bases().get(name) or "RuntimeException"))


def _lineage(cx: Body, name: str) -> tuple[str, ...]:
    if not MARKED_CLASS.fullmatch(name):
        return _java_lineage(name)
    cls = next(each for each in cx.program.classes if class_name(each) == name)
    return (*map(class_name, cls.lineage), *_java_lineage(java_base(cx, cls.top.library_base or EXCEPTION)))


def java_base(cx: Body, found: Type) -> str:
    """A checked exception could not be thrown from a lambda."""
    return "RuntimeException" if cx.java(found) == "Throwable" else cx.java(found)


def caught(cx: Body, classes: list[Type]) -> list[str]:
    """The Java classes that these stand for, none of which extends another."""
    names = []
    for cls in classes:
        if not cx.lattice.is_exception(cls):
            raise Unsupported(f"{cls} is not an exception.")
        if cls.name == "instance":
            names.append(cx.java(cls))
        is_general = cls == EXCEPTION
        for table in [] if cls.name == "instance" else [cls.name, *cx.library.descendants(cls.name)]:
            if is_general and table in _EXHAUSTION:
                continue
            names += re.findall(r"\w+", f"{cx.library.setting(table, '@java')} {cx.library.setting(table, '@catches')}")
    return [name for name in dict.fromkeys(names) if not set(_lineage(cx, name)[1:]).intersection(names)]


def exception_classes(cx: Body, node: ast.expr | None) -> list[Type]:
    found = instances.classes_in(cx, node) if node else [Type("BaseException")]
    if found is None:
        raise Unsupported(f"The exception {ast.unparse(node)} has no mapping.", cx.program.library_name(node, cx.space))  # type: ignore[arg-type]
    return found


def raise_statement(cx: Body, node: ast.Raise) -> None:
    try:
        if not node.exc:
            if not cx.handling:
                raise Unsupported("A bare raise is outside an except block.")
            cx.emit(f"throw {cx.handling[-1].mark};")
            return
        error = _thrown(cx, node.exc)
        cause = _thrown(cx, node.cause) if node.cause else None
        cx.emit(
            f"throw Errors.withCause({error.text}, {cause.text});"
            if cause and cause.type != NONE
            else f"throw {error.text};"
        )
    finally:
        cx.live = False


def _thrown(cx: Body, node: ast.expr) -> Code:
    code = cx.expression(node)
    code = closures.call(cx, code, given()) if code.type.name == "type" else conversions.known(cx, code, EXCEPTION)
    view = cx.lattice.view(code.type)
    if code.type == NONE or (cx.lattice.is_exception(view) and cx.java(view) != "Throwable"):
        return code
    return Code(f"Protocols.unchecked({conversions.boxed(cx, code).text})", EXCEPTION)


def guarded(cx: Body, write: Callable[[], None]) -> tuple[list[Statement], Environment | None, Environment]:
    """Also returns the variables at any point where it may have thrown."""
    passed = [cx.environment]
    cx.scope.watchers.append(passed)
    try:
        lines, end = statements.branch(cx, cx.environment, write)
    finally:
        cx.scope.watchers.pop()
    return lines, end, merged(cx.lattice, passed)


def try_statement(cx: Body, node: ast.Try) -> None:
    if not node.finalbody:
        _with_handlers(cx, node)
        return
    protect(
        cx, lambda: _with_handlers(cx, node), lambda: statements.run(cx, node.finalbody), stored_names(*node.finalbody)
    )


def protect(cx: Body, body: Callable[[], None], finish: Callable[[], None], assigned: list[str] | None = None) -> None:
    lines, end, anywhere = guarded(cx, body)
    last, finished = statements.branch(cx, anywhere, finish)
    match lines:
        case [Compound([("try", _), *_, (header, _)]) as only] if header != "finally":
            only.parts.append(("finally", last))
            cx.emit(only)
        case _:
            cx.emit(Compound([("try", lines), ("finally", last)]) if last else block("", lines))
    if end is not None and finished is not None:
        end = end | {name: finished[name] for name in assigned or () if name in finished}
    statements.continue_from(cx, end if finished is not None else None)


def _with_handlers(cx: Body, node: ast.Try) -> None:
    if not node.handlers:
        statements.run(cx, node.body)
        return
    probes = any(each.type and "AttributeError" in ast.unparse(each.type) for each in node.handlers)
    with cx.changed(probes_attributes=probes or cx.probes_attributes):
        lines, end, anywhere = guarded(cx, lambda: statements.run(cx, node.body))
    made, ends, earlier = Compound([("try", lines)]), [], set[str]()
    for handler in node.handlers:
        classes = exception_classes(cx, handler.type)
        names = [name for name in caught(cx, classes) if earlier.isdisjoint(_lineage(cx, name))]
        if classes == [EXCEPTION] and not cx.space.in_tests and not cx.program.asserts:
            names = [name for name in names if "Error" not in _lineage(cx, name)]
        if {"RuntimeException", "Throwable"}.intersection(names) and not cx.space.in_tests:
            # Python would not have raised it, so no handler may take it for one of its own errors.
            made.parts.append(("catch (ArithmeticException overflow)", ["throw overflow;"]))
        if names:
            earlier.update(names)
            header, body, after = _handler(cx, handler, classes, names, anywhere)
            made.parts.append((header, body))
            ends.append(after)
    if not node.orelse or end is None or all(each is None for each in ends):
        cx.emit(*[made] if len(made.parts) > 1 else lines)
        statements.continue_from(cx, end, *ends)
        if end is not None:
            statements.run(cx, node.orelse)
        return
    flag = variables.temporary(cx, "succeeded", BOOL)
    lines.append(f"{flag.mark} = true;")
    for name in stored_names(*node.body):
        for local in end[name].locals if name in end else ():
            cx.note(local, "may_be_unset")
    otherwise, end = statements.branch(cx, end, lambda: statements.run(cx, node.orelse))
    cx.emit(f"{flag.mark} = false;", made, block(f"if ({flag.mark})", otherwise))
    statements.continue_from(cx, end, *ends, *[anywhere][: end is None and all(each is None for each in ends)])
    for name in stored_names(node):
        for local in cx.environment[name].locals if name in cx.environment else ():
            cx.note(local, "may_be_unset")


def _handler(
    cx: Body, node: ast.ExceptHandler, classes: list[Type], names: list[str], state: Environment
) -> tuple[str, list[Statement], Environment | None]:
    found = cx.lattice.view(cx.lattice.join(*classes))
    if any(cx.java(found) not in _lineage(cx, name) for name in names):
        found = EXCEPTION if all("Error" not in _lineage(cx, name) for name in names) else Type("BaseException")
    error = variables.temporary(cx, node.name or "error", found, in_header=True)

    def body() -> None:
        if node.name and cx.scope.names.get(node.name) and node.name not in cx.scope.shared:
            variables.bind_alias(cx, node.name, lambda: variables.read(cx, error).but(loose=True))
        elif node.name:
            assignments.store(
                cx, cx.remember(node, lambda: ast.Name(node.name or "", ast.Store())), variables.read(cx, error)
            )
        with cx.changed(handling=[*cx.handling, error]):
            statements.run(cx, node.body)

    lines, end = statements.branch(cx, state, body)
    if end is not None and node.name:
        end = {name: each for name, each in end.items() if name != node.name}
    return f"catch ({' | '.join(names)} {error.declaration})", lines, end
