"""The methods that a class gets from a base in `collections.abc`, written out as Python."""

import ast
import re

from skeletrans.rules.python_java.plan.generated import add_method
from skeletrans.rules.python_java.plan.program import Program

_SEQUENCE = """
def __contains__(self, value): return any(item == value for item in self)
def __reversed__(self): return (self[at] for at in range(len(self) - 1, -1, -1))
def index(self, value): return list(self).index(value)
def count(self, value): return sum(1 for item in self if item == value)
"""
_MUTABLE_SEQUENCE = """
def append(self, value): self.insert(len(self), value)
def extend(self, values):
    for value in list(values): self.append(value)
def pop(self, index=-1):
    value = self[index]
    del self[index]
    return value
def remove(self, value): del self[self.index(value)]
def clear(self):
    while len(self): self.pop()
def reverse(self):
    for at in range(len(self) // 2): self[at], self[-at - 1] = self[-at - 1], self[at]
def __iadd__(self, values):
    self.extend(values)
    return self
"""
_SET = """
def __le__(self, other): return len(self) <= len(other) and all(item in other for item in self)
def __ge__(self, other): return len(self) >= len(other) and all(item in self for item in other)
def __lt__(self, other): return len(self) < len(other) and self <= other
def __gt__(self, other): return len(self) > len(other) and self >= other
def __eq__(self, other):
    return isinstance(other, (__class__, set, frozenset)) and len(self) == len(other) and self <= other
def __and__(self, other): return type(self)([item for item in other if item in self])
def __rand__(self, other): return self & other
def __or__(self, other): return type(self)([*self, *other])
def __ror__(self, other): return self | other
def __sub__(self, other):
    others = list(other)
    return type(self)([item for item in self if item not in others])
def __rsub__(self, other): return type(self)([item for item in other if item not in self])
def __xor__(self, other):
    others = type(self)(list(other))
    return (self - others) | (others - self)
def __rxor__(self, other): return self ^ other
def isdisjoint(self, other): return not any(item in self for item in other)
"""
_MUTABLE_SET = """
def remove(self, value):
    if value not in self: raise KeyError(value)
    self.discard(value)
def pop(self):
    for value in self:
        self.discard(value)
        return value
    raise KeyError()
def clear(self):
    while len(self): self.pop()
def __ior__(self, other):
    for value in other: self.add(value)
    return self
def __iand__(self, other):
    for value in self - other: self.discard(value)
    return self
def __isub__(self, other):
    for value in list(other): self.discard(value)
    return self
def __ixor__(self, other):
    for value in list(dict.fromkeys(other)):
        if value in self: self.discard(value)
        else: self.add(value)
    return self
"""
_MAPPING = """
def get(self, key, default=None):
    try: return self[key]
    except KeyError: return default
def __contains__(self, key):
    try: self[key]
    except KeyError: return False
    return True
def keys(self): return dict.fromkeys(self).keys()
def values(self): return [self[key] for key in self]
def items(self): return {key: self[key] for key in self}.items()
def __eq__(self, other): return isinstance(other, (__class__, dict)) and dict(self.items()) == dict(other.items())
"""
_MUTABLE_MAPPING = """
def pop(self, key, *default):
    if default and key not in self: return default[0]
    value = self[key]
    del self[key]
    return value
def setdefault(self, key, default=None):
    if key not in self: self[key] = default
    return self[key]
def update(self, other=(), **named):
    for key, value in dict(other).items(): self[key] = value
    for key, value in named.items(): self[key] = value
def clear(self):
    for key in list(self): del self[key]
"""
METHODS = {
    "Sequence": _SEQUENCE,
    "MutableSequence": _MUTABLE_SEQUENCE + _SEQUENCE,
    **dict.fromkeys(("Set", "AbstractSet"), _SET),
    "MutableSet": _MUTABLE_SET + _SET,
    "Mapping": _MAPPING,
    "MutableMapping": _MUTABLE_MAPPING + _MAPPING,
    **dict.fromkeys(("Iterable", "Sized", "Container", "Collection", "Hashable", "Callable", "Reversible"), ""),
    "Iterator": "def __iter__(self): return self",
}


def abstract_base(name: str) -> str:
    """Its name in `METHODS`, or nothing."""
    module, _, last = name.rpartition(".")
    return last if module in ("collections.abc", "typing") and last in METHODS and name != "typing.Set" else ""


def add_abstract_methods(program: Program) -> None:
    for cls in program.classes:
        bases = (abstract_base(program.library_name(each, cls.space)) for each in cls.node.bases)
        for source in re.split(r"(?m)^(?=def )", "".join(METHODS.get(each, "") for each in bases))[1:]:
            if not cls.find(getattr(ast.parse(source).body[0], "name", "")):
                add_method(program, cls, source)
