"""Describes a value's type, without running any of the value's code."""

import builtins
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import islice
from operator import attrgetter, itemgetter, methodcaller
from types import FunctionType, MethodType, ModuleType
from typing import Any

# Tests may patch the builtins. The functions below keep these.
globals()["__builtins__"] = dict(vars(builtins))

# A name, then the shapes seen at each of its parameters. A tuple of any length is named "...".
Shape = tuple[Any, ...]

SMALLEST, LARGEST = -(1 << 63), (1 << 63) - 1
INT, BIG = ("int",), ("big",)
MODULE_OF_FILE: dict[str, str] = {}  # The project's own names, which pytest's may differ from.

_DEEPEST, _LONGEST_FIXED_TUPLE, _SCANNED, _OPENED_AT_EACH_END = 4, 4, 500, 4
_SEQUENCES: dict[type, str] = {
    list: "list",
    set: "set",
    frozenset: "frozenset",
    deque: "collections.deque",
    tuple: "...",
}
_MAPPINGS = {dict: "dict", defaultdict: "collections.defaultdict", OrderedDict: "collections.OrderedDict"}
_CONTAINERS = {id(kind) for kind in (*_SEQUENCES, *_MAPPINGS, Counter)}
_FUNCTIONS = (
    *(FunctionType, MethodType, partial, attrgetter, itemgetter, methodcaller, type(lru_cache(len))),
    *map(type, (len, str.join, int.__add__, (0).__add__)),
)
_ITERATOR_MODULES = ("builtins", "itertools", "collections", "_collections")
_names: dict[int, tuple[type, str]] = {}  # By id, since a metaclass may make its classes unhashable.


def is_container(kind: type) -> bool:
    return id(kind) in _CONTAINERS


def shape_of(value: Any, depth: int = 1) -> Shape:
    kind = type(value)
    if kind is int:
        return INT if SMALLEST <= value <= LARGEST else BIG
    if not is_container(kind):
        return (class_name(kind),)
    if depth > _DEEPEST:
        return ("object",)
    if kind is tuple and 0 < len(value) <= _LONGEST_FIXED_TUPLE:
        return ("tuple", *(frozenset([shape_of(item, depth + 1)]) for item in value))
    if kind in _MAPPINGS:
        return (_MAPPINGS[kind], _shapes_of(value, depth + 1), _shapes_of(value.values(), depth + 1))
    return (_SEQUENCES.get(kind, "collections.Counter"), _shapes_of(value, depth + 1))


def _shapes_of(items: Iterable[object], depth: int) -> frozenset[Shape]:
    sample: list[Any] = list(islice(items, _SCANNED))
    if type(items) is list:
        sample += items[-1:]
    kinds = {id(kind): kind for kind in map(type, sample)}.values()
    shapes: set[Shape] = set()
    for kind in kinds:
        if kind is int or is_container(kind):
            alike = sample if len(kinds) == 1 else [item for item in sample if type(item) is kind]
            shapes.update(shape_of(item, depth) for item in _telling(alike))
        else:
            shapes.add((class_name(kind),))
    return frozenset(shapes)


def _telling(alike: list[Any]) -> list[Any]:
    if type(alike[0]) is int:
        return [min(alike), max(alike)]
    if len(alike) <= 2 * _OPENED_AT_EACH_END:
        return alike
    return [*alike[:_OPENED_AT_EACH_END], *alike[-_OPENED_AT_EACH_END:], max(alike, key=len)]


def class_name(kind: type) -> str:
    if id(kind) not in _names:
        _names[id(kind)] = kind, project_class_name(kind) or _library_class_name(kind)
    return _names[id(kind)][1]


def project_module_name(module: object) -> str | None:
    return MODULE_OF_FILE.get(vars(module).get("__file__", "")) if isinstance(module, ModuleType) else None


def project_class_name(kind: type) -> str | None:
    module = project_module_name(sys.modules.get(kind.__module__))
    return module and f"{module}.{kind.__qualname__.replace('<locals>.', '')}"


def _library_class_name(kind: type) -> str:
    if kind is type(None):
        return "None"
    for base, name in ((type, "type"), (ModuleType, "module"), (_FUNCTIONS, "function")):
        if issubclass(kind, base):
            return name
    module = str(kind.__module__)
    if module in _ITERATOR_MODULES and hasattr(kind, "__next__"):
        return "Iterator"
    if module == "builtins":
        return kind.__qualname__
    parts = module.lstrip("_").split(".")
    for public in (".".join(parts[:length]) for length in range(1, len(parts) + 1)):
        if getattr(sys.modules.get(public), "__dict__", {}).get(kind.__qualname__) is kind:
            return f"{public}.{kind.__qualname__}"
    return f"{module.lstrip('_')}.{kind.__qualname__.replace('<locals>.', '')}"
