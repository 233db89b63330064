"""How types and constants are written in Java."""

import math
import re

from skeletrans.languages.java.targeting.pom import MAIN_RESOURCES, TEST_RESOURCES
from skeletrans.languages.java.targeting.stubs import string_literal
from skeletrans.rules.python_java.code import NULL, UNARY, Code, Unsupported, boolean, expression
from skeletrans.rules.python_java.lattice import Lattice
from skeletrans.rules.python_java.plan.symbols import Class, Space
from skeletrans.rules.python_java.slots import Signature
from skeletrans.rules.python_java.types import BIG, BYTES, FLOAT, INT, NEVER, NONE, SMALL, STR, Type

# The printer turns a marked name of the program's into a simple one and an import. Literals never hold these marks.
MARKED_CLASS = re.compile("\ue002([^\ue003]*)\ue003")
AS_WRITTEN = "\ue005"  # Before a name that is being declared.
PRIMITIVES = {"small": "int", "count": "long", "int": "long", "float": "double", "bool": "boolean"}
_BOXED = {
    **dict.fromkeys(("small", "count", "int"), "Long"),
    "float": "Double",
    "bool": "Boolean",
    "big": "BigInteger",
    "number": "Number",
    "str": "String",
    "type": "Class<?>",
    "object": "Object",
}
_RETURNING = ("Supplier", "Function", "BiFunction", "Function3", "Function4", "Function5", "Function6")
_CONSUMING = ("Runnable", "Consumer", "BiConsumer")
_METHODS = {"Supplier": "get", "Runnable": "run", "Consumer": "accept", "BiConsumer": "accept", "Predicate": "test"}
_LITERAL_LENGTH = 90


def class_name(holder: Class | Space) -> str:
    return f"\ue002{holder.qualified}\ue003"


def own_name(holder: Class | Space) -> str:
    return AS_WRITTEN + holder.java_name


def resource_path(path: str, in_tests: bool) -> str:
    """Where a file of the source is, or would be, among the resources."""
    return (TEST_RESOURCES if in_tests else MAIN_RESOURCES) + path


def is_primitive(found: Type) -> bool:
    return found.name in PRIMITIVES


def java_type(lattice: Lattice, found: Type, boxed: bool = False, inside: tuple[Signature, ...] = ()) -> str:
    def argument(each: Type) -> str:
        return java_type(lattice, each, True, inside)

    if not boxed and is_primitive(found):
        return PRIMITIVES[found.name]
    view = lattice.view(found)
    if view.name in _BOXED:
        return _BOXED[view.name]
    if view.name == "instance":
        return class_name(view.ref)
    if view.name == "fixed" and len(view.args) in (2, 3):
        return f"{'Pair' if len(view.args) == 2 else 'Triple'}<{', '.join(map(argument, view.args))}>"
    if view.name == "fixed":
        return f"Tuple<{argument(lattice.join(*view.args))}>"
    if view.name == "function":
        if view.ref.root in inside:
            return "Object"
        inside = (*inside, view.ref.root)
        name, types = interface_of(*function_shape(view))
        return f"{name}<{', '.join(map(argument, types))}>" if types else name
    variables = lattice.library.variables_of(view)
    spelled = lattice.library.setting(view.name, "@java") or "Object"
    return re.sub(r"\b[A-Z]\b", lambda name: argument(variables.get(name[0], NEVER)), spelled)


def raw_type(lattice: Lattice, found: Type) -> str:
    return java_type(lattice, found, boxed=True).partition("<")[0]


def function_shape(found: Type) -> tuple[list[Type], Type]:
    """The parameters and result of a function value, or of a mapping's `Callable`."""
    if found.name == "Callable":
        return list(found.args[:-1]), found.args[-1]
    return [slot.type for slot in found.ref.parameters or ()], found.ref.result.type


def interface_of(parameters: list[Type], result: Type) -> tuple[str, list[Type]]:
    """With its type arguments."""
    if result.name == "truth":
        return "Predicate", parameters
    if result == NONE and len(parameters) < len(_CONSUMING):
        return _CONSUMING[len(parameters)], parameters
    return (_RETURNING[len(parameters)], [*parameters, result]) if len(parameters) < len(_RETURNING) else ("Object", [])


def interface_method(name: str) -> str:
    return _METHODS.get(name, "apply")


def zero_of(found: Type) -> str:
    return "null" if not is_primitive(found) else "false" if found.name == "bool" else "0"


def literal(value: object) -> Code:
    match value:
        case None:
            return NULL
        case bool():
            return boolean(value)
        case int() if abs(value) < 2**30:
            return _signed(str(value), SMALL, value).but(narrow=True)
        case int() if -(2**63) <= value < 2**63:
            return _signed(f"{value}L", INT, value)
        case int():
            return Code(f'new BigInteger("{value}")', BIG, constant=value)
        case float() if math.isfinite(value):
            return _signed(repr(value), FLOAT, value)
        case float():
            return Code(f"Double.{'POSI' if value > 0 else 'NEGA'}TIVE_INFINITY", FLOAT, constant=value, plain=True)
        case str():
            return expression(_text(value), STR, constant=value, plain=True)
        case bytes():
            return Code(f"Bytes.of({_text(value.decode('latin-1'))})", BYTES, constant=value)
    raise Unsupported(f"The constant {value!r} has no translation.")


def _signed(text: str, found: Type, value: float) -> Code:
    made = Code(text, found, constant=value, plain=True)
    return made.but(precedence=UNARY) if text.startswith("-") else made


def _text(value: str) -> str:
    """A long text of several lines is written line by line."""
    lines = re.findall(r"[^\n]*\n|[^\n]+", value) if len(value) > _LITERAL_LENGTH else []
    return "\n        + ".join(map(string_literal, lines if 1 < len(lines) < 500 else [value]))
