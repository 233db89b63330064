"""What instrumented code calls: the record of the units reached, the variables read and the types seen."""

import builtins
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from .shapes import INT, LARGEST, SMALLEST, Shape, is_container, project_class_name, project_module_name, shape_of

# Tests may patch the builtins. The functions below keep these.
globals()["__builtins__"] = dict(vars(builtins))

Sighting = tuple[int, Shape]

hits: set[str] = set()  # Unit ids, and "owner,owner:name" for a variable of the first owner that has it.
needs: dict[str, set[str]] = defaultdict(set)  # The hits of whatever runs once for many tests.
sightings: set[Sighting] = set()
_settled: set[tuple[int, int]] = set()  # A site, and a class that has nothing more to show there.
_last: dict[int, type] = {}
_small: set[int] = set()
_visits: dict[tuple[int, int], int] = {}
_attributes: set[tuple[int, str]] = set()


def see(site: int, value: Any) -> Any:
    kind = type(value)
    if kind is int:
        if site in _small and SMALLEST <= value <= LARGEST:
            return value
    elif _last.get(site) is kind:
        return value
    key = site, id(kind)
    if is_container(kind):
        visits = _visits[key] = _visits.get(key, 0) + 1
        if visits > 4 and visits & (visits - 1):  # Contents are looked at ever more seldom.
            return value
    elif kind is not int:
        _last[site] = kind
        if key in _settled:
            return value
        _settled.add(key)
    shape = shape_of(value)
    if shape is INT:
        _small.add(site)
    sightings.add((site, shape))
    return value


def owner(value: Any, name: str) -> Any:
    """Notes that `value.name` may be a variable of a module or a class."""
    kind = type(value)
    holder = value if issubclass(kind, ModuleType | type) else kind
    if (id(holder), name) not in _attributes:
        _attributes.add((id(holder), name))
        names = (
            [project_module_name(holder)] if issubclass(kind, ModuleType) else map(project_class_name, holder.__mro__)
        )
        hits.add(f"{','.join(filter(None, names))}:{name}")
    return value


class Through:
    """Stands for `x` in `x.name += 1` and `x[key] += 1`, to see the result without evaluating anything twice."""

    def __init__(self, site: int, target: Any) -> None:
        object.__setattr__(self, "state", (site, target))

    def __getattribute__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "state")[1], name)

    def __getitem__(self, key: Any) -> Any:
        return object.__getattribute__(self, "state")[1][key]

    def __setattr__(self, name: str, value: Any) -> None:
        site, target = object.__getattribute__(self, "state")
        setattr(target, name, see(site, value))

    def __setitem__(self, key: Any, value: Any) -> None:
        site, target = object.__getattribute__(self, "state")
        target[key] = see(site, value)


@contextmanager
def _apart(record: set[Any], into: set[Any], *memories: set[Any] | dict[Any, Any]) -> Iterator[None]:
    """What the block adds to `record` goes to `into` instead. The probes forget what they have already told."""
    outer = set(record)
    for each in (record, *memories):
        each.clear()
    try:
        yield
    finally:
        into |= record
        for each in (record, *memories):
            each.clear()
        record |= outer


def hits_into(into: set[str]) -> Any:
    return _apart(hits, into, _attributes)


def sightings_into(into: set[Sighting]) -> Any:
    return _apart(sightings, into, _settled, _last, _small, _visits)


def install() -> None:
    probes = {
        "hit": hits.add,
        "see": see,
        "owner": owner,
        "through": Through,
        "needs": lambda key: hits_into(needs[key]),
    }
    vars(builtins).update({f"__skeletrans_{name}__": probe for name, probe in probes.items()})
