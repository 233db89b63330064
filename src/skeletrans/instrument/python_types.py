"""Turns the shapes that the probes saw into annotations."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from skeletrans.instrument.python_rewriting import Site, Span

Observed = dict[str, dict[Span, str]]
Shape = Sequence[Any]  # As python_probe/shapes.py makes them.


def annotations(sightings: Iterable[tuple[int, Shape]], sites: Sequence[Site]) -> Observed:
    shapes: dict[Site, list[Shape]] = defaultdict(list)
    for index, shape in sightings:
        shapes[sites[index]].append(shape)
    observed: Observed = defaultdict(dict)
    for path, span in sorted(shapes):
        observed[path][span] = annotation(shapes[path, span])
    return dict(observed)


def annotation(shapes: Iterable[Shape]) -> str:
    """Containers of one kind merge: a list of ints and a list of strs give `list[int | str]`."""
    by_name: dict[str, list[Sequence[Sequence[Shape]]]] = defaultdict(list)
    for name, *parameters in shapes:
        by_name[name].append(parameters)
    if "..." in by_name or len(set(map(len, by_name.get("tuple", ())))) > 1:
        tuples = [*by_name.pop("...", ()), *by_name.pop("tuple", ())]
        by_name[f"tuple[{annotation(item for each in tuples for items in each for item in items)}, ...]"] = []
    return " | ".join(sorted(_applied(name, uses) for name, uses in by_name.items())) or "Never"


def _applied(name: str, uses: Sequence[Sequence[Sequence[Shape]]]) -> str:
    parameters = [annotation(shape for seen in column for shape in seen) for column in zip(*uses, strict=False)]
    return f"{name}[{', '.join(parameters)}]" if parameters else name
