"""A class's header, its fields and their accessors."""

from skeletrans.rules.python_java.bodies import classes, conversions, exceptions, fields, layout, names
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import Unsupported
from skeletrans.rules.python_java.declarations import bridges, methods
from skeletrans.rules.python_java.plan.bases import CONTAINERS
from skeletrans.rules.python_java.plan.names import pascal
from skeletrans.rules.python_java.plan.symbols import Attribute, Class
from skeletrans.rules.python_java.spelling import class_name, literal, own_name, zero_of
from skeletrans.rules.python_java.target import Declaration, Member


def class_frame(cx: Body, cls: Class) -> list[Member | Declaration]:
    """Three declarations, which only hold its header and what goes before, among and after its own members."""
    held = [member for each in cls.attributes.values() for member in _field(cx, each)]
    constants = [_constants(cx, cls)] if cls.kind == "enum" else []
    accessors = [
        member
        for each in cls.lineage
        for attribute in each.attributes.values()
        for member in _accessors(cx, cls, attribute)
    ]
    constructors = _enum_constructor(cx, cls) if cls.kind == "enum" else methods.constructors(cx, cls)
    return [
        Declaration(_header(cx, cls), [*constants]),
        Declaration("", [*held, *constructors]),
        Declaration("", [*accessors, *bridges.bridges(cx, cls)]),
    ]


def _header(cx: Body, cls: Class) -> str:
    is_nested = cls.outer or cls.local_to
    is_mixin = not cls.has_tests and any(each.is_test for owner in cls.lineage for each in owner.functions)
    modifiers = [
        "public",
        *["static"][: bool(is_nested) and cls.kind == "class"],
        *["abstract"][: cls.is_abstract or is_mixin],
    ]
    header = f"{' '.join(modifiers)} {cls.kind} {own_name(cls)}"
    if cls.kind == "record":
        parts = (cls.attributes[name] for name in cls.fields)
        header += f"({', '.join(f'{cx.java(each.slot.type)} {each.java_name}' for each in parts)})"
    elif cls.kind == "class" and cls.base:
        header += f" extends {class_name(cls.base)}"
    elif cls.library_base and cls.is_container:
        arguments = ", ".join(cx.java(each.type, True) for each in cls.base_arguments)
        header += f" extends {CONTAINERS[cls.library_base.name]}<{arguments}>"
    elif cls.library_base:
        header += f" extends {exceptions.java_base(cx, cls.library_base)}"
    interfaces = bridges.interfaces(cx, cls)
    return header + (f" implements {', '.join(interfaces)}" if interfaces else "")


def _constants(cx: Body, cls: Class) -> Member:
    slot, texts = cls.attributes["value"].slot, []
    with cx.changed(in_class_body=True, conditional=True):
        for name, value in cls.constants.items():
            try:
                text = conversions.stored_in(cx, cx.expression(value), slot).text
            except Unsupported as fault:
                text = f"NotTranslated.value({literal(str(fault)).text})"
            texts.append(f"{classes.constant_name(name)}({layout.name_locals(cx, text)})")
    return Member(",\n".join(texts) + ";")


def _enum_constructor(cx: Body, cls: Class) -> list[Member]:
    value = cls.attributes["value"]
    header = f"{own_name(cls)}({cx.java(value.slot.type)} {value.java_name})"
    return [Member(header, "function", f"this.{value.java_name} = {value.java_name};")]


def _default_getter(attribute: Attribute) -> str:
    """Gives the value that the object's class has."""
    return f"default{pascal(attribute.java_name)}" if attribute.on_instances else attribute.getter


def _is_by_class(attribute: Attribute) -> bool:
    return bool(attribute.statics) and list(attribute.statics) != [attribute.owner]


def _class_value(cx: Body, attribute: Attribute) -> str:
    if _is_by_class(attribute):
        return f"{_default_getter(attribute)}()"
    return names.variable_text(cx, attribute.statics[attribute.owner])


def _field(cx: Body, attribute: Attribute) -> list[Member]:
    if not attribute.on_instances or attribute.owner.kind == "record":
        return []
    value = f" = {_class_value(cx, attribute)}" if attribute.statics and not attribute.may_be_absent else ""
    return [Member(f"private {cx.java(attribute.slot.type)} {attribute.java_name}{value};")]


def _accessors(cx: Body, cls: Class, attribute: Attribute) -> list[Member]:
    spelled, made = cx.java(attribute.slot.type), []
    is_own, is_public = attribute.owner is cls, not attribute.name.startswith("_") and not cls.space.in_tests
    needs_default = _is_by_class(attribute) or (not attribute.on_instances and attribute.read_outside)
    if needs_default and (is_own or cls in attribute.statics):
        missing = (
            f'throw new AttributeError("{attribute.name}");'
            if not attribute.on_instances
            else f"return {zero_of(attribute.slot.type)};"
        )
        code = f"return {names.variable_text(cx, attribute.statics[cls])};" if cls in attribute.statics else missing
        made.append(
            Member(f"public {spelled} {_default_getter(attribute)}()", "function", code, ["@Override"][: not is_own])
        )
    if not is_own or not attribute.on_instances or cls.kind == "record":
        return made
    field = attribute.java_name
    if attribute.may_be_absent:
        return [*made, *_with_presence(cx, attribute)]
    if is_public or attribute.read_outside:
        made.append(Member(f"public {spelled} {attribute.getter}()", "function", f"return {field};"))
    if attribute.written_outside or (
        is_public and cls.kind == "class" and "frozen" not in cls.markers and not cls.is_tuple
    ):
        made.append(
            Member(f"public void {attribute.setter}({spelled} {field})", "function", f"this.{field} = {field};")
        )
    return made


def _with_presence(cx: Body, attribute: Attribute) -> list[Member]:
    spelled, field, flag = cx.java(attribute.slot.type), attribute.java_name, fields.presence_of(cx, attribute)
    check = f'if (!{flag}) {{\n    throw new AttributeError("{attribute.name}");\n}}\n'
    read = (
        f"return {flag} ? {field} : {_class_value(cx, attribute)};" if attribute.statics else f"{check}return {field};"
    )
    return [
        Member(f"private boolean {flag};"),
        Member(f"public boolean {flag}()", "function", f"return {flag};"),
        Member(f"public {spelled} {attribute.getter}()", "function", read),
        Member(
            f"public void {attribute.setter}({spelled} {field})", "function", f"this.{field} = {field};\n{flag} = true;"
        ),
        Member(f"public void {fields.presence_of(cx, attribute, 'unset')}()", "function", f"{check}{flag} = false;"),
    ]
