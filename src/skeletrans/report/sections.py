"""The sections that other packages add to a report. Each function returns those that apply, or none."""

from collections.abc import Callable, Iterable
from pathlib import Path

from skeletrans.core.verdicts import Result
from skeletrans.experiment.figures import Section
from skeletrans.experiment.store import Run

FOR_EXPERIMENTS: list[Callable[[Run], Iterable[Section]]] = []
FOR_TRANSLATIONS: list[Callable[[Path, Result], Iterable[Section]]] = []
