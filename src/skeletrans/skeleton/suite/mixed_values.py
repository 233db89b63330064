"""A class that converts what is typed only as Object, by looking at it when the test runs."""

from collections.abc import Mapping
from typing import Literal

from skeletrans.skeleton.suite.declarations import DELEGATE, WRAP, Class, Declaration
from skeletrans.skeleton.suite.java_types import OBJECT

Direction = Literal["inward", "outward"]  # Towards the rules' translation, or towards the tests.

MIXED = "MixedValues"


def mixed_values(package: str, wrapped: Mapping[str, str]) -> Class:
    """`wrapped` has the rules' class behind each derived one, subclasses first."""
    cases: dict[Direction, list[tuple[str, str]]] = {
        "inward": [
            *((f"{own} known", f"known.{DELEGATE}") for own in wrapped),
            ("Integer number", "number.longValue()"),
        ],
        "outward": [
            *((f"{other} known", f"{own}.{WRAP}(known)") for own, other in wrapped.items()),
            ("Long number && number == number.intValue()", "number.intValue()"),
        ],
    }
    own = Class(package, (MIXED,))
    for direction, listed in cases.items():
        items = f"items.stream().map({MIXED}::{direction}).collect(java.util.stream.Collectors.toList())"
        code = [
            line
            for test, result in [*listed, ("java.util.List<?> items", items)]
            for line in (f"if (value instanceof {test}) {{", f"    return {result};", "}")
        ]
        code += [
            "if (value instanceof java.util.Map<?, ?> entries) {",
            "    var copy = new java.util.LinkedHashMap<Object, Object>();",
            f"    entries.forEach((key, item) -> copy.put({direction}(key), {direction}(item)));",
            "    return copy;",
            "}",
            "return value;",
        ]
        own.members.append(Declaration(own.key, direction, True, {"value": OBJECT}, OBJECT, code=code))
    return own
