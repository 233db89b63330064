"""Says which units a set of probes stands for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from skeletrans.core.units import SourceUnit
from skeletrans.instrument.class_table import ENUM, INTERFACE, STATIC, SYNTHETIC, ClassTable, FieldAccess, Place


class ProbeUnits:
    """`initialized` holds the probes that each class initializer hit, by its own probe."""

    def __init__(self, table: ClassTable, units: Sequence[SourceUnit], initialized: Mapping[int, set[int]]) -> None:
        self._table = table
        self._ids = {unit.id for unit in units}
        self._initializers: dict[str, list[SourceUnit]] = defaultdict(list)
        for unit in units:
            if unit.kind == "initializer":
                self._initializers[unit.id.partition("#")[0]].append(unit)
        self._initializer_hits = {
            method.place.owner: hits
            for probe, hits in initialized.items()
            if not isinstance(method := table.probes[probe], FieldAccess)
        }
        self._by_probe: dict[int, set[str]] = {}

    def reached(self, probes: Iterable[int]) -> list[str]:
        units: set[str] = set()
        for probe in probes:
            if probe not in self._by_probe:
                self._by_probe[probe] = self._with_class_initializers(probe)
            units |= self._by_probe[probe]
        return sorted(units)

    def _with_class_initializers(self, first: int) -> set[str]:
        """A class initializer runs once, but every test that uses the class needs it and all that it calls."""
        units: set[str] = set()
        used: set[str] = set()
        pending = [first]
        while pending:
            probe = self._table.probes[pending.pop()]
            if isinstance(probe, FieldAccess):
                owner = self._table.declaring(probe)
            else:
                owner = probe.place.owner
                units.update(self._units_at(probe.place))
                if probe.place.method == "<init>":
                    units.update(unit.id for unit in self._initializers_of(owner) if not unit.static)
            for name in set(self._initialized_with(owner)) - used if owner else ():
                used.add(name)
                units.update(unit.id for unit in self._initializers_of(name) if unit.static)
                pending += self._initializer_hits.get(name, ())
        return units

    def _initialized_with(self, owner: str) -> list[str]:
        """The JVM's rule: superclasses, and the interfaces that have default methods."""
        classes = self._table.classes
        if classes[owner].access & INTERFACE:
            return [owner]
        return [
            name
            for name in self._table.lineage(owner)
            if not classes[name].access & INTERFACE
            or any(not method.access & STATIC for method in classes[name].methods)
        ]

    def _units_at(self, place: Place) -> list[str]:
        file = self._table.classes.get(place.owner)
        if file is None or file.access & SYNTHETIC:
            return []
        if place.method in file.lambdas:
            return self._units_around(file.lambdas[place.method])
        if around := self._declared_in(place.owner):
            return self._units_around(around._replace(line=place.line))
        unit = self._id(place)
        return [unit] if unit in self._ids else []

    def _units_around(self, place: Place) -> list[str]:
        # The compiler moves the code of initializers into constructors, so only its line tells whose it is.
        if place.method in (None, "<init>", "<clinit>"):
            initializers = self._initializers_of(place.owner)
            if found := [unit.id for unit in initializers if unit.first_line <= place.line <= unit.last_line]:
                return found
        return self._units_at(place)

    def _declared_in(self, name: str) -> Place | None:
        """The code around a local or anonymous class, or around the one that a member class belongs to."""
        if place := self._table.classes[name].enclosed_in:
            return place
        nesting = self._table.nesting.get(name)
        return self._declared_in(nesting.outer) if nesting and nesting.outer in self._table.classes else None

    def _id(self, place: Place) -> str:
        parameters = self._table.parameter_types(place.descriptor or "")
        if place.method == "<init>":
            # The compiler puts first an enum constant's name and ordinal, or the enclosing instance.
            is_enum = self._table.classes[place.owner].access & ENUM
            parameters = parameters[2 if is_enum else int(self._table.is_inner(place.owner)) :]
        return f"{self._table.source_name(place.owner)}#{place.method}({','.join(parameters)})"

    def _initializers_of(self, name: str) -> list[SourceUnit]:
        return self._initializers.get(self._table.source_name(name), [])
