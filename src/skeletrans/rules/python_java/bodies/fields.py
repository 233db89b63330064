"""The members of the program's own objects: reading and assigning them."""

import ast
from collections.abc import Hashable

from skeletrans.rules.python_java.bodies import (
    calls,
    classes,
    closures,
    conversions,
    displays,
    library_calls,
    members,
    mixed,
    names,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import ASSIGNMENT, PRIMARY, Arguments, Code, Unsupported, given
from skeletrans.rules.python_java.plan.families import add_attribute
from skeletrans.rules.python_java.plan.names import name_attribute, pascal
from skeletrans.rules.python_java.plan.symbols import Attribute, Class, Function, Space, Variable
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.types import NONE, OBJECT, STR, generic, instance, mentions


def member(cx: Body, receiver: Code, cls: Class, name: str, site: Hashable) -> Code | None:
    found = cls.find(name)
    if isinstance(found, Function) and found.kind == "getter":
        return calls.call_function(cx, found, given(), receiver)
    if isinstance(found, Function):
        return closures.reference(cx, site, lambda passed: calls.call_function(cx, found, passed, receiver), found)
    if attribute := cls.attribute(name):
        return _read(cx, receiver, attribute)
    if found and (symbol := cx.program.followed(found)):
        return names.code_of(cx, symbol, site)
    if name == "__dict__":
        return _attributes(cx, receiver, cls)
    if cls.kind == "enum" and name == "name":
        return Code(f"{receiver.at(PRIMARY)}.name()", STR)
    if name in cls.constants:
        return names.member_of(cx, classes.reference(cx, cls), name, site)
    return _of_named_tuple(cx, receiver, cls, name, site) if cls.is_tuple else None


def _attributes(cx: Body, receiver: Code, cls: Class) -> Code:
    """A copy, which throws if it is changed."""
    if any(each.on_instances for subclass in cls.family[1:] for each in subclass.attributes.values()):
        raise Unsupported("The attributes of an object depend on a class that is only known at run time.")
    own = [each for owner in reversed(cls.lineage) for each in owner.attributes.values() if each.on_instances]
    first, later = variables.reusable(cx, receiver)
    pairs = [(literal(each.name), _read(cx, later if at else first, each)) for at, each in enumerate(own)]
    found = generic("dict", STR, OBJECT)
    return Code(
        f"Collections.unmodifiableMap({conversions.convert(cx, displays.mapping_of(cx, pairs), found).text})",
        found,
        symbol="__dict__",
    )


def _of_named_tuple(cx: Body, receiver: Code, cls: Class, name: str, site: Hashable) -> Code | None:
    if name == "_replace":
        return closures.reference(cx, site, lambda passed: replaced(cx, receiver, passed))
    if name == "_asdict":
        return closures.reference(cx, site, lambda passed: as_mapping(cx, receiver))
    return names.member_of(cx, classes.reference(cx, cls), name, site) if name == "_fields" else None


def _values(cx: Body, receiver: Code) -> dict[str, Code]:
    found = cx.lattice.view(members.typed(cx, receiver, "").type)
    if found.name != "instance" or not found.ref.fields:
        raise Unsupported(f"The fields of a {found} are not known.")
    first, later = variables.reusable(cx, receiver, "original")
    return {name: members.attribute(cx, later if at else first, name, None) for at, name in enumerate(found.ref.fields)}


def replaced(cx: Body, receiver: Code, changes: Arguments) -> Code:
    if changes.spread:
        raise Unsupported("The fields to replace are not known.")
    receiver = variables.kept(cx, members.typed(cx, receiver, ""), "original")
    return closures.call(cx, classes.type_of(cx, receiver), Arguments((), _values(cx, receiver) | changes.keywords))


def as_mapping(cx: Body, receiver: Code, deep: bool = False) -> Code:
    values = _values(cx, receiver)
    if deep and any(mentions(each.type, "instance", "object", "list", "dict", "set") for each in values.values()):
        raise Unsupported("A data class with containers or objects is turned into a dict.", "dataclasses.asdict")
    return displays.mapping_of(cx, [(literal(name), value) for name, value in values.items()])


def is_set_late(cls: Class, name: str) -> bool:
    """Whether an object may lack it: no constructor assigns it outright, or something deletes it."""
    attribute = cls.attribute(name)
    if not attribute or attribute.statics:
        return False
    bodies = (each.node.body for owner in cls.lineage if (each := owner.method("__init__")))
    tops = (statement for body in bodies for statement in body if isinstance(statement, ast.Assign | ast.AnnAssign))
    is_built = any(isinstance(node, ast.Attribute) and node.attr == name for each in tops for node in ast.walk(each))
    return attribute.may_be_absent or not is_built


def presence_of(cx: Body, attribute: Attribute, verb: str = "has") -> str:
    """The method that tells whether it is set, or that unsets it."""
    if not attribute.may_be_absent:
        attribute.may_be_absent = cx.program.reshaped = True
    return f"{verb}{pascal(attribute.java_name)}Set" if verb == "has" else f"{verb}{pascal(attribute.java_name)}"


def deletion(cx: Body, receiver: Code, name: str) -> Code:
    view = cx.lattice.view(receiver.type)
    if view.name != "instance" or not (attribute := view.ref.attribute(name)) or attribute.statics:
        raise Unsupported(f"Java cannot delete {name}.")
    return Code(f"{receiver.at(PRIMARY)}.{presence_of(cx, attribute, 'unset')}()", NONE, void=True)


def _is_inside(cx: Body, attribute: Attribute) -> bool:
    return cx.home is attribute.owner and not attribute.may_be_absent


def _holder(cx: Body, receiver: Code, attribute: Attribute) -> str:
    """A private field is not a member of the subclasses."""
    if _is_inside(cx, attribute) and cx.lattice.view(receiver.type) != instance(attribute.owner):
        return f"(({cx.java(instance(attribute.owner))}) {receiver.at(PRIMARY)})"
    return receiver.at(PRIMARY)


def _read(cx: Body, receiver: Code, attribute: Attribute) -> Code:
    follows_class = attribute.on_instances and any(each.reassigned for each in attribute.statics.values())
    if follows_class or (cx.probes_attributes and is_set_late(attribute.owner, attribute.name)):
        presence_of(cx, attribute)
    found, widen = attribute.slot.type, attribute.slot.add
    if not attribute.on_instances and list(attribute.statics) == [attribute.owner] and not receiver.effects:
        return names.read_variable(cx, attribute.statics[attribute.owner])
    if attribute.on_instances and _is_inside(cx, attribute):
        return Code(
            f"{_holder(cx, receiver, attribute)}.{attribute.java_name}",
            found,
            plain=receiver.plain,
            place=widen,
            symbol=attribute,
        )
    attribute.read_outside = True
    return Code(
        f"{receiver.at(PRIMARY)}.{attribute.getter}()", found, place=widen, plain=receiver.plain, symbol=attribute
    )


def assignment(cx: Body, receiver: Code, name: str, value: Code) -> Code:
    if isinstance(holder := receiver.symbol, Class | Space) and (not receiver.text or receiver.type.name == "type"):
        return _static_assignment(cx, cx.program.member(holder, name), name, value)
    if isinstance(holder, str) and not receiver.text:
        entries = [each for each in cx.library.entries(holder, name) if each.modifier == "set"]
        return library_calls.call(cx, entries, given(value)) or _refuse(f"{holder}.{name}")
    receiver = members.typed(cx, receiver, name)
    view = cx.lattice.view(receiver.type)
    if view.name == "type" and classes.is_own(view):
        if receiver.text and view.args[0].ref.subclasses and not receiver.invoke:
            raise Unsupported(f"{name} is assigned on a class that is only known at run time.")
        return _static_assignment(cx, view.args[0].ref.find(name), name, value)
    if view.name != "instance":
        for above in cx.lattice.ancestors(view):
            if entries := [each for each in cx.library.entries(above.name, name) if each.modifier == "set"]:
                return library_calls.call(cx, entries, given(value), receiver, above) or _refuse(f"{above.name}.{name}")
        if made := view != OBJECT and members.library_method(
            cx, receiver, view, "__setattr__", given(literal(name), value)
        ):
            return made
    elif hook := view.ref.method("__setattr__"):
        return calls.call_function(cx, hook, given(literal(name), value), receiver)
    elif isinstance(view.ref.find(name), Function):
        setter = next((each.setters[name] for each in view.ref.lineage if name in each.setters), None)
        return calls.call_function(cx, setter, given(value), receiver) if setter else _read_only(name)
    elif view.ref.attribute(name) or not members.holders(cx, receiver, name):
        return _write(cx, receiver, view.ref.attribute(name) or _new_attribute(cx, view.ref, name), value)
    options = [each for each in members.holders(cx, receiver, name) if each.name == "instance"]
    return (
        mixed.dispatched(cx, receiver, options, lambda each: assignment(cx, each, name, value))
        if options
        else _refuse(f"{view.name}.{name}")
    )


def _refuse(api: str) -> Code:
    raise Unsupported(f"Assigning {api} has no translation.", api)


def _read_only(name: str) -> Code:
    return Code(f"Members.refuseAssignment({literal(name).text})", NONE, void=True)


def _static_assignment(cx: Body, variable: object, name: str, value: Code) -> Code:
    if not isinstance(variable, Variable):
        raise Unsupported(f"{name} is not a variable, so Java cannot assign it.")
    variable.reassigned = True
    return names.variable_assignment(cx, variable, value)


def _new_attribute(cx: Body, cls: Class, name: str) -> Attribute:
    name_attribute(attribute := add_attribute(cx.program, cls, name))
    return attribute


def _write(cx: Body, receiver: Code, attribute: Attribute, value: Code) -> Code:
    owner = attribute.owner
    is_building = cx.function is not None and cx.function.kind == "constructor" and cx.owner in owner.family
    if (owner.kind != "class" or owner.is_tuple or "frozen" in owner.markers) and not is_building:
        return _read_only(attribute.name)
    if not attribute.on_instances:
        attribute.on_instances = cx.program.reshaped = True
    stored = conversions.stored_in(cx, value, attribute.slot)
    if _is_inside(cx, attribute):
        text = f"{_holder(cx, receiver, attribute)}.{attribute.java_name} = {stored.text}"
        return Code(text, NONE, ASSIGNMENT, void=True)
    attribute.written_outside = True
    return Code(f"{receiver.at(PRIMARY)}.{attribute.setter}({stored.text})", NONE, void=True)
