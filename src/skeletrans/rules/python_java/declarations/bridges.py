"""The members that let Java and the support classes use Python's protocols."""

from skeletrans.rules.python_java.bodies import calls, conversions, iteration, logic, members, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.functions import this
from skeletrans.rules.python_java.code import Code, Unsupported, given
from skeletrans.rules.python_java.declarations.methods import named
from skeletrans.rules.python_java.plan.symbols import Class, Function
from skeletrans.rules.python_java.spelling import class_name
from skeletrans.rules.python_java.target import Member
from skeletrans.rules.python_java.types import INT, OBJECT, instance

_INTERFACES = {"__repr__": "Represented", "__len__": "Sized", "__bool__": "Truthy", "__getitem__": "Indexed"}


def _own(cls: Class, name: str) -> Function | None:
    """If the class is the first of its line to have it."""
    return cls.method(name) if not (cls.base and cls.base.method(name)) else None


def _overriding(header: str, code: str) -> Member:
    return Member(f"public {header}", "function", code, ["@Override"])


def interfaces(cx: Body, cls: Class) -> list[str]:
    found = [java for name, java in _INTERFACES.items() if _own(cls, name)]
    if _is_first_iterable(cx, cls):
        found.append(f"Iterable<{cx.java(iteration.items_of_class(cx, cls) or OBJECT, True)}>")
    found += ["Comparable<Object>"] if _order_of(cls) else []
    return found + (["TupleLike"] if cls.is_tuple and not cls.base else [])


def _is_iterable(cls: Class | None) -> bool:
    return bool(
        cls
        and not cls.is_container
        and (cls.method("__iter__") or (not cls.is_tuple and (cls.method("__getitem__") or cls.method("__next__"))))
    )


def _is_first_iterable(cx: Body, cls: Class) -> bool:
    return _is_iterable(cls) and not _is_iterable(cls.base)


def _order_of(cls: Class) -> Function | None:
    is_inherited = cls.base and (cls.base.method("__lt__") or cls.base.method("__gt__"))
    return None if is_inherited or cls.kind == "enum" else cls.method("__lt__") or cls.method("__gt__")


def bridges(cx: Body, cls: Class) -> list[Member]:
    made = []
    if _own(cls, "__repr__") and not cls.method("__str__") and not cls.is_exception:
        made.append(_overriding("String toString()", "return repr();"))
    if hashing := _own(cls, "__hash__"):
        made.append(_overriding("int hashCode()", f"return Long.hashCode({hashing.java_name}());"))
    if cls.staged and cls.is_exception:
        made += [Member("protected String detail;"), _overriding("String getMessage()", "return detail;")]
    if "cleanups" in cls.markers:
        made.append(Member("protected final Cleanups cleanups = new Cleanups();"))
        made.append(Member("public void runCleanups()", "function", "cleanups.run();", ["@AfterEach"]))
    if _is_first_iterable(cx, cls) and not cls.method("__iter__"):
        made.append(
            _written(
                cx, f"Generator<{cx.java(iteration.items_of_class(cx, cls) or OBJECT, True)}> iterator", [], _iterator
            )
        )
    if _own(cls, "__getitem__"):
        made.append(_written(cx, "Object itemAt", ["key"], _item))
    if _order_of(cls):
        made.append(_written(cx, "int compareTo", ["other"], _comparison))
    return made


def _written(cx: Body, opening: str, names: list[str], write: object) -> Member:
    """What the class cannot do in Python either is a TypeError."""
    parameters = [variables.temporary(cx, name, OBJECT, in_header=True) for name in names]
    try:
        with cx.changed(widens=False, conditional=True):
            code = f"return {write(cx, *(variables.read(cx, each) for each in parameters))};"  # type: ignore[operator]
    except Unsupported:
        code = 'throw new TypeError("the class does not support this");'
    header, code = named(cx, parameters, [code])
    return _overriding(f"{opening}({header})", code)


def _iterator(cx: Body) -> str:
    assert cx.owner
    if advance := cx.owner.method("__next__"):
        return f"Protocols.advancing(this::{advance.java_name})"
    index = variables.temporary(cx, "index", INT, in_header=True)
    item = members.required(cx, this(cx), "__getitem__", given(variables.read(cx, index)))
    return f"Protocols.indexing({index.declaration} -> {item.text})"


def _item(cx: Body, key: Code) -> str:
    return conversions.boxed(cx, members.required(cx, this(cx), "__getitem__", given(key))).text


def _comparison(cx: Body, other: Code) -> str:
    order = _order_of(cx.owner) if cx.owner else None
    assert cx.owner and order
    peer = Code(f"(({class_name(cx.owner)}) {other.text})", instance(cx.owner))
    with cx.changed(widens=True):
        before, after = (
            logic.truth(cx, calls.call_function(cx, order, given(second), first)).text
            for first, second in ((this(cx), peer), (peer, this(cx)))
        )
    less, more = (-1, 1) if order.name == "__lt__" else (1, -1)
    return f"{before} ? {less} : {after} ? {more} : 0"
