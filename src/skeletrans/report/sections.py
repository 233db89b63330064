"""The sections that other packages add to a report. Each function returns those that apply, or none."""

from collections.abc import Callable, Iterable
from pathlib import Path

from skeletrans.core.verdicts import Result
from skeletrans.experiment.explanation.sections import for_experiment, for_translation
from skeletrans.experiment.figures import Section
from skeletrans.experiment.store import Run
from skeletrans.report.track_sections import band_sections, dependency_sections

FOR_EXPERIMENTS: list[Callable[[Run], Iterable[Section]]] = [dependency_sections, band_sections, for_experiment]
FOR_TRANSLATIONS: list[Callable[[Path, Result], Iterable[Section]]] = [for_translation]
