"""Classes as values: creating objects, and asking an object for its class."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from skeletrans.rules.python_java.bodies import calls, closures, conversions, displays, mixed, names, texts, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import PRIMARY, Arguments, Code, Mismatch, Unsupported
from skeletrans.rules.python_java.plan import names as java_names
from skeletrans.rules.python_java.plan.symbols import Class, Function, Variable
from skeletrans.rules.python_java.spelling import class_name, literal, raw_type
from skeletrans.rules.python_java.types import BOOL, OBJECT, STR, Type, generic, instance


def constant_name(name: str) -> str:
    return name if name.isupper() else java_names.constant_name(name)


def is_own(found: Type) -> bool:
    """Whether it is the type of some class of the program."""
    return found.name == "type" and found.args[0].name == "instance"


def as_class(cx: Body, cls: Type, invoke: Callable[[Arguments], Code], symbol: object) -> Code:
    def rebuild(want: Type) -> Code | None:
        function = next((each for each in want.options if each.name in ("function", "Callable")), None)
        return closures.adapted(cx, made, function) if function and not cx.lattice.is_mixed(want) else None

    text = f"{raw_type(cx.lattice, cls)}.class"
    made = Code(text, Type("type", (cls,)), plain=True, loose=True, invoke=invoke, rebuild=rebuild, symbol=symbol)
    return made


def reference(cx: Body, cls: Class) -> Code:
    return as_class(cx, instance(cls), lambda passed: create(cx, cls, passed), cls)


def type_of(cx: Body, code: Code) -> Code:
    code = conversions.known(cx, code)
    found = cx.lattice.view(code.type)
    texts.notice_ints(cx, code)
    if found.name == "instance" and not code.type.nullable:
        if not found.ref.subclasses and not code.effects:
            return reference(cx, found.ref)
        return Code(f"{code.at(PRIMARY)}.getClass()", Type("type", (found,)), plain=code.plain, loose=True)
    inner = found if found.name == "instance" else OBJECT
    return Code(f"Values.typeOf({conversions.boxed(cx, code).text})", Type("type", (inner,)), plain=code.plain)


def create(cx: Body, cls: Class, passed: Arguments) -> Code:
    if cls.fault:
        raise Unsupported(f"{cls.name} is not translated. {cls.fault}")
    if cls.kind == "enum":
        value = conversions.boxed(cx, passed.positional[0]).text if len(passed.positional) == 1 else ""
        getter = f"{class_name(cls)}::{cls.attributes['value'].getter}"
        return Code(f"Members.withValue({class_name(cls)}.values(), {getter}, {value})", instance(cls))
    if cls.is_abstract:
        raise Mismatch(f"{cls.name} is abstract.")
    cx.effects += 1
    return Code(f"new {class_name(cls)}({', '.join(constructor_arguments(cx, cls, passed))})", instance(cls))


def constructor_arguments(cx: Body, cls: Class, passed: Arguments) -> list[str]:
    if initializer := cls.method("__init__"):
        cx.uses.add(initializer)
        return calls.argument_texts(cx, initializer, passed)
    if cls.is_container and (passed.positional or passed.keywords or passed.spread):
        return [contents(cx, cls, passed)]
    if cls.is_exception and not passed.keywords:
        return [] if not passed.positional else [exception_arguments(cx, passed)]
    if passed.keywords or len(passed.positional) > len(passed.starred):
        raise Mismatch(f"{cls.name} takes no arguments.")
    return []


def contents(cx: Body, cls: Class, passed: Arguments) -> str:
    """What the container that a class extends would make of these arguments."""
    base = cls.top.library_base
    assert base
    made = closures.call(cx, names.code_of(cx, base.name, (passed.site, base)), replace(passed, seen=None))
    for slot, item in zip(cls.top.base_arguments, made.type.args, strict=True):
        slot.add(item)
    return conversions.convert(cx, made, base.with_args(slot.type for slot in cls.top.base_arguments)).text


def exception_arguments(cx: Body, passed: Arguments) -> str:
    """For a variable argument list of Objects."""
    if passed.starred:
        values = [(at in passed.starred, each) for at, each in enumerate(passed.positional)]
        whole = conversions.convert(cx, displays.concatenated(cx, "list", values), generic("list", OBJECT))
        return f"{whole.text}.toArray()"
    parts = [conversions.boxed(cx, each).text for each in passed.positional]
    return "(Object) null" if parts == ["null"] else ", ".join(parts)


def message_of(cx: Body, passed: Arguments) -> str:
    if len(passed.positional) == 1 and not passed.starred and passed.positional[0].type == STR:
        return passed.positional[0].text
    return f"Errors.message({exception_arguments(cx, passed)})" if passed.positional else ""


def create_exception(cx: Body, cls: Type, passed: Arguments) -> Code:
    spelled = cx.java(cls)
    return Code(f"new {'RuntimeException' if spelled == 'Throwable' else spelled}({message_of(cx, passed)})", cls)


def create_dynamically(cx: Body, code: Code, passed: Arguments) -> Code:
    """The arguments are matched with the constructor of the base, which its subclasses are taken to share."""
    cls: Class = code.type.present.args[0].ref
    family = [each for each in cls.family if each.method("__init__")]
    model = cls if cls.method("__init__") or not family else family[0]
    texts_ = constructor_arguments(cx, model, passed)
    if initializer := model.method("__init__"):
        for other in (each.method("__init__") for each in family):
            for mine, theirs in zip(initializer.parameters, other.parameters if other else (), strict=False):
                if mine.kind == theirs.kind and not (other and other.space.in_tests and not initializer.space.in_tests):
                    mine.slot.link(theirs.slot)
    cx.effects += 1
    listed = "".join(f", {'(Object) null' if each == 'null' else each}" for each in texts_)
    return Code(f"Members.<{class_name(cls)}>create({code.text}{listed})", instance(cls))


def member_of_unknown_class(cx: Body, code: Code, name: str, site: Hashable) -> Code:
    """Of a class that may be any in a family."""
    cls: Class = code.type.present.args[0].ref
    found = cls.find(name)
    if isinstance(found, Function):
        return closures.reference(cx, site, lambda passed: calls.call_function(cx, found, passed, code))
    attribute = cls.attribute(name) or next((each.attribute(name) for each in cls.family if each.attribute(name)), None)
    if attribute and attribute.statics and (len(attribute.statics) > 1 or not isinstance(found, Variable)):
        field = literal(next(iter(attribute.statics.values())).java_name).text
        made = Code(f"Members.constant({code.text}, {field})", OBJECT)
        return mixed.narrowed(cx, made, attribute.slot.type).but(place=attribute.slot.add)
    return names.member_of(cx, reference(cx, cls), name, site)


def call_by_class(cx: Body, function: Function, passed: Arguments, receiver: Code) -> Code:
    """Java does not look static methods up by class, as Python does."""
    assert function.owner
    cls = variables.stable(cx, receiver if receiver.type.name == "type" else type_of(cx, receiver), "type")
    visible = cx.visible(function.owner.family)
    versions = [found for each in reversed(visible) if isinstance(found := each.names.get(function.name), Function)]
    exact = cls.but(invoke=lambda passed: create_dynamically(cx, cls, passed))
    with cx.changed(conditional=True):
        results = [calls.call_function(cx, each, passed, exact) for each in versions]
    tests = [
        Code(f"{class_name(each.owner)}.class.isAssignableFrom({cls.text})", BOOL) for each in versions if each.owner
    ]
    return mixed.chain(cx, tests[:-1], results)
